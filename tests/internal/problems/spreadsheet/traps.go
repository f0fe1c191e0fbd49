package spreadsheet

import (
	"slices"

	"contest/tests/internal/problem"
)

var traps = []problem.Input{
	// These catch a search that gives up after some number of terms or of steps.
	{Name: "a deep and wide sheet (forwards, link last)", Text: deepAndWide(+1, width)},
	{Name: "a deep and wide sheet (forwards, link first)", Text: deepAndWide(+1, 0)},
	{Name: "a deep and wide sheet (backwards, link last)", Text: deepAndWide(-1, width)},
	{Name: "a deep and wide sheet (backwards, link first)", Text: deepAndWide(-1, 0)},

	// This catches a program that relies on the statement's bound for a number.
	{Name: "a sheet with numbers above 1000, as in the contest's own tests", Text: largeNumbers.String()},

	// These catch a program that sweeps down or up the columns fewer than 89 times.
	// The chains by rows are the extremes of the shape long-chain.
	{Name: "a chain by columns (forwards)", Text: straightChain(byColumns, +1)},
	{Name: "a chain by columns (backwards)", Text: straightChain(byColumns, -1)},

	// This catches a program that lists each cell's users, with room for fewer than 88.
	{Name: "a sheet with two cells that all the others name", Text: namedByAll()},
}

// largeNumbers has the contest's two numbers above 1000 in A1 and A2, and their sum in A3.
var largeNumbers = sheet{{number: 2222}, {number: 6666}, {terms: []int{0, 1}}}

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

// namedByAll has 1 in A1, 2 in A2, and A1+A2 in every other cell. One such number
// would not do: A1's list of users shows its overflow only by running into A2's.
func namedByAll() string {
	s := sheet{{number: 1}, {number: 2}}
	for i := 2; i < cells; i++ {
		s[i].terms = []int{0, 1}
	}
	return s.String()
}
