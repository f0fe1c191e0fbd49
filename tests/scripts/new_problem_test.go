package scripts

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

const smallestProblem = `package problems

import "contest/tests/internal/problem"

func init() {
	All = append(All, problem.Problem{
		Name:         "echo",
		SolveIfLegal: func(input string) (string, error) { return input, nil },
		Shapes:       []problem.Shape{{Name: "pair", Make: func(problem.Dice) string { return "1 2\n" }}},
	})
}
`

// TestANameAnOracleAndAShapeAreEnough adds a problem whose solution is the floor.
func TestANameAnOracleAndAShapeAreEnough(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newWorkspace(t, nil).withClone()
	w.write("a clone/tests/internal/problems/echo.go", smallestProblem)
	w.write("a clone/echo/main.go", testkit.ReadFile(t, w.root, "tests/cmd/floor/main.go"))
	tests := []struct {
		command string
		status  int
		want    string
	}{
		{"stress.sh -n 5 echo", 0, "echo: 5 cases passed"},
		{"stress.sh -o . echo -- echo 1 3", 1, "  WA: line 1, token 2: got 3, want 2\n"},
		{"stress.sh -j echo", 2, "-j: the judge's limits for echo are not known"},
		{"generate.sh -o set echo", 0, "echo: 1 case(s) in set\n"},
		{"validate.sh echo set/01-pair.in", 0, "set/01-pair.in: legal\n"},
		{"bench.sh echo", 0, "\necho/pair "},
	}
	for _, test := range tests {
		words := strings.Fields(test.command)
		got := w.run(words[0], words[1:]...)
		if got.Status != test.status || !strings.Contains(got.Stdout+got.Stderr, test.want) {
			t.Errorf("%s: got %+v, want status %d and %q", test.command, got, test.status, test.want)
		}
	}
}
