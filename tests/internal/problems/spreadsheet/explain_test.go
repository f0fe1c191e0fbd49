package spreadsheet

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestFirstDifference(t *testing.T) {
	tests := []struct{ input, got, want string }{
		{testkit.SheetOf("0 0 0 0 0 0 0 0 0 0 0 B3"), testkit.SheetOf("0 0 0 0 0 0 0 0 0 0 0 7"), "cell B3: got 7, want *"},
		{testkit.Sheet(), testkit.Sheet()[18:], `row J: got nothing, want "0 0 0 0 0 0 0 0 0"`},
		{testkit.Sheet(), testkit.Sheet() + "done", "after row J: got done, want nothing"},
		{testkit.Sheet(), testkit.Sheet("\ufeff0"), `cell A1: got "\ufeff0", want 0`},
		{testkit.Sheet(), testkit.Sheet(strings.Repeat("9", 500)), "cell A1: got " + strings.Repeat("9", 100) + "..., want 0"},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			testkit.Equal(t, test.want, testkit.Explain(t, Problem, test.input, test.got))
		})
	}
}
