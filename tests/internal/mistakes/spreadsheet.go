package mistakes

import (
	"fmt"
	"strconv"
	"strings"
)

// A search evaluates a sheet's cells. A negative value means undefined.
type search struct {
	mistake mistake
	cells   []string
	memory  map[int]int
	onPath  map[int]bool
}

func spreadsheet(m mistake, cells []string) (output string) {
	s := search{mistake: m, cells: cells, memory: map[int]int{}}
	for cell := range cells {
		s.onPath = map[int]bool{}
		value := s.value(cell, 0)
		if value < 0 {
			output += "*"
		} else {
			output += unless(m == "prints-floats", strconv.Itoa(value), fmt.Sprintf("%.6g", float64(value)))
		}
		if cell%9 == 8 {
			output += "\n"
		} else {
			output += " "
		}
	}
	return output
}

func (s search) value(cell, depth int) int {
	mark := unless(s.mistake == "adds-minus-a-billion", -1, -1_000_000_000)
	if number, err := strconv.Atoi(s.cells[cell]); err == nil {
		return number
	}
	if s.onPath[cell] || depth >= unless(s.mistake == "shallow-search", 100, 64) {
		return mark
	}
	if value, ok := s.memory[cell]; ok {
		return value
	}

	s.onPath[cell] = true
	sum := 0
	undefined := false
	for i, term := range s.terms(cell) {
		spent := unless(s.mistake == "budget-of-100", 1, i+1) // one for each term so far
		value := s.value(term, depth+spent)
		sum += value
		undefined = undefined || value < 0
	}
	if s.mistake == "adds-minus-one" || s.mistake == "adds-minus-a-billion" {
		undefined = sum < 0
	}
	if undefined || s.mistake == "billion-is-infinity" && sum >= 1e9 {
		sum = mark
	}
	s.memory[cell] = sum
	s.onPath[cell] = s.mistake == "two-paths-are-a-cycle"
	return sum
}

func (s search) terms(cell int) (terms []int) {
	for i, name := range strings.Split(s.cells[cell], "+") {
		term := int(name[0]-'A')*9 + int(name[1]-'1')
		skipped := s.mistake == "nine-terms" && i == 9 || s.mistake == "skips-itself" && term == cell
		if !skipped {
			terms = append(terms, term)
		}
	}
	return terms
}
