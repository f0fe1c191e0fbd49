package tests

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// sheetBy lays out cells that follow from their place, counted from 0.
func sheetBy(cell func(i int) string) string {
	cells := make([]string, 90)
	for i := range cells {
		cells[i] = cell(i)
	}
	return testkit.Sheet(cells...)
}

// chain runs through every cell, in steps of stride, and ends in the given cell.
func chain(stride int, end string) string {
	return sheetBy(func(i int) string {
		if next := (i + stride) % 90; next != 0 {
			return testkit.CellName(next)
		}
		return end
	})
}

// ladder makes each cell the sum of the next ten, down to the given last cell.
func ladder(last string) string {
	return sheetBy(func(i int) string {
		if i == 89 {
			return last
		}
		var terms []string
		for next := i + 1; next <= min(i+10, 89); next++ {
			terms = append(terms, testkit.CellName(next))
		}
		return strings.Join(terms, "+")
	})
}

func TestSpreadsheetAnswers(t *testing.T) {
	t.Parallel()
	const maxInt64 = "9223372036854775807"
	all := func(value string) testkit.Outcome { return testkit.Answer(sheetBy(func(int) string { return value })) }
	gives := func(values string) testkit.Outcome { return testkit.Answer(testkit.SheetOf(values)) }
	checkExamples(t, "spreadsheet", []example{
		{"smallest and largest numbers", testkit.SheetOf("0 1000"), gives("0 1000")},
		{"earlier and later cells", testkit.SheetOf("A2 7 A1+A2"), gives("7 7 14")},
		{"ten terms", testkit.SheetOf("1 2 3 4 5 6 7 8 9 10 A1+A2+A3+A4+A5+A6+A7+A8+A9+B1"), gives("1 2 3 4 5 6 7 8 9 10 55")},
		{"self-reference", testkit.SheetOf("A1 5"), gives("* 5")},
		{"cycle", testkit.SheetOf("A2 A3 A1"), gives("* * *")},
		{"depends on a cycle", testkit.SheetOf("A5+A2 A3 A2 A1 6"), gives("* * * * 6")},
		{"feeds a cycle", testkit.SheetOf("A3+A2 A1+A4 A4 8"), gives("* * 8 8")},
		{"two paths are no cycle", testkit.SheetOf("A2+A3 A4 A4 3"), gives("6 3 3 3")},
		{"chain forwards", chain(1, "9"), all("9")},
		{"chain backwards", chain(89, "9"), all("9")},
		{"chain out of order", chain(37, "9"), all("9")},
		{"cycle through every cell", chain(37, "A1"), all("*")},
		{"shared zeros", ladder("0"), all("0")},
		{"shared undefined cell", ladder("J9"), all("*")},

		{"spaces around plus", testkit.Sheet("1", "2", "A1 + A2", "A1+ A2", "A1 \t+A2 +\u00a0A3"), gives("1 2 3 3 6")},
		{"lower-case names", testkit.SheetOf("4 a1 j9+A1+a2"), gives("4 4 8")},
		{"leading zeros", testkit.SheetOf("007 010"), gives("7 10")},
		{"number above 1000", testkit.SheetOf("1001 1000000000"), gives("1001 1000000000")},
		{"repeated term", testkit.SheetOf("3 A1+A1"), gives("3 6")},
		{"over ten terms", testkit.Sheet("1", strings.Repeat("A1+", 19999)+"A1"), gives("1 20000")},
		{"value above 32 bits", testkit.SheetOf("4294967296 A1+A1"), gives("4294967296 8589934592")},
		{"largest number", testkit.Sheet(maxInt64, "A1"), gives(maxInt64 + " " + maxInt64)},
		{"largest sum", testkit.SheetOf("9223372036854775806 1 A1+A2"), gives("9223372036854775806 1 " + maxInt64)},
		{"undefined whatever its terms", testkit.Sheet(maxInt64, "A1+A1+A2", "A2+A1+A1"), gives(maxInt64 + " * *")},
	})
}

