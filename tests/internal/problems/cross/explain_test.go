package cross

import (
	"testing"

	"contest/tests/internal/testkit"
)

func TestFirstDifference(t *testing.T) {
	testkit.CheckDifferences(t, Problem, []struct{ Input, Output, Want string }{
		{testkit.Grid(""), testkit.Grid("///.5"), "row 4, column 2: got 5, want ."},
		{testkit.Grid(""), "." + testkit.Grid(""), "row 1: got .........., want ........."},
		{testkit.Grid(""), "", "row 1: got nothing, want ........."},
		{testkit.Grid(""), "ERROR\n", "got ERROR, want a grid"},
		{testkit.Grid("11"), testkit.Grid("11"), "got a grid, want ERROR: the 1 in row 1, column 1 is repeated"},
		{testkit.Grid("11"), "Error\n", "got Error, want ERROR: the 1 in row 1, column 1 is repeated"},
		{testkit.Grid("11"), "ERROR\nERROR\n", "after ERROR: got ERROR, want nothing"},
		{testkit.Grid("234/...1/......1"), "", "got nothing, want ERROR: the box that starts at row 1, column 1 has no cell left for 1"},
	})
}
