package cross

import "slices"

const errorAnswer = "ERROR"

func solveIfLegal(input string) (string, error) {
	g, err := parse(input)
	if err != nil {
		return "", err
	}
	h := hatch(g)
	if h.isError() {
		return errorAnswer + "\n", nil
	}
	return h.grid.String(), nil
}

// A placement is a digit in a cell.
type placement struct {
	digit byte
	cell  int
}

// A lack is a digit that a box does not hold.
type lack struct {
	digit byte
	box   int
}

// A hatching is the oracle's reasoning about a grid.
type hatching struct {
	grid       grid        // as far as it got
	placements []placement // in the order that it made them

	// The two causes of an ERROR.
	repeat  *placement
	deadEnd *lack
}

func (h hatching) isError() bool {
	return h.repeat != nil || h.deadEnd != nil
}

// hatch follows the statement, looking at the grid afresh for each question.
func hatch(g grid) hatching {
	for _, i := range g.clues() {
		if g.sees(i, g[i]) {
			return hatching{grid: g, repeat: &placement{g[i], i}}
		}
	}
	var made []placement
	for {
		before := g
		for box := range boxes {
			for digit := byte(1); digit <= 9; digit++ {
				if g.holds(boxes[box], digit) {
					continue
				}
				open := g.openCells(boxes[box], digit)
				switch len(open) {
				case 0:
					return hatching{grid: g, placements: made, deadEnd: &lack{digit, box}}
				case 1:
					g[open[0]] = digit
					made = append(made, placement{digit, open[0]})
				}
			}
		}
		if g == before {
			return hatching{grid: g, placements: made}
		}
	}
}

// holds reports whether one of the cells has the digit.
func (g *grid) holds(among []int, digit byte) bool {
	return slices.ContainsFunc(among, func(i int) bool { return g[i] == digit })
}

// sees reports whether a peer of cell i has the digit.
func (g *grid) sees(i int, digit byte) bool {
	return g.holds(peers[i], digit)
}

// openCells returns those of the cells where the digit can go.
func (g *grid) openCells(among []int, digit byte) (open []int) {
	for _, i := range among {
		if g[i] == empty && !g.sees(i, digit) {
			open = append(open, i)
		}
	}
	return open
}
