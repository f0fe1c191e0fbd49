// Package tests checks the solutions from the outside, as built programs.
package tests

import (
	"fmt"
	"testing"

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
