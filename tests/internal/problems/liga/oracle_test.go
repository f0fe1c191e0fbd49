package liga

import (
	"fmt"
	"testing"

	"contest/tests/internal/testkit"
)

func TestIllegalInputIsRefused(t *testing.T) {
	tests := []struct{ input, want string }{
		{"0\n", `line 1: "0" is not an integer from 1 to 1000`},
		{"1001\n", `line 1: "1001" is not an integer from 1 to 1000`},
		{"2\n0 0 0 0 0\n", "1 rows, want 2"},
		{testkit.League("0 0 0 0 0 "), "team 1: 6 fields, want 5"},
		{testkit.League("0 0 0 0 00"), `team 1: "00" is not an integer from 0 to 300`},
		{testkit.League("0 0 0 0 -0"), `team 1: "-0" is not an integer from 0 to 300`},
		{testkit.League("? ? ? ? 296", "? ? ? ? 295"), "team 2: several completions"},
		{testkit.League("? ? ? ? 299"), "team 1: no completion"},
		{testkit.League("101 0 0 101 0"), "team 1: no completion"},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			_, err := solveIfLegal(test.input)
			testkit.Equal(t, test.want, fmt.Sprint(err))
		})
	}
}
