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

// explain finds the first difference, and says why the answer is right there.
func explain(f problem.Failure) problem.Explanation {
	given, _ := parse(f.Input)
	h := hatch(given)
	saidError := len(f.Got) > 0 && slices.Equal(f.Got[0], []string{errorAnswer})
	switch {
	case saidError && h.isError():
		return problem.Explanation{
			Difference: fmt.Sprintf("after ERROR: got %s, want nothing", problem.Show(f.Got[1]...)),
			Why:        []string{"ERROR is the whole answer: one line, printed once."},
		}
	case saidError:
		return problem.Explanation{Difference: "got ERROR, want a grid", Why: whyNoError(given, h)}
	case h.isError():
		return problem.Explanation{
			Difference: fmt.Sprintf("got %s, want ERROR: %s", describe(f.Got), h.cause()),
			Why:        whyError(given, h),
		}
	}

	got, rows := readRows(f.Got)
	for i := 0; i < 9*rows; i++ {
		if got[i] != h.grid[i] {
			return problem.Explanation{
				Difference: fmt.Sprintf("%s: got %c, want %c", place(i), symbols[got[i]], symbols[h.grid[i]]),
				Why:        whyCell(given, h, got, i),
			}
		}
	}
	return problem.Explanation{
		Difference: terms.FirstDifference(f.Got, f.Want),
		Why:        []string{"The answer is 9 lines of 9 characters, with no spaces, and . for an empty cell."},
	}
}

func (h hatching) cause() string {
	if h.repeat != nil {
		return fmt.Sprintf("the %d in %s is repeated", h.repeat.digit, place(h.repeat.cell))
	}
	corner := boxes[h.deadEnd.box][0]
	return fmt.Sprintf("the box that starts at %s has no cell left for %d", place(corner), h.deadEnd.digit)
}

// readRows reads an output as a grid, for as many rows as it is one.
func readRows(output [][]string) (g grid, count int) {
	var rows []string
	for _, tokens := range output[:min(len(output), 9)] {
		row := strings.Join(tokens, " ")
		if !isRow(row) {
			break
		}
		rows = append(rows, row)
	}
	return sketch(strings.Join(rows, "/")), len(rows)
}

func describe(output [][]string) string {
	_, rows := readRows(output)
	switch {
	case len(output) == 0:
		return "nothing"
	case rows > 0:
		return "a grid"
	}
	return problem.Show(output[0]...)
}

func isRow(text string) bool {
	return len(text) == 9 && strings.Trim(text, symbols) == ""
}
