package cross

import (
	"testing"

	"contest/tests/internal/testkit"
)

func TestIllegalInputIsRefused(t *testing.T) {
	testkit.CheckRefusals(t, Problem, []struct{ Input, Want string }{
		{testkit.Grid("")[10:], "line 9: the input ends too soon (want 9 rows)"},
		{testkit.Grid("") + ".\n", "line 10: one line too many (want 9 rows)"},
		{testkit.Grid("/..0"), "line 2: column 3: '0' is not a cell (want 1 to 9, or .)"},
		{testkit.Grid("1 2"), "line 1: column 2: ' ' is not a cell (want 1 to 9, or .)"},
		{testkit.Grid("/0/\t") + "\r", "line 2: column 1: '0' is not a cell (want 1 to 9, or .)"},
		{"." + testkit.Grid(""), "line 1: 10 cell(s) (want 9)"},
		{testkit.Grid("")[1:], "line 1: 8 cell(s) (want 9)"},
	})
}
