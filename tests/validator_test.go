package tests

import (
	"fmt"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/problems/spreadsheet"
)

func TestValidatorsRefuseIllegalInput(t *testing.T) {
	doubling := []string{"1000", "1000"} // each pair of cells holds twice the pair before
	for i := 2; i < 42; i += 2 {
		sum := cellName(i-2) + "+" + cellName(i-1)
		doubling = append(doubling, sum, sum)
	}
	tests := []struct {
		problem     problem.Problem
		input, want string
	}{
		{cross.Problem, strings.TrimSpace(grid("")), "the input does not end in LF"},
		{cross.Problem, grid("") + "\n", "10 lines, want 9"},
		{cross.Problem, grid("..0"), `line 1: "..0......" is not 9 of the characters .123456789`},
		{cross.Problem, "." + grid(""), `line 1: ".........." is not 9 of the characters .123456789`},

		{liga.Problem, "0\n", `line 1: "0" is not an integer from 1 to 1000`},
		{liga.Problem, "1001\n", `line 1: "1001" is not an integer from 1 to 1000`},
		{liga.Problem, "2\n0 0 0 0 0\n", "1 rows, want 2"},
		{liga.Problem, league("0 0 0 0 0 "), "team 1: 6 fields, want 5"},
		{liga.Problem, league("0 0 0 0 00"), `team 1: "00" is not an integer from 0 to 300`},
		{liga.Problem, league("0 0 0 0 -0"), `team 1: "-0" is not an integer from 0 to 300`},
		{liga.Problem, league("? ? ? ? 296", "? ? ? ? 295"), "team 2: several completions"},
		{liga.Problem, league("? ? ? ? 299"), "team 1: no completion"},
		{liga.Problem, league("101 0 0 101 0"), "team 1: no completion"},

		{spreadsheet.Problem, sheet()[18:], "9 lines, want 10"},
		{spreadsheet.Problem, sheet("0 "), "line 1: 10 cells, want 9"},
		{spreadsheet.Problem, sheet("1001"), `cell A1: "1001" is not an integer from 0 to 1000`},
		{spreadsheet.Problem, sheet("a2"), `cell A1: "a2" is not a cell name`},
		{spreadsheet.Problem, sheet("A2+K1"), `cell A1: "K1" is not a cell name`},
		{spreadsheet.Problem, sheet("A2+A2"), "cell A1: A2 is repeated"},
		{spreadsheet.Problem, sheet("B1+B2+B3+B4+B5+B6+B7+B8+B9+C1+C2"), "cell A1: more than 10 terms"},
		{spreadsheet.Problem, sheet(doubling...), "cell E5: the value 1048576000 is above 1000000000"},
	}
	for _, test := range tests {
		t.Run(test.problem.Name+"/"+test.want, func(t *testing.T) {
			_, err := test.problem.SolveIfLegal(test.input)
			equal(t, test.want, fmt.Sprint(err))
		})
	}
}
