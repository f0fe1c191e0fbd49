package cross

import (
	"fmt"
	"slices"
	"strings"
)

func whyError(given grid, h hatching) []string {
	const conclusion = "So the answer is the single line ERROR."
	if h.repeat != nil {
		return []string{"The input has " + given.repeatAt(h.repeat.cell), conclusion}
	}
	chain := h.chainToDeadEnd(given)
	g, _ := replay(given, chain)
	when := "In the input,"
	if len(chain) > 0 {
		when = "Then"
	}
	end := fmt.Sprintf("%s %s lacks %d, and all of it is %s.",
		when, boxName(h.deadEnd.box), h.deadEnd.digit, g.closed(boxes[h.deadEnd.box], h.deadEnd.digit))
	return append(tell(given, chain), end, conclusion)
}

// repeatAt describes the digit in cell i, which one of its peers has too.
func (g *grid) repeatAt(i int) string {
	twin := g.seenAt(i, g[i])
	return fmt.Sprintf("%d twice in %s: at %s, and at %s.", g[i], sharedUnit(i, twin), place(min(i, twin)), place(max(i, twin)))
}

func whyNoError(given grid, h hatching) []string {
	why := []string{
		"No digit repeats in a row, a column or a box.",
		fmt.Sprintf("Cross-hatching places %d digit(s), and each box keeps room for every digit that it lacks.", len(h.placements)),
	}
	const mostTold = 3 // more would bury the rest
	if len(h.placements) <= mostTold {
		why = append(why, tell(given, h.placements)...)
	}
	when := "In the input"
	traps := given.falseErrors()
	if len(traps) == 0 {
		when = "After those"
		traps = h.grid.falseErrors()
	}
	for _, trap := range traps {
		why = append(why, fmt.Sprintf("%s, %s, but the statement does not make that an ERROR.", when, trap))
	}
	return why
}

// falseErrors names a cell and a line that leave the Sudoku unsolvable, if there are any.
func (g *grid) falseErrors() (traps []string) {
	for i := range g {
		if g[i] == empty && len(g.digitsFor(i)) == 0 {
			traps = append(traps, "no digit fits "+place(i))
			break
		}
	}
	for _, l := range lines {
		for digit := byte(1); digit <= 9; digit++ {
			if g.hasNoPlace(l.cells, digit) {
				return append(traps, fmt.Sprintf("%s has no place for %d", l.name, digit))
			}
		}
	}
	return traps
}

// whyCell derives the answer's cell i, where the program's grid has something else.
func whyCell(given grid, h hatching, got grid, i int) []string {
	switch {
	case given[i] != empty:
		return nil // brokenRules has said it
	case h.grid[i] != empty:
		return whyPlaced(given, h.chainTo(given, i), got)
	case h.grid.sees(i, got[i]):
		twin := given.seenAt(i, got[i])
		if twin < 0 {
			twin = h.grid.seenAt(i, got[i])
		}
		end := fmt.Sprintf("The %d in %s strikes out %s, so no %[1]d can go in %[4]s.", got[i], place(twin), sharedUnit(i, twin), place(i))
		return append(tell(given, h.chainTo(given, twin)), end)
	}
	return whyNotPlaced(h.grid, placement{got[i], i})
}

func whyPlaced(given grid, chain []placement, got grid) []string {
	why := tell(given, chain)
	for _, p := range chain[:len(chain)-1] {
		if got[p.cell] != p.digit {
			return append(why, fmt.Sprintf("The first of these that the program missed is the %d in %s.", p.digit, place(p.cell)))
		}
	}
	return why
}

// whyNotPlaced explains a placement that fits the final grid, but is not forced.
func whyNotPlaced(final grid, p placement) []string {
	var others []string
	for _, i := range final.openCells(boxes[boxOf(p.cell)], p.digit) {
		if i != p.cell {
			others = append(others, place(i))
		}
	}
	why := []string{
		fmt.Sprintf("When cross-hatching ends, %s has other cells where %d can go:", boxName(boxOf(p.cell)), p.digit),
		"  " + strings.Join(others, "; ") + ".",
		"Cross-hatching places a digit only where its box has one cell for it.",
	}
	if len(final.digitsFor(p.cell)) == 1 {
		why = append(why, fmt.Sprintf("That only %d fits this cell is no reason to place it.", p.digit))
	}
	for _, l := range linesThrough(p.cell) {
		if len(final.openCells(l.cells, p.digit)) == 1 {
			why = append(why, fmt.Sprintf("That %s has no other place for %d is no reason to place it.", l.name, p.digit))
		}
	}
	return why
}

// tell gives the reason for each placement of a chain.
func tell(g grid, chain []placement) (sentences []string) {
	for _, p := range chain {
		box := boxOf(p.cell)
		g[p.cell] = p.digit
		sentences = append(sentences, fmt.Sprintf("%d must go in %s: the rest of %s is %s.",
			p.digit, place(p.cell), boxName(box), g.closed(boxes[box], p.digit)))
	}
	return sentences
}

// closed says why no empty cell of a box can take a digit: it names the lines
// that strike those cells out from other boxes.
func (g *grid) closed(box []int, digit byte) string {
	outside := *g
	for _, i := range box {
		outside[i] = empty
	}
	left := slices.DeleteFunc(slices.Clone(box), func(i int) bool { return g[i] != empty })
	var strikers []string
	for _, l := range lines {
		isInLine := func(i int) bool { return slices.Contains(l.cells, i) }
		if outside.holds(l.cells, digit) && slices.ContainsFunc(left, isInLine) {
			strikers = append(strikers, l.name)
			left = slices.DeleteFunc(left, isInLine)
		}
	}
	last := len(strikers) - 1
	switch len(strikers) {
	case 0:
		return "full"
	case 1:
		return fmt.Sprintf("full, or struck out by the %d in %s", digit, strikers[0])
	}
	return fmt.Sprintf("full, or struck out by the %ds in %s and in %s", digit, strings.Join(strikers[:last], ", in "), strikers[last])
}

// seenAt returns a peer of cell i that has the digit, or -1.
func (g *grid) seenAt(i int, digit byte) int {
	for _, peer := range peers[i] {
		if g[peer] == digit {
			return peer
		}
	}
	return -1
}

func (g *grid) digitsFor(i int) (digits []byte) {
	for digit := byte(1); digit <= 9; digit++ {
		if !g.sees(i, digit) {
			digits = append(digits, digit)
		}
	}
	return digits
}
