package mistakes

import "strings"

// A grid holds its 81 characters row by row.
type grid []byte

// A unit gives the number of a cell's row, column or box.
type unit func(cell int) int

func row(cell int) int    { return cell / 9 }
func column(cell int) int { return cell % 9 }
func box(cell int) int    { return cell/27*3 + cell%9/3 }

func cross(m mistake, rows []string) string {
	g := grid(strings.Join(rows, ""))
	if g.hasRepeat(m) || !g.hatch(m) {
		return "ERROR\n"
	}
	output := ""
	for cell := range g {
		digits := g.digitsFor(cell)
		if m == "objects-to-dead-cell" && g[cell] == '.' && len(digits) == 0 {
			return "ERROR\n"
		}
		if m == "fills-lone-candidate" && len(digits) == 1 {
			g[cell] = digits[0]
		}
		output += string(g[cell])
		if column(cell) == 8 {
			output += "\n"
		}
	}
	return output
}

func (g grid) hasRepeat(m mistake) bool {
	for cell, digit := range g {
		inLine := g.sees(row, cell, digit) || g.sees(column, cell, digit)
		inBox := g.sees(box, cell, digit) && m != "misses-box-repeat"
		if digit != '.' && (inLine || inBox) {
			return true
		}
	}
	return false
}

// hatch reports false at a dead end.
func (g grid) hatch(m mistake) bool {
	for sweep := 0; sweep < unless(m == "twenty-sweeps", 99, 20); sweep++ {
		before := string(g)
		heedsDeadEnds := sweep == 0 || m != "misses-late-dead-end"
		for digit := byte('1'); digit <= '9'; digit++ {
			for n := 0; n < 9; n++ {
				cells, present := g.cellsFor(box, n, digit)
				if !present && len(cells) == 0 && heedsDeadEnds {
					return false
				}
				if m == "hatches-rows-too" && len(cells) != 1 {
					cells, _ = g.cellsFor(row, n, digit)
				}
				if len(cells) == 1 {
					g[cells[0]] = digit
				}
			}
		}
		if string(g) == before {
			break
		}
	}
	return true
}

// sees reports whether another cell of the same unit holds the digit.
func (g grid) sees(of unit, cell int, digit byte) bool {
	for other := range g {
		if g[other] == digit && other != cell && of(other) == of(cell) {
			return true
		}
	}
	return false
}

func (g grid) fits(cell int, digit byte) bool {
	return g[cell] == '.' && !g.sees(row, cell, digit) && !g.sees(column, cell, digit) && !g.sees(box, cell, digit)
}

// cellsFor lists where a digit fits in unit n, and says if it is there already.
func (g grid) cellsFor(of unit, n int, digit byte) (cells []int, present bool) {
	for cell := range g {
		if of(cell) != n {
			continue
		}
		if g[cell] == digit {
			present = true
		}
		if g.fits(cell, digit) {
			cells = append(cells, cell)
		}
	}
	return cells, present
}

func (g grid) digitsFor(cell int) (digits []byte) {
	for digit := byte('1'); digit <= '9'; digit++ {
		if g.fits(cell, digit) {
			digits = append(digits, digit)
		}
	}
	return digits
}
