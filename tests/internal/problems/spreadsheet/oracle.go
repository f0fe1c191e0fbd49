package spreadsheet

import (
	"fmt"
	"strconv"
)

const (
	undefined = "*"
	ceiling   = 1e17 // where an illegal sheet's values stop, so that ten still fit int64
)

func solveIfLegal(input string) (string, error) {
	s, parseErr := parse(input) // reported last: a cell before it may be too large
	value, defined := s.values()
	for i := range s {
		switch {
		case value[i] == ceiling:
			return "", inCell(i, fmt.Sprintf("its value is 10^17 or more (want at most %d)", maxValue))
		case value[i] > maxValue:
			return "", inCell(i, fmt.Sprintf("its value is %d (want at most %d)", value[i], maxValue))
		}
	}
	if parseErr != nil {
		return "", parseErr
	}
	return table(func(i int) string {
		if !defined[i] {
			return undefined
		}
		return strconv.FormatInt(value[i], 10)
	}), nil
}

// values passes over the sheet again and again, giving a value to each cell
// whose terms all have one. A cell that never gets a value is undefined.
func (s sheet) values() (value [cells]int64, defined [cells]bool) {
	for changed := true; changed; {
		changed = false
		for i, c := range s {
			sum := int64(c.number)
			ready := !defined[i]
			for _, term := range c.terms {
				sum += value[term]
				ready = ready && defined[term]
			}
			if ready {
				value[i] = min(sum, ceiling)
				defined[i] = true
				changed = true
			}
		}
	}
	return value, defined
}
