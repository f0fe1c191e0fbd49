package spreadsheet

import "contest/tests/internal/problem"

var shapes = []problem.Shape{
	{Name: "numbers", Make: drafted(func(d *draft) { d.numbers(d.Scaled(0, cells)) })},
	{Name: "references", Make: drafted(func(d *draft) {
		for _, i := range d.numbers(d.Scaled(1, cells/2)) {
			d.sum(i)
		}
	})},
	{Name: "self-reference", Make: drafted(func(d *draft) { d.cycle(1, d.numbers(d.Scaled(0, maxTerms))...) })},
	{Name: "short-cycle", Make: drafted(func(d *draft) { d.cycle(d.Scaled(2, 6)) })},
	{Name: "diamond", Make: drafted(func(d *draft) {
		top := d.number(d.Edgy(0, maxNumber))
		for n := d.Scaled(1, 10); n > 0; n-- {
			top = d.sum(d.sum(top), d.sum(top))
		}
	})},
	{Name: "ten-terms", Make: drafted(func(d *draft) { d.sum(d.numbers(maxTerms)...) })},
	{Name: "depends-on-cycle", Make: drafted(func(d *draft) {
		numbers := d.numbers(d.Scaled(0, maxTerms))
		causes := d.cycle(d.Between(1, 3))
		for n := d.Scaled(1, 30); n > 0; n-- {
			others := d.some(numbers, d.Edgy(0, maxTerms-1))
			causes = append(causes, d.undefined(problem.Pick(d.Dice, causes...), others...))
		}
	})},
	{Name: "feeds-cycle", Make: drafted(func(d *draft) {
		inputs := sums(d, d.Scaled(2, 30))
		for n := d.Scaled(1, 5); n > 0; n-- {
			d.cycle(d.Between(1, 4), inputs...)
			d.sum(d.some(inputs, 2)...)
		}
	})},
	{Name: "random-sums", Make: drafted(func(d *draft) { sums(d, d.Scaled(3, cells)) })},
	{Name: "random-references", Make: drafted(func(d *draft) {
		// Any cell may name any other. Even the densest sheet of this many
		// sums stays within the bound, since each at most doubles the total.
		d.numbers(d.Between(1, 3))
		count := d.Scaled(2, 18)
		pool := append(d.some(d.added, 3), d.free[:count]...)
		for ; count > 0; count-- {
			d.add(cell{terms: d.some(pool, problem.Pick(d.Dice, 1, 1, 2, 3))})
		}
	})},
	{Name: "exact-value", Extremes: []string{drafted(roundValues)(problem.NewDice(1, 1))}, Make: drafted(func(d *draft) {
		// Values that a solution might use as a mark, or lose digits from.
		marks := []int{'*', 1001, 9999, 99_999, 1_000_000, 9_999_999, 100_000_000, 987_654_321, 999_999_999}
		power := 1<<d.Between(7, 29) + d.Between(-1, 1)
		d.sum(d.exactly(problem.Pick(d.Dice, problem.Pick(d.Dice, marks...), power, d.Between(0, maxValue))))
	})},
	{Name: "one-billion", Make: drafted(func(d *draft) {
		billion := d.exactly(maxValue)
		zero := d.number(0)
		for n := d.Edgy(0, len(d.free)); n > 0; n-- {
			d.sum(billion, zero)
		}
	})},
	{Name: "undefined-with-huge-terms", Make: drafted(func(d *draft) {
		huge := []int{d.exactly(d.Edgy(maxValue/2, maxValue))}
		for len(huge) < maxTerms-1 {
			huge = append(huge, d.sum(huge[0]))
		}
		d.undefined(d.cycle(1, huge...)[0], huge...)
		if d.Coin() {
			ladder(d)
		}
	})},
	{Name: "all-thousands", Make: drafted(func(d *draft) {
		for len(d.free) > 0 {
			d.number(maxNumber)
		}
	})},
	{Name: "long-chain", Extremes: []string{straightChain(byRows, +1), straightChain(byRows, -1)}, Make: drafted(func(d *draft) {
		last := d.number(d.Edgy(1, maxNumber))
		for len(d.free) > 0 {
			last = d.sum(last)
		}
	})},
	{Name: "long-cycle", Make: drafted(func(d *draft) { d.cycle(cells) })},
	{Name: "long-chain-to-cycle", Make: drafted(func(d *draft) {
		last := d.cycle(d.Between(1, 2))[0]
		for len(d.free) > 0 {
			last = d.undefined(last)
		}
	})},
	{Name: "shared-zeros", Heavy: true, Make: drafted(func(d *draft) {
		d.number(0)
		ladder(d)
	})},
	{Name: "shared-undefined", Heavy: true, Make: drafted(func(d *draft) {
		d.cycle(1)
		ladder(d)
	})},
	{Name: "longest-input", Heavy: true, Make: drafted(func(d *draft) {
		for len(d.free) > 0 {
			d.add(cell{terms: d.Perm(cells)[:maxTerms]})
		}
	})},
	{Name: "large-values", Heavy: true, Make: drafted(func(d *draft) {
		d.numbers(maxTerms)
		for len(d.free) > 0 {
			d.sum(d.some(d.latest(2*maxTerms), maxTerms)...)
		}
	})},
}

// sums adds count defined cells: numbers, then sums of the cells before them.
func sums(d *draft, count int) []int {
	added := d.numbers(d.Between(1, (count+1)/2))
	for len(added) < count {
		added = append(added, d.sum(d.some(added, d.Edgy(1, maxTerms))...))
	}
	return added
}

// roundValues adds 42, which is the code of *, and 1001, and each power of ten
// from 1000 up to the bound, with the number before it.
func roundValues(d *draft) {
	d.sum(d.number('*'))
	one := d.number(1)
	nines := d.number(999)
	power := d.sum(nines, one)
	d.sum(power, one)
	for d.value[power] < maxValue {
		ones := []int{power, d.sum(power), d.sum(power)}
		threes := []int{d.sum(ones...), d.sum(ones...)}
		nines = d.sum(nines, ones[0], ones[1], ones[2], threes[0], threes[1])
		power = d.sum(nines, one)
	}
}

// byRows returns cell number k, counted from 0, in the order A1, A2, ..., J9.
func byRows(k int) int { return k }

// byColumns returns cell number k, counted from 0, in the order A1, B1, ..., J9.
func byColumns(k int) int {
	row := k % height
	column := k / height
	return row*width + column
}

// straightChain has each cell name the next one in an order, or the one before.
// A search or a sweep in that order meets its worst case in one of the two.
func straightChain(order func(k int) int, step int) string {
	var s sheet
	for k := 0; k < cells; k++ {
		i := order(k)
		if next := k + step; 0 <= next && next < cells {
			s[i].terms = []int{order(next)}
		} else {
			s[i].number = maxNumber
		}
	}
	return s.String()
}

// ladder fills the sheet with sums of the ten cells before each. The number of
// paths through it nearly doubles with every cell.
func ladder(d *draft) {
	for len(d.free) > 0 {
		d.add(cell{terms: d.some(d.latest(maxTerms), maxTerms)})
	}
}
