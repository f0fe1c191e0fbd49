package spreadsheet

import (
	"slices"

	"contest/tests/internal/problem"
)

// simplify zeroes cells, shortens chains and sums, lowers numbers, and at last
// moves what is left towards A1.
func simplify(f problem.Failure) (all []problem.Candidate) {
	s, _ := parse(f.Input)
	value, defined, _ := s.values()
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
		for _, n := range append([]int{1}, problem.Below(s[i].number)...) {
			if n < s[i].number {
				put(cell{number: n}, i)
			}
		}
	}
	return append(all, func() string { return s.packed().String() })
}

func (c cell) isZero() bool { return c.number == 0 && len(c.terms) == 0 }

// without zeroes a sum, and has the cells that named it name its terms instead.
func (s sheet) without(gone int) sheet {
	inherited := s[gone].terms
	s[gone] = cell{}
	for i, c := range s {
		if at := slices.Index(c.terms, gone); at >= 0 {
			s[i].terms = slices.Delete(slices.Clone(c.terms), at, at+1)
			for _, term := range inherited {
				if term != gone && !slices.Contains(s[i].terms, term) {
					s[i].terms = append(s[i].terms, term)
				}
			}
		}
	}
	return s
}

// packed closes the gaps between the cells in use, and keeps their order.
func (s sheet) packed() (packed sheet) {
	var used []int
	for i, c := range s {
		if !c.isZero() {
			used = append(used, i)
			used = append(used, c.terms...)
		}
	}
	slices.Sort(used)
	used = slices.Compact(used)
	for to, from := range used {
		packed[to].number = s[from].number
		for _, term := range s[from].terms {
			packed[to].terms = append(packed[to].terms, slices.Index(used, term))
		}
	}
	return packed
}
