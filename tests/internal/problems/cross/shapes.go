package cross

import "contest/tests/internal/problem"

var shapes = []problem.Shape{
	{Name: "few-clues", Make: func(d problem.Dice) string { return scatter(d, grid{}, d.Scaled(0, 24)).String() }},
	{Name: "empty", Make: func(problem.Dice) string { return grid{}.String() }},

	// Each cause of ERROR, alone. The extremes have it where a loop starts or ends.
	{Name: "row-repeat", Make: disguised(sketch("1..1")), Extremes: drawn("1..1", "5..5..5", "////////9.......9")},
	{Name: "column-repeat", Make: disguised(sketch("1///1")), Extremes: drawn("1///1", "........9////////........9")},
	{Name: "box-repeat", Make: disguised(sketch("1/.1")), Extremes: drawn("......1/.......1", "//////......9//........9")},
	{Name: "line-and-box-repeat", Make: eitherWay("11", "111")},
	{
		Name:     "dead-box",
		Make:     eitherWay("2/...1/......1/.1///..1", "234/...1/......1", ".23..1/456/789"),
		Extremes: drawn("//////9/...9/......123"),
	},
	{Name: "two-digits-one-cell", Make: eitherWay(".34/...12/......12")},
	{Name: "two-boxes-one-line", Make: eitherWay(".23.56/456789/789234")},

	// Cross-hatching puts a 1 in the first cell.
	{
		Name:     "one-placement",
		Make:     eitherWay("/...1/......1/.1///..1", ".23/...1/......1", ".23/456/789"),
		Extremes: drawn(".23/456/789"), // the grid has no 1 to hatch from
	},

	// A stronger rule would place a digit, but cross-hatching does not.
	{Name: "one-digit-fits-cell", Make: eitherWay("...2345///6/7/8/9")},
	{Name: "one-place-in-line", Make: eitherWay("...234567///.1///..1", ".23456789")},
	{Name: "pointing-box", Make: eitherWay("/.89234/234567")},

	// The Sudoku has no solution, but that is no ERROR.
	{Name: "no-digit-fits-cell", Make: eitherWay("...12345///6/7/8/9")},
	{Name: "no-place-in-line", Make: eitherWay("...234567/1"), Extremes: drawn("...234567/1", ".1///2/3/4/5/6/7")},

	{Name: "puzzle", Make: func(d problem.Dice) string { return keep(d, solved(d), d.Between(17, 45)).String() }},
	{Name: "wrong-clues", Make: func(d problem.Dice) string {
		return scatter(d, keep(d, solved(d), d.Between(15, 30)), d.Between(3, 12)).String()
	}},
	{Name: "late-dead-end", Make: lateDeadEnd},
	{Name: "nearly-full", Make: func(d problem.Dice) string { return keep(d, solved(d), d.Edgy(60, cells-1)).String() }},
	{Name: "full", Heavy: true, Make: func(d problem.Dice) string { return solved(d).String() }},
	{Name: "full-with-repeats", Make: fullWithRepeats},
	{Name: "long-chain", Heavy: true, Extremes: drawn(longChains...), Make: func(d problem.Dice) string {
		g := sketch(problem.Pick(d, longChains...))
		if d.Coin() { // a disguise changes the number of sweeps, so not always
			g = disguise(d, g)
		}
		return g.String()
	}},
	{Name: "long-chain-to-dead-end", Make: eitherWay(longChainToDeadEnd), Extremes: drawn(longChainToDeadEnd)},
}

// These grids come from a hill-climbing search for slow progress. The first
// takes 28 sweeps digit by digit, the second 27 sweeps box by box, and the
// third 43 rounds that each place all that is forced at the round's start.
var longChains = []string{
	"....9..../..6..8.9./..8.....5/........./..9.5.2.8/7....64../...28...1/...5...79/4..3.9.2.",
	"8......../.273.5..9/..4..2.../...4...5./7.8.....1/6..5...7./...1.8.../......2../3.9.6..4.",
	"1......8./.....7.../7926...../...5..4../45.9...2./..6..2.../.3......./.4..98.1./...1..293",
}

// This one reaches its ERROR after 37 such rounds.
const longChainToDeadEnd = "8......../.1927..../.......5./17......./5..6...3./.3.459..2/.2.....67/.8..3..9./....64..1"

// drawn returns sketches as inputs, with no disguise.
func drawn(sketches ...string) (inputs []string) {
	for _, rows := range sketches {
		inputs = append(inputs, sketch(rows).String())
	}
	return inputs
}

// disguised moves one of the grids about. Half of the time it adds more clues,
// unless they would turn a grid into an ERROR.
func disguised(grids ...grid) func(problem.Dice) string {
	return func(d problem.Dice) string {
		g := disguise(d, problem.Pick(d, grids...))
		if d.Coin() {
			if busy := scatter(d, g, d.Scaled(0, 20)); hatch(busy).isError() == hatch(g).isError() {
				g = busy
			}
		}
		return g.String()
	}
}

// eitherWay disguises one of the sketches, or its transpose. It suits the rules
// that treat rows and columns alike.
func eitherWay(sketches ...string) func(problem.Dice) string {
	var grids []grid
	for _, rows := range sketches {
		grids = append(grids, sketch(rows), transpose(sketch(rows)))
	}
	return disguised(grids...)
}

// lateDeadEnd makes a grid whose ERROR shows only after several placements.
func lateDeadEnd(d problem.Dice) string {
	for {
		g := scatter(d, grid{}, d.Between(35, 50))
		if h := hatch(g); h.isError() && len(h.placements) >= 5 {
			return g.String()
		}
	}
}

// fullWithRepeats leaves nothing to place, and breaks one kind of unit only.
func fullWithRepeats(d problem.Dice) string {
	g := solved(d)
	switch d.Intn(3) {
	case 0: // two columns
		g[0], g[1] = g[1], g[0]
	case 1: // two rows
		g[0], g[9] = g[9], g[0]
	default: // every box
		for i := range g {
			g[i] = byte((i/9+i%9)%9 + 1)
		}
	}
	return disguise(d, g).String()
}
