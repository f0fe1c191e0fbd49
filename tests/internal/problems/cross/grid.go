package cross

import (
	"fmt"
	"strings"

	"contest/tests/internal/problem"
)

const (
	cells = 81
	empty = 0
)

// A grid holds the digits 1 to 9, or empty, row by row.
type grid [cells]byte

const symbols = ".123456789"

// clues lists the cells that hold a digit.
func (g *grid) clues() (filled []int) {
	for i, digit := range g {
		if digit != empty {
			filled = append(filled, i)
		}
	}
	return filled
}

// parse accepts only the statement's own form of a grid.
func parse(input string) (g grid, err error) {
	in := problem.NewReader(input)
	var rows []string
	for len(rows) < 9 {
		text, err := in.Next("9 rows")
		if err != nil {
			return g, err
		}
		for column, symbol := range text {
			if !strings.ContainsRune(symbols, symbol) {
				return g, in.Blame(fmt.Sprintf("column %d: %q is not a cell (want 1 to 9, or .)", column+1, symbol))
			}
		}
		if len(text) != 9 {
			return g, in.Blame(fmt.Sprintf("%d cell(s) (want 9)", len(text)))
		}
		rows = append(rows, text)
	}
	return sketch(strings.Join(rows, "/")), in.End("9 rows")
}

// sketch reads rows separated by slashes. What is left out is empty.
func sketch(rows string) (g grid) {
	for row, line := range strings.Split(rows, "/") {
		for column, symbol := range line {
			g[9*row+column] = byte(strings.IndexRune(symbols, symbol))
		}
	}
	return g
}

func (g grid) String() string {
	var b strings.Builder
	for i, digit := range g {
		b.WriteByte(symbols[digit])
		if i%9 == 8 {
			b.WriteByte('\n')
		}
	}
	return b.String()
}
