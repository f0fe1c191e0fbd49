package scripts

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// A plain problem, as tests/README.md says to add one. Its name sorts first.
const (
	plainSolution = `package main

import "fmt"

func main() {
	var a, b int
	fmt.Scan(&a, &b)
	fmt.Println(a + b)
}
`
	plainProblem = `package aplusb

import (
	"fmt"

	"contest/tests/internal/problem"
)

var Problem = problem.Problem{
	Name: "aplusb",
	SolveIfLegal: func(input string) (string, error) {
		var a, b int
		_, err := fmt.Sscan(input, &a, &b)
		return fmt.Sprintln(a + b), err
	},
	Shapes: []problem.Shape{
		{Name: "any", Make: func(d problem.Dice) string { return fmt.Sprintln(1, d.Between(1, 9)) }},
	},
}
`
)

// TestAClone uses the real compiler. Its parts share one clone, which is slow to build.
func TestAClone(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newWorkspace(t, nil).withClone()
	w.env = []string{"GOFLAGS=-buildvcs=auto"} // Go's default
	w.write("a clone/.git/HEAD", "")           // Git refuses this, as it does another user's clone
	addPlainProblem(w)
	parts := []struct {
		name  string
		check func(workspace)
	}{
		{"the shared tests take a plain problem", checkSharedTests},
		{"the scripts take a plain problem", checkScriptsOnThePlainProblem},
		{"a failing case is saved in testdata", checkSavingInTestdata},
		{"a build failure is reported", checkBuildFailure},
	}
	for _, part := range parts {
		t.Run(part.name, func(t *testing.T) {
			w.t = t
			part.check(w)
		})
	}
}

func addPlainProblem(w workspace) {
	const list = "a clone/tests/internal/problems/problems.go"
	listIt := strings.NewReplacer(
		"import (", `import ("contest/tests/internal/problems/aplusb"`,
		"[]problem.Problem{", "[]problem.Problem{aplusb.Problem, ",
	)
	w.write("a clone/aplusb/main.go", plainSolution)
	w.write("a clone/tests/testdata/aplusb/sample1.in", "1 2\n")
	w.write("a clone/tests/testdata/aplusb/sample1.out", "3\n")
	w.write("a clone/tests/internal/problems/aplusb/problem.go", plainProblem)
	w.write(list, listIt.Replace(testkit.ReadFile(w.t, w.dir, list)))
}

// checkSharedTests leaves out the subtests that are named for anything else.
func checkSharedTests(w workspace) {
	got := w.shell(`cd "$ROOT" && go test -v -short -vet=off -run /aplusb ./tests ./tests/internal/problems`)
	checkReport(w.t, got, 0, `PASS: TestSolutionsAgreeWithOracles/aplusb`)
}

func checkScriptsOnThePlainProblem(w workspace) {
	tests := []struct {
		command string
		status  int
		want    string
	}{
		{"samples.sh -t 60 aplusb", 0, "1 of 1 passed"},
		{"stress.sh -t 60 -n 5 aplusb", 0, "aplusb: 5 cases passed"},
		{"stress.sh -t 60 -o . aplusb -- echo 0", 1, "  WA: line 1, token 1: got 0, want "},
		{"stress.sh -j aplusb", 2, "-j: the judge's limits for aplusb are not known"},
		{"generate.sh -o set aplusb", 0, "aplusb: 9 case(s) in set\n"},
		{"validate.sh aplusb set/01-any.in", 0, "set/01-any.in: legal\n"},
		{"bench.sh aplusb", 0, "\naplusb/any "},
	}
	for _, test := range tests {
		words := strings.Fields(test.command)
		got := w.run(words[0], words[1:]...)
		if got.Status != test.status || !strings.Contains(got.Stdout+got.Stderr, test.want) {
			w.t.Errorf("%s: got %+v, want status %d and %q", test.command, got, test.status, test.want)
		}
	}
}

func checkSavingInTestdata(w workspace) {
	w.write("a clone/cross/main.go", "package main\n\nfunc main() { println(\"mine\") }\n")
	report := w.run("stress.sh", "-n", "5", "-t", "60", "cross", "liga")
	checkReport(w.t, report, 1, `(?s)\n  saved:  a clone/tests/testdata/cross/stress-\w+\.in .*\nliga: 5 cases passed`)
	testkit.Equal(w.t, testkit.Outcome{Stderr: "mine\n"}, w.follow(report, "replay"))
	checkReport(w.t, w.follow(report, "judge"), 1, `WA   cross/stress-\w+ TIME\n`)
}

func checkBuildFailure(w workspace) {
	w.write("a clone/cross/main.go", "package main\n\nfunc main() { missing() }\n")
	for _, script := range runners {
		got := w.run(script, "cross")
		if got.Status != 2 || !strings.Contains(got.Stderr, "cannot build cross") || !strings.Contains(got.Stderr, "undefined: missing") {
			w.t.Errorf("%s: got %+v, want status 2 and the compiler's message", script, got)
		}
	}
}
