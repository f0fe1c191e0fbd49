package cross

import "contest/tests/internal/problem"

// solved returns a random complete Sudoku.
func solved(d problem.Dice) (g grid) {
	var fill func(i int) bool
	fill = func(i int) bool {
		if i == cells {
			return true
		}
		first := d.Intn(9)
		for k := 0; k < 9; k++ {
			g[i] = byte((first+k)%9 + 1)
			if !g.sees(i, g[i]) && fill(i+1) {
				return true
			}
		}
		g[i] = empty
		return false
	}
	fill(0)
	return disguise(d, g)
}

// keep empties all but count random cells.
func keep(d problem.Dice, g grid, count int) grid {
	for _, i := range d.Perm(cells)[count:] {
		g[i] = empty
	}
	return g
}

// scatter tries count times to add a random clue that repeats no digit.
func scatter(d problem.Dice, g grid, count int) grid {
	for ; count > 0; count-- {
		i := d.Intn(cells)
		digit := byte(d.Between(1, 9))
		if g[i] == empty && !g.sees(i, digit) {
			g[i] = digit
		}
	}
	return g
}

// disguise renames the digits, and shuffles rows and columns in the ways that
// keep boxes whole. Every rule of Sudoku says the same of the result.
func disguise(d problem.Dice, g grid) (moved grid) {
	lines := func() (order []int) {
		for _, band := range d.Perm(3) {
			for _, line := range d.Perm(3) {
				order = append(order, 3*band+line)
			}
		}
		return order
	}
	rows := lines()
	columns := lines()
	digits := d.Perm(9)
	for _, i := range g.clues() {
		moved[9*rows[i/9]+columns[i%9]] = byte(digits[g[i]-1] + 1)
	}
	return moved
}

// transpose turns rows into columns.
func transpose(g grid) (turned grid) {
	for i, digit := range g {
		turned[i%9*9+i/9] = digit
	}
	return turned
}
