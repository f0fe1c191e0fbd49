package testkit

import (
	"fmt"
	"strconv"
	"strings"
)

// Lines joins its arguments into a text, with LF after each.
func Lines(each ...string) string {
	return strings.Join(each, "\n") + "\n"
}

// Grid lays out Cross rows separated by slashes. What is left out is empty.
func Grid(sketch string) string {
	rows := strings.Split(sketch+"////////", "/")[:9]
	for i, row := range rows {
		rows[i] = (row + ".........")[:9]
	}
	return Lines(rows...)
}

// League puts the number of teams above Liga rows.
func League(rows ...string) string {
	return strconv.Itoa(len(rows)) + "\n" + Lines(rows...)
}

// Sheet lays out 90 Spreadsheet cells, which are 0 after the ones given.
func Sheet(given ...string) string {
	cells := strings.Fields(strings.Repeat("0 ", 90))
	copy(cells, given)
	var rows []string
	for first := 0; first < len(cells); first += 9 {
		rows = append(rows, strings.Join(cells[first:first+9], " "))
	}
	return Lines(rows...)
}

// SheetOf lays out a sheet whose first cells are given in one text, with spaces between.
func SheetOf(cells string) string {
	return Sheet(strings.Fields(cells)...)
}

// CellName names a Spreadsheet cell by its place, counted from 0.
func CellName(i int) string {
	return fmt.Sprintf("%c%d", 'A'+i/9, 1+i%9)
}
