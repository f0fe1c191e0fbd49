package liga

import (
	"slices"

	"contest/tests/internal/problem"
)

// simplify removes teams, then simplifies the rows of those that stay.
func simplify(f problem.Failure) (all []problem.Candidate) {
	rows, _ := parse(f.Input)
	// If only the number of teams matters, rows of zeros fail too.
	all = append(all, func() string { return formatInput(make([]row, len(rows))) })
	problem.Spans(len(rows), func(from, to int) {
		all = append(all, func() string { return formatInput(slices.Delete(slices.Clone(rows), from, to)) })
	})
	for i := range rows {
		for _, r := range rows[i].simpler() {
			i := i
			r := r
			all = append(all, func() string { return formatInput(slices.Replace(slices.Clone(rows), i, i+1, r)) })
		}
	}
	return all
}

// simpler returns rows with fewer games, fewer points or fewer hidden fields.
// They are changed as whole records, so the equations still hold.
func (r row) simpler() (rows []row) {
	full, _ := r.search(maxGames)
	w := full[wins]
	d := full[draws]
	l := full[losses]
	pattern := 0
	for field, value := range r {
		if value == hidden {
			pattern |= 1 << field
		}
	}
	add := func(w, d, l int) { rows = append(rows, record(w, d, l).hide(pattern)) }
	for _, fewer := range problem.Below(w) {
		add(fewer, d, l)
		add(fewer, d, l+w-fewer) // the same games, for a row that needs the cap
	}
	for _, fewer := range problem.Below(d) {
		add(w, fewer, l)
		add(w, fewer, l+d-fewer)
	}
	for _, fewer := range problem.Below(l) {
		add(w, d, fewer)
	}
	for field, value := range r {
		if value == hidden {
			rows = append(rows, full.hide(pattern&^(1<<field)))
		}
	}
	return rows
}
