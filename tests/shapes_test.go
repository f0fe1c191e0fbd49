package tests

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/problems"
	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/problems/spreadsheet"
)

// made returns the first inputs of a shape, and their answers.
func made(t *testing.T, p problem.Problem, shape string, count int) (inputs, answers []string) {
	t.Helper()
	first := slices.IndexFunc(p.Shapes, func(s problem.Shape) bool { return s.Name == shape })
	if first < 0 {
		t.Fatalf("%s has no shape %s", p.Name, shape)
	}
	for round := 0; round < count; round++ {
		_, input := p.Case(2, first+round*len(p.Shapes))
		answer, err := p.SolveIfLegal(input)
		must(t, err)
		inputs, answers = append(inputs, input), append(answers, answer)
	}
	return inputs, answers
}

func TestShapesKeepTheirPromises(t *testing.T) {
	t.Parallel()
	const isError, isGrid = `^ERROR\n$`, `^([.1-9]{9}\n){9}$`
	tests := []struct {
		problem       problem.Problem
		shapes        string
		input, answer string // patterns that every case must match
	}{
		{cross.Problem, "row-repeat column-repeat box-repeat line-and-box-repeat", "", isError},
		{cross.Problem, "dead-box two-digits-one-cell two-boxes-one-line late-dead-end long-chain-to-dead-end", "", isError},
		{cross.Problem, "one-placement one-digit-fits-cell one-place-in-line pointing-box", "", isGrid},
		{cross.Problem, "no-digit-fits-cell no-place-in-line puzzle long-chain", "", isGrid},
		{cross.Problem, "full", `^[^.]+$`, isGrid},
		{cross.Problem, "full-with-repeats", `^[^.]+$`, isError},

		{liga.Problem, "one-team", `^1\n`, ""},
		{liga.Problem, "thousand-teams", `^1000\n`, ""},
		{liga.Problem, "longest-input", `^1000\n(.{16}\n)+$`, ""},
		{liga.Problem, "no-games", "", `^(0 0 0 0 0\n)+$`},
		{liga.Problem, "full-season", "", `^(100 .*\n)+$`},
		{liga.Problem, "cap-decides", `^\d+\n(\? .*\n)+$`, `^((99|100) .*\n)+$`},

		{spreadsheet.Problem, "diamond random-sums large-values", `[A-J]`, `^[^*]+$`},
		{spreadsheet.Problem, "self-reference", "", `^[^*]*\*[^*]*$`},
		{spreadsheet.Problem, "ten-terms", `(\w\d\+){9}\w\d`, `^[^*]+$`},
		{spreadsheet.Problem, "one-billion", "", `\b1000000000\b`},
		{spreadsheet.Problem, "all-thousands", `^(1000\s){90}$`, ""},
		{spreadsheet.Problem, "long-chain", `^([A-J]\d\s)*\d+\s([A-J]\d\s)*$`, `^([1-9]\d*\s){90}$`},
		{spreadsheet.Problem, "long-cycle long-chain-to-cycle shared-undefined", "", `^(\*\s){90}$`},
		{spreadsheet.Problem, "shared-zeros", `(\w\d\+){9}`, `^(0\s){90}$`},
		{spreadsheet.Problem, "longest-input", `^(\S{29}\s)+$`, ""},
	}
	for _, test := range tests {
		for _, shape := range strings.Fields(test.shapes) {
			t.Run(test.problem.Name+"/"+shape, func(t *testing.T) {
				wantInput, wantAnswer := regexp.MustCompile(test.input), regexp.MustCompile(test.answer)
				inputs, answers := made(t, test.problem, shape, problem.FullSize)
				for i := range inputs {
					if !wantInput.MatchString(inputs[i]) || !wantAnswer.MatchString(answers[i]) {
						t.Fatalf("input:\n%sanswer:\n%swant %#q and %#q", inputs[i], answers[i], test.input, test.answer)
					}
				}
			})
		}
	}
}

func TestLigaShapesReachRareRows(t *testing.T) {
	t.Parallel()
	tables, _ := made(t, liga.Problem, "every-pattern", 1)
	patterns := strings.Split(regexp.MustCompile(`\d+`).ReplaceAllString(tables[0], "n"), "\n")
	patterns = patterns[1 : len(patterns)-1]
	slices.Sort(patterns)
	equal(t, 31, len(slices.Compact(patterns)))

	tables, _ = made(t, liga.Problem, "four-hidden", 100)
	rows := regexp.MustCompile(`.* .*`).FindAllString(strings.Join(tables, ""), -1)
	slices.Sort(rows)
	equal(t, []string{
		"0 ? ? ? ?", "? 100 ? ? ?", "? ? 100 ? ?", "? ? ? 100 ?", "? ? ? ? 296", "? ? ? ? 298", "? ? ? ? 300",
	}, slices.Compact(rows))
}

func TestCasesFollowFromTheSeed(t *testing.T) {
	t.Parallel()
	for _, p := range problems.All {
		cases := func(seed int64) (inputs []string) {
			for i := range p.Shapes {
				_, input := p.Case(seed, i)
				inputs = append(inputs, input)
			}
			return inputs
		}
		if equal(t, cases(1), cases(1)); slices.Equal(cases(1), cases(2)) {
			t.Errorf("%s: two seeds give the same cases", p.Name)
		}
	}
}

// BenchmarkCase compares making and solving a case with running a program on it.
func BenchmarkCase(b *testing.B) {
	for _, p := range problems.All {
		b.Run(p.Name+"/generate", func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				_, input := p.Case(1, i)
				_, err := p.SolveIfLegal(input)
				must(b, err)
			}
		})
		input, _ := sample(b, p.Name)
		solution := built(b, p.Name)
		b.Run(p.Name+"/run", func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				run(b, input, solution)
			}
		})
	}
}
