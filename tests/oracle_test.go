package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"contest/tests/internal/problems"
)

func TestSolutionsAgreeWithOracles(t *testing.T) {
	t.Parallel()
	for _, p := range problems.All {
		p := p
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			for i := 0; i < effort(2000); i++ {
				shape, input := p.Case(1, i)
				want, err := p.SolveIfLegal(input)
				must(t, err)
				if equal(t, answer(want), run(t, input, built(t, p.Name))); t.Failed() {
					t.Fatalf("case %d, of shape %s:\n%s", i, shape.Name, input)
				}
			}
		})
	}
}

func TestOraclesAgreeWithSamples(t *testing.T) {
	for _, p := range problems.All {
		for _, stem := range storedCases(t, p.Name+"/sample[0-9]") {
			t.Run(p.Name+"/"+filepath.Base(stem), func(t *testing.T) {
				// One sample has a trailing space, which a validator would refuse.
				got, err := p.SolveIfLegal(strings.ReplaceAll(readFile(t, stem+".in"), " \n", "\n"))
				must(t, err)
				equal(t, readFile(t, stem+".out"), got)
			})
		}
	}
}
