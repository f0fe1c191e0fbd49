package cross

import "slices"

// forces reports whether cross-hatching makes a placement at once.
func (g *grid) forces(p placement) bool {
	return slices.Equal(g.openCells(boxes[boxOf(p.cell)], p.digit), []int{p.cell})
}

// hasNoPlace reports whether a box or a line lacks a digit, and has no cell for it.
func (g *grid) hasNoPlace(unit []int, digit byte) bool {
	return !g.holds(unit, digit) && len(g.openCells(unit, digit)) == 0
}

// needed cuts a chain of placements down to those that a goal rests on. It tries
// to do without each in turn, so the goal needs every one that it returns.
func needed(given grid, chain []placement, goal func(*grid) bool) []placement {
	kept := chain
	for i := len(chain) - 1; i >= 0; i-- {
		others := slices.DeleteFunc(slices.Clone(kept), func(p placement) bool { return p == chain[i] })
		g, made := replay(given, others)
		if goal(&g) {
			kept = made
		}
	}
	return kept
}

// replay makes each of the placements that becomes forced, in the order that they do.
func replay(g grid, allowed []placement) (_ grid, made []placement) {
	for {
		next := slices.IndexFunc(allowed, g.forces)
		if next < 0 {
			return g, made
		}
		g[allowed[next].cell] = allowed[next].digit
		made = append(made, allowed[next])
	}
}

// chainTo returns the placements that fill a cell, of which its own is the last.
// A given or empty cell has none.
func (h hatching) chainTo(given grid, cell int) []placement {
	at := slices.IndexFunc(h.placements, func(p placement) bool { return p.cell == cell })
	if at < 0 {
		return nil
	}
	last := h.placements[at]
	earlier := needed(given, h.placements[:at], func(g *grid) bool { return g.forces(last) })
	return append(slices.Clone(earlier), last)
}

// chainToDeadEnd returns the placements that bring the dead end about.
func (h hatching) chainToDeadEnd(given grid) []placement {
	isDeadEnd := func(g *grid) bool { return g.hasNoPlace(boxes[h.deadEnd.box], h.deadEnd.digit) }
	return needed(given, h.placements, isDeadEnd)
}
