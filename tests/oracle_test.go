package tests

import (
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// TestSolutionsAgreeWithOracles tries every shape at every size.
func TestSolutionsAgreeWithOracles(t *testing.T) {
	t.Parallel()
	rounds := problem.FullSize
	if testing.Short() {
		rounds = 12
	}
	for _, p := range problems.All {
		p := p
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			for i := 0; i < rounds*len(p.Shapes); i++ {
				shape, input := p.Case(1, i)
				want, err := p.SolveIfLegal(input)
				testkit.Must(t, err)
				testkit.Equal(t, testkit.Answer(want), runSolution(t, p.Name, input))
				if t.Failed() {
					t.Fatalf("case %d, of shape %s:\n%s", i, shape.Name, input)
				}
			}
		})
	}
}
