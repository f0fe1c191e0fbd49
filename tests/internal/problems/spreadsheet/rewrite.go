package spreadsheet

import "slices"

// only zeroes every cell but the kept ones.
func (s sheet) only(kept []int) (part sheet) {
	for _, i := range kept {
		part[i] = s[i]
	}
	return part
}

// regrown keeps a top cell and the undefined cells, and builds the numbers under
// them anew. A large value takes some thirty sums, and these are easy to read:
// each adds the two before it, until the last two add up to as much as before.
func (s sheet) regrown(top int) sheet {
	value, defined := s.values()
	var plain sheet
	var free []int
	var total int64
	for i, c := range s {
		if defined[i] && i != top {
			free = append(free, i)
			continue
		}
		for _, term := range c.terms {
			if defined[term] {
				total += value[term]
			} else {
				plain[i].terms = append(plain[i].terms, term)
			}
		}
	}

	var lastTwo []int
	var older, newer int64
	for _, i := range free {
		next := max(older+newer, maxNumber)
		if older+newer >= total || next > maxValue {
			break
		}
		if len(lastTwo) < 2 {
			plain[i] = cell{number: maxNumber}
			lastTwo = append(lastTwo, i)
		} else {
			plain[i] = cell{terms: lastTwo}
			lastTwo = []int{lastTwo[1], i}
		}
		older = newer
		newer = next
	}
	plain[top].terms = append(plain[top].terms, lastTwo...)
	return plain.packed()
}

// size counts the cell names in a sheet.
func (s sheet) size() (count int) {
	for _, c := range s {
		count += len(c.terms)
	}
	return count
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
