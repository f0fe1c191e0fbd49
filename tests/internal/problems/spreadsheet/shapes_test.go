package spreadsheet

import (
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

// TestShapesKeepToTheStatement is needed because the validator allows more.
func TestShapesKeepToTheStatement(t *testing.T) {
	for _, shape := range shapes {
		testkit.CheckPromises(t, Problem, []testkit.Promise{{Shapes: shape.Name, Input: `^(([A-J]\S+|\d{1,3}|1000)\s)+$`}})
	}
}
