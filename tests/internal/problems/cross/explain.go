package cross

import (
	"fmt"
	"slices"
	"strings"

	"contest/tests/internal/problem"
)

// A row of the answer is one token.
var terms = problem.Terms{
	Line:  func(row int) string { return lines[row].name },
	Token: func(row, _ int) string { return lines[row].name },
}

// explain finds the first difference. Its reasons start with what is wrong with
// the output by itself, and then derive the answer.
func explain(f problem.Failure) problem.Explanation {
	given, _ := parse(f.Input)
	h := hatch(given)
	saidError := len(f.Got) > 0 && slices.Equal(f.Got[0], []string{errorAnswer})
	if saidError {
		return explainError(given, h, f.Got[1:])
	}

	got, flaw := readGrid(f.Got)
	if flaw != "" {
		why := []string{flaw, "The answer is 9 lines of 9 characters, with no spaces, and . for an empty cell; or the line ERROR."}
		if h.isError() {
			difference := fmt.Sprintf("got %s, want ERROR: %s", firstLine(f.Got), h.cause())
			return problem.Explanation{Difference: difference, Why: append(why, whyError(given, h)...)}
		}
		return problem.Explanation{Difference: terms.FirstDifference(f.Got, f.Want), Why: why}
	}

	why := brokenRules(given, got)
	if len(why) == 0 && stoppedTooSoon(given, h, got) {
		why = append(why, "All that the program placed is right, but it stopped too soon.")
	}
	if h.isError() {
		return problem.Explanation{Difference: "got a grid, want ERROR: " + h.cause(), Why: append(why, whyError(given, h)...)}
	}
	i := 0
	for got[i] == h.grid[i] {
		i++
	}
	return problem.Explanation{
		Difference: fmt.Sprintf("%s: got %c, want %c", place(i), symbols[got[i]], symbols[h.grid[i]]),
		Why:        append(why, whyCell(given, h, got, i)...),
	}
}

// explainError explains an output that starts with ERROR, and may have more lines.
func explainError(given grid, h hatching, more [][]string) (e problem.Explanation) {
	if len(more) > 0 {
		e.Difference = fmt.Sprintf("after ERROR: got %s, want nothing", firstLine(more))
		e.Why = []string{"ERROR is a whole answer: one line, printed once, with nothing after it."}
	}
	if !h.isError() {
		e.Difference = "got ERROR, want a grid"
		e.Why = append(e.Why, whyNoError(given, h)...)
	}
	return e
}

func (h hatching) cause() string {
	if h.repeat != nil {
		return fmt.Sprintf("the %d in %s is repeated", h.repeat.digit, place(h.repeat.cell))
	}
	corner := boxes[h.deadEnd.box][0]
	return fmt.Sprintf("the box that starts at %s has no cell left for %d", place(corner), h.deadEnd.digit)
}

// readGrid reads an output as a grid, or says why it is not one.
func readGrid(output [][]string) (g grid, flaw string) {
	var rows []string
	for i, tokens := range output[:min(len(output), 9)] {
		row := strings.Join(tokens, " ")
		if len(row) != 9 || strings.Trim(row, symbols) != "" {
			return g, fmt.Sprintf("The output has %s for row %d, which is not 9 cells.", problem.Show(row), i+1)
		}
		rows = append(rows, row)
	}
	if len(output) != 9 {
		return g, fmt.Sprintf("The output has %d line(s), not 9.", len(output))
	}
	return sketch(strings.Join(rows, "/")), ""
}

func firstLine(output [][]string) string {
	if len(output) == 0 {
		return "nothing"
	}
	return problem.Show(output[0]...)
}

// brokenRules names the first given digit that the program changed, and the first
// repeat that it made.
func brokenRules(given, got grid) (broken []string) {
	for _, i := range given.clues() {
		if got[i] != given[i] {
			broken = append(broken, fmt.Sprintf("The output has %c in %s, but the input has %d there, and a given digit stays.",
				symbols[got[i]], place(i), given[i]))
			break
		}
	}
	for _, i := range got.clues() {
		if got[i] != given[i] && got.sees(i, got[i]) {
			return append(broken, "The output has "+got.repeatAt(i))
		}
	}
	return broken
}

// stoppedTooSoon reports whether a grid is on the way to the answer. On the way
// to an ERROR, it must follow by cross-hatching, and show no dead end yet.
func stoppedTooSoon(given grid, h hatching, got grid) bool {
	var placed []placement
	for _, i := range got.clues() {
		if given[i] == empty {
			placed = append(placed, placement{got[i], i})
		}
	}
	if !h.isError() {
		return !slices.ContainsFunc(placed, func(p placement) bool { return h.grid[p.cell] != p.digit })
	}
	reached, _ := replay(given, placed)
	return h.repeat == nil && reached == got && !got.hasDeadEnd()
}

func (g *grid) hasDeadEnd() bool {
	for _, box := range boxes {
		for digit := byte(1); digit <= 9; digit++ {
			if g.hasNoPlace(box, digit) {
				return true
			}
		}
	}
	return false
}
