package problems

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

func TestCasesFollowFromTheSeed(t *testing.T) {
	for _, p := range All {
		cases := func(seed int64) (inputs []string) {
			for i := 0; i < max(len(p.Shapes), 20); i++ {
				_, input := p.Case(seed, i)
				inputs = append(inputs, input)
			}
			return inputs
		}
		testkit.Equal(t, cases(1), cases(1))
		if slices.Equal(cases(1), cases(2)) {
			t.Errorf("%s: two seeds give the same cases", p.Name)
		}
	}
}

func TestOraclesAgreeWithSamples(t *testing.T) {
	for _, p := range All {
		for _, sample := range testkit.StoredCases(t, p.Name, "sample[0-9]") {
			t.Run(sample.Name, func(t *testing.T) {
				// One sample has a trailing space, which a validator would refuse.
				got, err := p.SolveIfLegal(strings.ReplaceAll(sample.Input, " \n", "\n"))
				testkit.Must(t, err)
				testkit.Equal(t, sample.Answer, got)
			})
		}
	}
}

func TestEmptyOutputGetsItsUsualCauses(t *testing.T) {
	want := regexp.MustCompile(`^The program printed nothing.*freopen.*-DONLINE_JUDGE.*standard error.*println.*no flush.*misread.*Atoi.*a search found nothing\.$`)
	for _, p := range All {
		for _, shape := range p.Shapes {
			why := testkit.Explain(t, p, shape.Make(problem.NewDice(1, 1)), "\n").Why
			if !want.MatchString(strings.Join(why, " ")) {
				t.Errorf("%s, shape %s: got %q", p.Name, shape.Name, why)
			}
		}
	}
}
