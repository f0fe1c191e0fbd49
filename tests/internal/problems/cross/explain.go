package cross

import (
	"fmt"
	"slices"
	"strings"

	"contest/tests/internal/problem"
)

func place(row, column int) string { return fmt.Sprintf("row %d, column %d", row+1, column+1) }

func explain(f problem.Failure) string {
	got := f.Got
	want := f.Want
	g, _ := parse(f.Input)
	_, cause := hatched(g)
	saidError := len(got) > 0 && slices.Equal(got[0], []string{errorAnswer})
	switch {
	case cause == nil && saidError:
		return "got ERROR, want a grid"
	case cause != nil && saidError:
		return fmt.Sprintf("after ERROR: got %s, want nothing", problem.Show(got[1]...))
	case cause != nil:
		return fmt.Sprintf("got %s, want ERROR: %v", describe(got), cause)
	}

	// A row is one token, so look inside the first wrong one for the column.
	for row := 0; row < min(len(got), len(want)) && len(got[row]) == 1 && isRow(got[row][0]); row++ {
		for column := 0; column < 9; column++ {
			if a, b := got[row][0][column], want[row][0][column]; a != b {
				return fmt.Sprintf("%s: got %c, want %c", place(row, column), a, b)
			}
		}
	}
	line := func(row int) string { return fmt.Sprintf("row %d", row+1) }
	return problem.Terms{Line: line, Token: func(row, _ int) string { return line(row) }}.FirstDifference(got, want)
}

func describe(output [][]string) string {
	switch {
	case len(output) == 0:
		return "nothing"
	case isRow(strings.Join(output[0], " ")):
		return "a grid"
	}
	return problem.Show(output[0]...)
}
