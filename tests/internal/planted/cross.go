package main

import "strings"

func cross(rows []string) string {
	grid := []byte(strings.Join(rows, ""))
	row := func(i int) int { return i / 9 }
	column := func(i int) int { return i % 9 }
	box := func(i int) int { return i/27*3 + i%9/3 }
	holds := func(unit func(int) int, i int, digit byte) bool {
		for j, c := range grid {
			if c == digit && j != i && unit(j) == unit(i) {
				return true
			}
		}
		return false
	}
	fits := func(i int, digit byte) bool {
		return grid[i] == '.' && !holds(row, i, digit) && !holds(column, i, digit) && !holds(box, i, digit)
	}
	places := func(unit func(int) int, n int, digit byte) (cells []int, present bool) {
		for i, c := range grid {
			if unit(i) == n {
				if present = present || c == digit; fits(i, digit) {
					cells = append(cells, i)
				}
			}
		}
		return cells, present
	}

	for i, c := range grid {
		if c != '.' && (holds(row, i, c) || holds(column, i, c) || holds(box, i, c) && mistake != "misses-box-repeat") {
			return "ERROR\n"
		}
	}
	for sweep, before := 0, ""; before != string(grid) && sweep < unless("twenty-sweeps", 99, 20); sweep++ {
		before = string(grid)
		for k := 0; k < 81; k++ {
			digit, n := byte('1'+k/9), k%9
			cells, present := places(box, n, digit)
			if !present && len(cells) == 0 && (sweep == 0 || mistake != "misses-late-dead-end") {
				return "ERROR\n"
			}
			if mistake == "hatches-rows-too" && len(cells) != 1 {
				cells, _ = places(row, n, digit)
			}
			if len(cells) == 1 {
				grid[cells[0]] = digit
			}
		}
	}

	output := ""
	for i := range grid {
		var digits []byte
		for digit := byte('1'); digit <= '9'; digit++ {
			if fits(i, digit) {
				digits = append(digits, digit)
			}
		}
		if mistake == "objects-to-dead-cell" && grid[i] == '.' && len(digits) == 0 {
			return "ERROR\n"
		}
		if mistake == "fills-lone-candidate" && len(digits) == 1 {
			grid[i] = digits[0]
		}
		if output += string(grid[i]); column(i) == 8 {
			output += "\n"
		}
	}
	return output
}
