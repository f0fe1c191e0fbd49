package tests

import (
	"strings"
	"testing"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/problems/spreadsheet"
)

func TestExplanations(t *testing.T) {
	teams := league("0 ? ? ? ?", "1 ? ? ? 3")
	tests := []struct {
		problem          problem.Problem
		input, got, want string
	}{
		{spreadsheet.Problem, sheetOf("0 0 0 0 0 0 0 0 0 0 0 B3"), sheetOf("0 0 0 0 0 0 0 0 0 0 0 7"), "cell B3: got 7, want *"},
		{spreadsheet.Problem, sheet(), sheet()[18:], `row J: got nothing, want "0 0 0 0 0 0 0 0 0"`},
		{spreadsheet.Problem, sheet(), sheet() + "done", "after row J: got done, want nothing"},
		{spreadsheet.Problem, sheet(), sheet("\ufeff0"), `cell A1: got "\ufeff0", want 0`},
		{spreadsheet.Problem, sheet(), sheet(strings.Repeat("9", 500)), "cell A1: got " + strings.Repeat("9", 100) + "..., want 0"},

		{liga.Problem, teams, "0 0 0 0 0\n1 1 0 1 3\n", "team 2, losses: got 1, want 0"},
		{liga.Problem, teams, "0 0 0 0 0 1 1 0 0 3\n", `team 1: got "0 0 0 0 0 1 1 0 0 3", want "0 0 0 0 0"`},

		{cross.Problem, grid(""), grid("///.5"), "row 4, column 2: got 5, want ."},
		{cross.Problem, grid(""), "." + grid(""), "row 1: got .........., want ........."},
		{cross.Problem, grid(""), "", "row 1: got nothing, want ........."},
		{cross.Problem, grid(""), "ERROR\n", "got ERROR, want a grid"},
		{cross.Problem, grid("11"), grid("11"), "got a grid, want ERROR: the 1 in row 1, column 1 is repeated"},
		{cross.Problem, grid("11"), "Error\n", "got Error, want ERROR: the 1 in row 1, column 1 is repeated"},
		{cross.Problem, grid("11"), "ERROR\nERROR\n", "after ERROR: got ERROR, want nothing"},
		{
			cross.Problem, grid("234/...1/......1"), "",
			"got nothing, want ERROR: the box that starts at row 1, column 1 has no cell left for 1",
		},
	}
	for _, test := range tests {
		t.Run(test.problem.Name+"/"+test.want, func(t *testing.T) {
			answer, err := test.problem.SolveIfLegal(test.input)
			must(t, err)
			equal(t, test.want, test.problem.Explain(test.input, judge.Tokens(test.got), judge.Tokens(answer)))
		})
	}
}
