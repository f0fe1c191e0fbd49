package spreadsheet

import (
	"testing"

	"contest/tests/internal/judge"
	"contest/tests/internal/testkit"
)

func TestFirstCandidate(t *testing.T) {
	tests := []struct{ name, input, output, want string }{
		{"keeps what the wrong cell depends on", "5 A4 A1+A2 A2 9", "5 0 5 * 9", "0 A4 0 A2"},
		{
			"builds a large value plainly", "999 A1 A1 A1+A2+A3 A1+A2+A3+A4 A5+A6", "999 999 999 2997 5994 0",
			"1000 1000 A1+A2 A2+A3 A3+A4 A6+A4+A5",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			input := testkit.SheetOf(test.input)
			answer, err := solveIfLegal(input)
			testkit.Must(t, err)
			trial := judge.Trial{Input: input, Answer: answer, Result: judge.Result{Stdout: testkit.SheetOf(test.output)}}
			testkit.Equal(t, testkit.SheetOf(test.want), simplify(trial.Failure())[0]())
		})
	}
}

func TestShrinkingMakesUpNoNumberAbove1000(t *testing.T) {
	trial := judge.Trial{Input: testkit.SheetOf("6666"), Answer: testkit.SheetOf("6666")}
	largest := 0
	for _, candidate := range simplify(trial.Failure()) {
		s, err := parse(candidate())
		testkit.Must(t, err)
		if s[0].number != 6666 {
			largest = max(largest, s[0].number)
		}
	}
	testkit.Equal(t, 1000, largest)
}
