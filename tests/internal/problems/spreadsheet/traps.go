package spreadsheet

import (
	"slices"

	"contest/tests/internal/problem"
)

// These catch a search that gives up after some number of terms or of steps.
var traps = []problem.Input{
	{Name: "a deep and wide sheet (forwards, link last)", Text: deepAndWide(+1, width)},
	{Name: "a deep and wide sheet (forwards, link first)", Text: deepAndWide(+1, 0)},
	{Name: "a deep and wide sheet (backwards, link last)", Text: deepAndWide(-1, width)},
	{Name: "a deep and wide sheet (backwards, link first)", Text: deepAndWide(-1, 0)},
}

// deepAndWide makes a chain of 80 sums that ends in ten cells of 1. Each sum names
// the whole row at that end, and has its link to the next cell at the given place.
func deepAndWide(step, linkAt int) string {
	start := 0
	endRow := height - 1
	if step < 0 {
		start = cells - 1
		endRow = 0
	}
	var s sheet
	for i := range s {
		s[i].number = 1
	}
	for k := 0; k < cells-maxTerms; k++ {
		var terms []int
		for column := 0; column < width; column++ {
			terms = append(terms, endRow*width+column)
		}
		i := start + k*step
		s[i] = cell{terms: slices.Insert(terms, linkAt, i+step)}
	}
	return s.String()
}
