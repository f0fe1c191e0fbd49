package spreadsheet

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestIllegalInputIsRefused(t *testing.T) {
	doubling := []string{"1000", "1000"} // each pair of cells holds twice the pair before
	for i := 2; i < 88; i += 2 {
		sum := testkit.CellName(i-2) + "+" + testkit.CellName(i-1)
		doubling = append(doubling, sum, sum)
	}
	huge := strings.Fields("J9 1000 1000") // then each cell adds up to ten before it
	for i := len(huge); i < cells; i++ {
		var terms []string
		for term := max(1, i-maxTerms); term < i; term++ {
			terms = append(terms, name(term))
		}
		huge = append(huge, strings.Join(terms, "+"))
	}
	const notANumber = " is not an integer from 0 to 1000, or to 6666 as in the contest's own tests"
	testkit.CheckRefusals(t, Problem, []struct{ Input, Want string }{
		{testkit.Sheet()[18:], "line 10: the input ends too soon (want 10 rows)"},
		{testkit.Sheet() + "0\n", "line 11: one line too many (want 10 rows)"},
		{testkit.Sheet("0 0"), "line 1: 10 cell(s) (want 9)"},
		{testkit.Sheet("A2 + B5 + D3"), "line 1: a space beside + (want none, as in A1+B5)"},
		{testkit.Sheet("A2 +B5"), "line 1: a space beside + (want none, as in A1+B5)"},
		{testkit.Sheet("A2+ B5"), "line 1: a space beside + (want none, as in A1+B5)"},
		{testkit.Sheet("1", "+5"), `line 1: cell A2: "+5" has a sign or a leading zero (want 5)`},
		{testkit.Sheet("6667"), `line 1: cell A1: "6667"` + notANumber},
		{testkit.Sheet("-1"), `line 1: cell A1: "-1"` + notANumber},
		{testkit.Sheet("1.5"), `line 1: cell A1: "1.5"` + notANumber},
		{testkit.Sheet("a2"), `line 1: cell A1: "a2" is not a cell name (want A1 to J9)`},
		{testkit.Sheet("A2+K1"), `line 1: cell A1: "K1" is not a cell name (want A1 to J9)`},
		{testkit.Sheet("A2+A2"), "line 1: cell A1: A2 is repeated (want distinct terms)"},
		{testkit.Sheet("B1+B2+B3+B4+B5+B6+B7+B8+B9+C1+C2"), "line 1: cell A1: too many terms (want at most 10)"},
		{testkit.Sheet(doubling...), "line 5: cell E5: its value is 1048576000 (want at most 1000000000)"},
		{testkit.Sheet(doubling...) + "0\n", "line 5: cell E5: its value is 1048576000 (want at most 1000000000)"},
		{testkit.Sheet(append(doubling, "x")...), "line 5: cell E5: its value is 1048576000 (want at most 1000000000)"},
		{testkit.Sheet(huge...), "line 1: cell A1: its value is 10^17 or more (want at most 1000000000)"},
	})
}
