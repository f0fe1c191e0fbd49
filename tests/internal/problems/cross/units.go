package cross

import (
	"fmt"
	"slices"
)

// boxes lists the cells of each box.
var boxes = func() (boxes [9][]int) {
	for i := 0; i < cells; i++ {
		boxes[boxOf(i)] = append(boxes[boxOf(i)], i)
	}
	return boxes
}()

// A line is a row or a column.
type line struct {
	name  string
	cells []int
}

// lines holds the nine rows, and then the nine columns.
var lines = func() (lines [18]line) {
	for n := 0; n < 9; n++ {
		lines[n].name = fmt.Sprint("row ", n+1)
		lines[9+n].name = fmt.Sprint("column ", n+1)
		for k := 0; k < 9; k++ {
			lines[n].cells = append(lines[n].cells, 9*n+k)
			lines[9+n].cells = append(lines[9+n].cells, 9*k+n)
		}
	}
	return lines
}()

// peers lists, for each cell, the others that share its row, column or box.
var peers = func() (peers [cells][]int) {
	for i := 0; i < cells; i++ {
		for j := 0; j < cells; j++ {
			if i != j && (i/9 == j/9 || i%9 == j%9 || boxOf(i) == boxOf(j)) {
				peers[i] = append(peers[i], j)
			}
		}
	}
	return peers
}()

func boxOf(i int) int {
	return i/27*3 + i%9/3
}

func linesThrough(i int) []line {
	return []line{lines[i/9], lines[9+i%9]}
}

// place names a cell.
func place(i int) string {
	return fmt.Sprintf("row %d, column %d", i/9+1, i%9+1)
}

func boxName(box int) string {
	names := [9]string{
		"top left", "top middle", "top right",
		"middle left", "centre", "middle right",
		"bottom left", "bottom middle", "bottom right",
	}
	return "the " + names[box] + " box"
}

// sharedUnit names a row, column or box that two peers have in common.
func sharedUnit(i, j int) string {
	for _, l := range linesThrough(i) {
		if slices.Contains(l.cells, j) {
			return l.name
		}
	}
	return boxName(boxOf(i))
}
