package liga

import (
	"testing"

	"contest/tests/internal/testkit"
)

func TestFirstDifference(t *testing.T) {
	teams := testkit.League("0 ? ? ? ?", "1 ? ? ? 3")
	tests := []struct{ input, got, want string }{
		{teams, "0 0 0 0 0\n1 1 0 1 3\n", "team 2, losses: got 1, want 0"},
		{teams, "0 0 0 0 0 1 1 0 0 3\n", `team 1: got "0 0 0 0 0 1 1 0 0 3", want "0 0 0 0 0"`},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			testkit.Equal(t, test.want, testkit.Explain(t, Problem, test.input, test.got))
		})
	}
}