func TestSpreadsheetRefusals(t *testing.T) {
	t.Parallel()
	const zeros = "0 0 0 0 0 0 0 0 0"
	inB3 := func(token string) string { return testkit.Sheet(append(strings.Fields(zeros+" 0 0"), token)...) }
	badName := func(name string) testkit.Outcome {
		return refusal(`spreadsheet: line 2: cell B3: "` + name + `" is not a cell name (want A1 to J9)`)
	}
	badNumber := func(number string) testkit.Outcome {
		return refusal(`spreadsheet: line 2: cell B3: "` + number + `" is not a valid number (want an integer from 0 to 2^63-1)`)
	}
	dangling := func(cell string) testkit.Outcome {
		return refusal("spreadsheet: line 1: cell " + cell + ": found a dangling + (want a cell name on each side)")
	}
	checkExamples(t, "spreadsheet", []example{
		{"empty", "", refusal("spreadsheet: line 1: found the end of the input (want 10 rows of 9 cells)")},
		{"nine rows", strings.Repeat(zeros+"\n", 9), refusal("spreadsheet: line 10: found the end of the input (want 10 rows of 9 cells)")},
		{"eight cells", testkit.Lines(zeros, zeros[2:]), refusal("spreadsheet: line 2: found 8 cell(s) (want 9)")},
		{"ten cells", testkit.Lines(zeros + " 0"), refusal("spreadsheet: line 1: found 10 cell(s) (want 9)")},
		{"ten cells on the last row", strings.TrimSpace(testkit.Sheet()) + " 0\n", refusal("spreadsheet: line 10: found 10 cell(s) (want 9)")},
		{"title", "Sample Input\n" + testkit.Sheet(), refusal(`spreadsheet: line 1: cell A1: "Sample" is not a cell name (want A1 to J9)`)},
		{"row after J", inB3("K1"), badName("K1")},
		{"row before A", inB3("A1+@1"), badName("@1")},
		{"row before a", inB3("A1+`1"), badName("`1")},
		{"column 0", inB3("A0"), badName("A0")},
		{"column 10", inB3("A1+A10"), badName("A10")},
		{"column 11", inB3("A11"), badName("A11")},
		{"column after 9", inB3("J:"), badName("J:")},
		{"row after j", inB3("k1"), badName("k1")},
		{"first and last visible characters", inB3("A!~"), badName("A!~")},
		{"no column", inB3("A"), badName("A")},
		{"number in a sum", inB3("A1+5"), badName("5")},
		{"long token is cut short", inB3(strings.Repeat("X", 1000)), badName(strings.Repeat("X", 40))},
		{"negative number", inB3("-1"), badNumber("-1")},
		{"starts with the character before a", inB3("`1"), badNumber("`1")},
		{"fraction", inB3("1.5"), badNumber("1.5")},
		{"number beyond int64", inB3("9223372036854775808"), badNumber("9223372036854775808")},
		{"plus at the end", testkit.Lines(zeros[2:] + " A1+"), dangling("A9")},
		{"plus at the start", testkit.Sheet("+A2"), dangling("A1")},
		{"two pluses", testkit.Sheet("0", "A1++A3"), dangling("A2")},
		{"plus before the next cell", inB3("A1+"), badName("0")},
		{"Greek alpha", inB3("\u03911"), refusal("spreadsheet: line 2: found U+0391 '\u0391' (want plain ASCII)")},
		{
			"sum beyond int64", "\n" + testkit.SheetOf("B1 9223372036854775807 1 0 0 0 0 0 0 A2+A3"),
			refusal("spreadsheet: line 3: cell B1: the sum is too large (want less than 2^63)"),
		},
		{
			"sum that wraps round to a small one", testkit.SheetOf("A2+A2+A2+A2 4611686018427387904"),
			refusal("spreadsheet: line 1: cell A1: the sum is too large (want less than 2^63)"),
		},
		{
			"defined overflow under an undefined cell", testkit.SheetOf("A1+A2 A3+A3 9223372036854775807"),
			refusal("spreadsheet: line 1: cell A2: the sum is too large (want less than 2^63)"),
		},
	})
}
