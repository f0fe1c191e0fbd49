package spreadsheet

import (
	"slices"

	"contest/tests/internal/problem"
)

// simplify first keeps only what a wrong cell depends on. Then it zeroes cells,
// shortens chains and sums, lowers numbers, and moves what is left towards A1.
func simplify(f problem.Failure) (all []problem.Candidate) {
	compared := compare(f)
	s := compared.sheet
	value, defined := s.values()
	var nonZero []int
	for i, c := range s {
		if !c.isZero() {
			nonZero = append(nonZero, i)
		}
	}
	put := func(c cell, places ...int) {
		all = append(all, func() string {
			changed := s
			for _, i := range places {
				changed[i] = c
			}
			return changed.String()
		})
	}

	for _, cone := range compared.smallestWrongCones() {
		part := s.only(cone)
		if plain := part.regrown(cone[0]); plain.size() < part.size() {
			all = append(all, plain.String)
		}
		all = append(all, part.String)
	}
	problem.Spans(len(nonZero), func(from, to int) { put(cell{}, nonZero[from:to]...) })
	for _, i := range nonZero {
		i := i
		terms := s[i].terms
		if len(terms) == 0 {
			continue
		}
		all = append(all, func() string { return s.without(i).String() })
		put(cell{number: 1}, i)
		if defined[i] {
			put(cell{number: int(min(value[i], maxNumber))}, i)
		}
		problem.Spans(len(terms), func(from, to int) { put(cell{terms: slices.Delete(slices.Clone(terms), from, to)}, i) })
	}
	for _, i := range nonZero {
		lower := problem.Below(min(s[i].number, maxNumber+1)) // all within the statement's bound
		for _, n := range append([]int{1}, lower...) {
			if n < s[i].number {
				put(cell{number: n}, i)
			}
		}
	}
	return append(all, func() string { return s.packed().String() })
}

// smallestWrongCones returns what a few wrong cells depend on, the least first.
func (c *comparison) smallestWrongCones() (cones [][]int) {
	for _, i := range c.wrongCells() {
		cones = append(cones, c.sheet.cone(i))
	}
	slices.SortStableFunc(cones, func(a, b []int) int { return len(a) - len(b) })
	return cones[:min(len(cones), 3)]
}
