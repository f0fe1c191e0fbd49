package spreadsheet

import "slices"

// cone returns a cell and all that it depends on, the nearest first.
func (s *sheet) cone(from int) []int {
	reached := []int{from}
	var isReached [cells]bool
	isReached[from] = true
	for next := 0; next < len(reached); next++ {
		for _, term := range s[reached[next]].terms {
			if !isReached[term] {
				isReached[term] = true
				reached = append(reached, term)
			}
		}
	}
	return reached
}

// route returns a shortest way from one cell to another, in one step or more,
// with both of its ends. It returns nil if there is none.
func (s *sheet) route(from, to int) []int {
	var ways [cells][]int
	ways[from] = []int{from}
	for _, i := range s.cone(from) {
		for _, term := range s[i].terms {
			if term == to {
				return append(ways[i], term)
			}
			if ways[term] == nil {
				ways[term] = append(slices.Clone(ways[i]), term)
			}
		}
	}
	return nil
}

// routeToCycle returns the way from a cell to the nearest cell that is on a
// cycle, and the way around. It returns neither for a defined cell.
func (s *sheet) routeToCycle(from int) (path, cycle []int) {
	for _, i := range s.cone(from) {
		cycle = s.route(i, i)
		if cycle == nil {
			continue
		}
		if i == from {
			return []int{from}, cycle
		}
		return s.route(from, i), cycle
	}
	return nil, nil
}

// mostNamed returns the cell that the sums in a cell's cone name most often.
func (s *sheet) mostNamed(from int) (most, times int) {
	var named [cells]int
	for _, i := range s.cone(from) {
		for _, term := range s[i].terms {
			named[term]++
		}
	}
	times = slices.Max(named[:])
	return slices.Index(named[:], times), times
}
