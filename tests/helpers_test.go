// Package tests checks the solutions from the outside, as built programs.
package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

func TestMain(m *testing.M) {
	testkit.Main(m)
}

// An example is an input for a solution, with all that must come of it.
type example struct {
	name, input string
	want        testkit.Outcome
}

func checkExamples(t *testing.T, solution string, examples []example) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			testkit.Equal(t, e.want, runSolution(t, solution, e.input))
		})
	}
}

func runSolution(t *testing.T, solution, input string) testkit.Outcome {
	t.Helper()
	return testkit.Run(t, input, testkit.Built(t, solution))
}

func refusal(message string) testkit.Outcome {
	return testkit.Outcome{Stderr: message + "\n", Status: 1}
}

func warning(solution string, line int, message string) string {
	return fmt.Sprintf("%s: line %d: warning: %s\n", solution, line, message)
}

func source(t *testing.T, solution string) string {
	return testkit.ReadFile(t, testkit.Root(t), solution, "main.go")
}

const readerHeading = "\n// The rest is the line reader"

// withReader returns the problems whose solutions carry the line reader. Only
// those are held to its forms of input and its messages.
func withReader(t *testing.T) (chosen []problem.Problem) {
	for _, p := range problems.All {
		if strings.Contains(source(t, p.Name), readerHeading) {
			chosen = append(chosen, p)
		}
	}
	for _, name := range []string{"cross", "liga", "spreadsheet"} {
		if !slices.ContainsFunc(chosen, func(p problem.Problem) bool { return p.Name == name }) {
			t.Fatalf("%s must be listed in problems.All, and carry the line reader", name)
		}
	}
	return chosen
}
