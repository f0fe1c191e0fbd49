package cross

import (
	"testing"

	"contest/tests/internal/testkit"
)

func TestShapesKeepTheirPromises(t *testing.T) {
	const isError = `^ERROR\n$`
	const isGrid = `^([.1-9]{9}\n){9}$`
	testkit.CheckPromises(t, Problem, []testkit.Promise{
		{Shapes: "row-repeat column-repeat box-repeat line-and-box-repeat", Answer: isError},
		{Shapes: "dead-box two-digits-one-cell two-boxes-one-line late-dead-end long-chain-to-dead-end", Answer: isError},
		{Shapes: "one-placement one-digit-fits-cell one-place-in-line pointing-box", Answer: isGrid},
		{Shapes: "no-digit-fits-cell no-place-in-line puzzle long-chain", Answer: isGrid},
		{Shapes: "full", Input: `^[^.]+$`, Answer: isGrid},
		{Shapes: "full-with-repeats", Input: `^[^.]+$`, Answer: isError},
	})
}
