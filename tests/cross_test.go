package tests

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestCrossAnswers(t *testing.T) {
	t.Parallel()
	const full = "123456789/456789123/789123456/234567891/567891234/891234567/345678912/678912345/912345678"
	unchanged := func(name, sketch string) example {
		return example{name, testkit.Grid(sketch), testkit.Answer(testkit.Grid(sketch))}
	}
	isError := func(name, sketch string) example {
		return example{name, testkit.Grid(sketch), testkit.Answer("ERROR\n")}
	}
	checkExamples(t, "cross", []example{
		unchanged("empty grid", ""),
		unchanged("full grid", full),
		{"struck by rows and columns", testkit.Grid("/...1/......1/.1///..1"), testkit.Answer(testkit.Grid("1/...1/......1/.1///..1"))},
		{"struck by filled cells", testkit.Grid(".23/...1/......1"), testkit.Answer(testkit.Grid("123/...1/......1"))},
		{"last cell of the grid", testkit.Grid(full[:len(full)-1]), testkit.Answer(testkit.Grid(full))},
		{"last cell of a box", testkit.Grid(".23/456/789"), testkit.Answer(testkit.Grid("123/456/789"))},
		{"a later digit frees an earlier one", testkit.Grid("..3/...19/......19/.9"), testkit.Answer(testkit.Grid("913/...19/......19/.9"))},

		isError("repeat in a row", "1.......1"),
		isError("repeat in a column", "........9////////........9"),
		isError("repeat in a box", "5/.5"),
		isError("repeat in a full grid", "2"+full[1:]),
		isError("box with no cell for a digit", "234/...1/......1"),
		isError("two digits need one cell", ".34/...12/......12"),
		isError("two boxes need one row", ".23.56/456789/789234"),

		unchanged("one digit fits a cell", "...2345///6/7/8/9"),
		unchanged("one place in a row", ".23456789"),
		unchanged("one place in a column", "/2/3/4/5/6/7/8/9"),
		unchanged("no digit fits a cell", "...12345///6/7/8/9"),
		unchanged("no place in a row", "...234567/1"),

		{"spaces between cells", "1 2 . ... ..3\n" + testkit.Grid("")[10:], testkit.Answer(testkit.Grid("12......3"))},
	})
}

func TestCrossRefusals(t *testing.T) {
	t.Parallel()
	const wantCell = " (want 1 to 9, or . for an empty cell)"
	checkExamples(t, "cross", []example{
		{"empty", "", refusal("cross: line 1: found the end of the input (want 9 rows of 9 cells)")},
		{"eight rows", testkit.Grid("")[10:], refusal("cross: line 9: found the end of the input (want 9 rows of 9 cells)")},
		{"eight cells", testkit.Grid("")[1:], refusal("cross: line 1: found 8 cell(s) (want 9)")},
		{"ten cells", "." + testkit.Grid(""), refusal("cross: line 1: found 10 cell(s) (want 9)")},
		{"grid on one line", testkit.Lines(strings.Repeat(".", 81)), refusal("cross: line 1: found 81 cell(s) (want 9)")},
		{"title", "Grid 01\n" + testkit.Grid(""), refusal("cross: line 1: column 1: found 'G'" + wantCell)},
		{"zero", testkit.Grid("//...0"), refusal("cross: line 3: column 4: found '0'" + wantCell)},
		{"bad input outranks ERROR", testkit.Grid("11////////:"), refusal("cross: line 9: column 1: found ':'" + wantCell)},
		{"first and last visible characters", "!~\n", refusal("cross: line 1: column 1: found '!'" + wantCell)},
		{"ellipsis for three dots", "\u2026......\n", refusal("cross: line 1: found U+2026 '\u2026' (want plain ASCII)")},
	})
}
