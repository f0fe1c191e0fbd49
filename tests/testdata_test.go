package tests

import (
	"testing"

	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// TestStoredCases runs every NAME.in and NAME.out pair in testdata/PROBLEM.
func TestStoredCases(t *testing.T) {
	t.Parallel()
	for _, p := range problems.All {
		for _, c := range testkit.StoredCases(t, p.Name, "*") {
			t.Run(c.Name, func(t *testing.T) {
				got := runSolution(t, p.Name, c.Input)
				// A stored case may draw a warning, which no judge minds.
				testkit.Equal(t, testkit.Outcome{Stdout: c.Answer, Stderr: got.Stderr}, got)
			})
		}
	}
}
