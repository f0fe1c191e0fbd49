package spreadsheet

import (
	"fmt"
	"testing"

	"contest/tests/internal/testkit"
)

func TestIllegalInputIsRefused(t *testing.T) {
	doubling := []string{"1000", "1000"} // each pair of cells holds twice the pair before
	for i := 2; i < 42; i += 2 {
		sum := testkit.CellName(i-2) + "+" + testkit.CellName(i-1)
		doubling = append(doubling, sum, sum)
	}
	tests := []struct{ input, want string }{
		{testkit.Sheet()[18:], "9 lines, want 10"},
		{testkit.Sheet("0 "), "line 1: 10 cells, want 9"},
		{testkit.Sheet("1001"), `cell A1: "1001" is not an integer from 0 to 1000`},
		{testkit.Sheet("a2"), `cell A1: "a2" is not a cell name`},
		{testkit.Sheet("A2+K1"), `cell A1: "K1" is not a cell name`},
		{testkit.Sheet("A2+A2"), "cell A1: A2 is repeated"},
		{testkit.Sheet("B1+B2+B3+B4+B5+B6+B7+B8+B9+C1+C2"), "cell A1: more than 10 terms"},
		{testkit.Sheet(doubling...), "cell E5: the value 1048576000 is above 1000000000"},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			_, err := solveIfLegal(test.input)
			testkit.Equal(t, test.want, fmt.Sprint(err))
		})
	}
}
