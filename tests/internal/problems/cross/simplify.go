package cross

import (
	"slices"

	"contest/tests/internal/problem"
)

// simplify removes clues, then renames digits to smaller ones that are not in use.
func simplify(f problem.Failure) (all []problem.Candidate) {
	g, _ := parse(f.Input)
	clues := g.clues()
	problem.Spans(len(clues), func(from, to int) {
		all = append(all, func() string {
			fewer := g
			for _, i := range clues[from:to] {
				fewer[i] = empty
			}
			return fewer.String()
		})
	})
	unused := byte(1)
	for slices.Contains(g[:], unused) {
		unused++
	}
	for digit := byte(9); digit > unused; digit-- {
		renamed := g
		for _, i := range clues {
			if g[i] == digit {
				renamed[i] = unused
			}
		}
		all = append(all, renamed.String)
	}
	return all
}
