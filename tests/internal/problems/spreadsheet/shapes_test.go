package spreadsheet

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestShapesKeepTheirPromises(t *testing.T) {
	testkit.CheckPromises(t, Problem, []testkit.Promise{
		{Shapes: "diamond random-sums large-values", Input: `[A-J]`, Answer: `^[^*]+$`},
		{Shapes: "self-reference", Answer: `^[^*]*\*[^*]*$`},
		{Shapes: "ten-terms", Input: `(\w\d\+){9}\w\d`, Answer: `^[^*]+$`},
		{Shapes: "one-billion", Answer: `\b1000000000\b`},
		{Shapes: "all-thousands", Input: `^(1000\s){90}$`},
		{Shapes: "long-chain", Input: `^([A-J]\d\s)*\d+\s([A-J]\d\s)*$`, Answer: `^([1-9]\d*\s){90}$`},
		{Shapes: "long-cycle long-chain-to-cycle shared-undefined", Answer: `^(\*\s){90}$`},
		{Shapes: "shared-zeros", Input: `(\w\d\+){9}`, Answer: `^(0\s){90}$`},
		{Shapes: "longest-input", Input: `^(\S{29}\s)+$`},
	})
}

// TestTraps pins the cell where each chain starts, and that cell's value.
func TestTraps(t *testing.T) {
	tests := []struct {
		start int
		want  string
	}{
		{0, "J1+J2+J3+J4+J5+J6+J7+J8+J9+A2"},
		{0, "A2+J1+J2+J3+J4+J5+J6+J7+J8+J9"},
		{89, "A1+A2+A3+A4+A5+A6+A7+A8+A9+J8"},
		{89, "J8+A1+A2+A3+A4+A5+A6+A7+A8+A9"},
	}
	for i, test := range tests {
		answer, err := solveIfLegal(traps[i].Text)
		testkit.Must(t, err)
		testkit.Equal(t, test.want, strings.Fields(traps[i].Text)[test.start])
		testkit.Equal(t, "721", strings.Fields(answer)[test.start])
	}
}

func TestTheTrapOfLargeNumbers(t *testing.T) {
	testkit.Equal(t, testkit.SheetOf("2222 6666 A1+A2"), largeNumbers.String())
	answer, err := solveIfLegal(largeNumbers.String())
	testkit.Must(t, err)
	testkit.Equal(t, testkit.SheetOf("2222 6666 8888"), answer)
}

// TestShapesKeepToTheStatement is needed because the validator allows more.
func TestShapesKeepToTheStatement(t *testing.T) {
	for _, shape := range shapes {
		testkit.CheckPromises(t, Problem, []testkit.Promise{{Shapes: shape.Name, Input: `^(([A-J]\S+|\d{1,3}|1000)\s)+$`}})
	}
}
