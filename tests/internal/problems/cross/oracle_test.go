package cross

import (
	"fmt"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestIllegalInputIsRefused(t *testing.T) {
	tests := []struct{ input, want string }{
		{strings.TrimSpace(testkit.Grid("")), "the input does not end in LF"},
		{testkit.Grid("") + "\n", "10 lines, want 9"},
		{testkit.Grid("..0"), `line 1: "..0......" is not 9 of the characters .123456789`},
		{"." + testkit.Grid(""), `line 1: ".........." is not 9 of the characters .123456789`},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			_, err := solveIfLegal(test.input)
			testkit.Equal(t, test.want, fmt.Sprint(err))
		})
	}
}
