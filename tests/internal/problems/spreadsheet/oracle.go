package spreadsheet

import (
	"fmt"
	"strconv"
)

const undefined = "*"

func solveIfLegal(input string) (string, error) {
	s, err := parse(input)
	if err != nil {
		return "", err
	}
	value, defined, err := s.values()
	if err != nil {
		return "", err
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
func (s sheet) values() (value [cells]int64, defined [cells]bool, err error) {
	for changed := true; changed; {
		changed = false
		for i, c := range s {
			sum := int64(c.number)
			ready := !defined[i]
			for _, term := range c.terms {
				sum += value[term]
				ready = ready && defined[term]
			}
			if !ready {
				continue
			}
			if sum > maxValue {
				return value, defined, inCell(i, fmt.Errorf("its value is %d (want at most %d)", sum, maxValue))
			}
			value[i] = sum
			defined[i] = true
			changed = true
		}
	}
	return value, defined, nil
}
