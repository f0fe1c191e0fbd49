package spreadsheet

import (
	"slices"

	"contest/tests/internal/problem"
)

// A draft builds a sheet a cell at a time. Each method returns what it added.
// Cells that are never added hold 0.
type draft struct {
	problem.Dice
	sheet sheet
	free  []int // the cells not added yet, in the order that they will be
	added []int
	value [cells]int // of the defined cells, to keep their sums within the bound
}

// drafted returns a Make function that builds a new draft. The cells are handed
// out in reading order, in reverse or shuffled, so references point every way.
func drafted(build func(*draft)) func(problem.Dice) string {
	return func(dice problem.Dice) string {
		d := &draft{Dice: dice, free: dice.Perm(cells)}
		if d.Coin() {
			slices.Sort(d.free)
			if d.Coin() {
				slices.Reverse(d.free)
			}
		}
		build(d)
		return d.sheet.String()
	}
}

func (d *draft) add(c cell) int {
	i := d.free[0]
	d.free = d.free[1:]
	d.added = append(d.added, i)
	d.sheet[i] = c
	return i
}

func (d *draft) number(n int) int {
	i := d.add(cell{number: n})
	d.value[i] = n
	return i
}

func (d *draft) numbers(count int) (added []int) {
	for len(added) < count {
		added = append(added, d.number(d.Edgy(0, maxNumber)))
	}
	return added
}

// sum adds a sum of defined cells, less any term that would break the bound.
func (d *draft) sum(terms ...int) int {
	var kept []int
	total := 0
	for _, term := range terms {
		if total+d.value[term] <= maxValue {
			kept = append(kept, term)
			total += d.value[term]
		}
	}
	i := d.add(cell{terms: d.some(kept, len(kept))})
	d.value[i] = total
	return i
}

// undefined adds a sum of the others and of a cell that is, or will be, undefined.
func (d *draft) undefined(cause int, others ...int) int {
	terms := append([]int{cause}, others...)
	return d.add(cell{terms: d.some(terms, len(terms))})
}

// cycle adds cells that name each other in a ring. Each may name inputs too.
func (d *draft) cycle(length int, inputs ...int) []int {
	ring := slices.Clone(d.free[:length])
	for k := range ring {
		d.undefined(ring[(k+1)%length], d.some(inputs, d.Edgy(0, maxTerms-1))...)
	}
	return ring
}

// exactly adds a cell with the given value, as a multiple of a smaller value
// plus a remainder. Terms must be distinct, so the multiple is made of copies.
func (d *draft) exactly(value int) int {
	if value <= maxNumber {
		return d.number(value)
	}
	factor := d.Between(2, 5)
	terms := []int{d.exactly(value / factor)}
	for len(terms) < factor {
		terms = append(terms, d.sum(terms[0]))
	}
	return d.sum(append(terms, d.number(value%factor))...)
}

// some returns up to count of the cells, shuffled.
func (d *draft) some(from []int, count int) (chosen []int) {
	for len(chosen) < min(count, len(from)) {
		if i := problem.Pick(d.Dice, from...); !slices.Contains(chosen, i) {
			chosen = append(chosen, i)
		}
	}
	return chosen
}

// latest returns up to count of the cells added last.
func (d *draft) latest(count int) []int { return d.added[max(0, len(d.added)-count):] }
