// Package cross holds what is needed to test solutions of Cross.
package cross

import (
	"time"

	"contest/tests/internal/problem"
)

// Problem is COCI 2008/09, contest 3, task 3.
var Problem = problem.Problem{
	Name:         "cross",
	SolveIfLegal: solveIfLegal,
	Shapes:       shapes,
	Limits:       problem.Limits{Time: 600 * time.Millisecond, MB: 32},
	Simplify:     simplify,
	Explain:      explain,
	Traps:        traps,
	TLECauses: []string{
		"The loop goes on after a pass that places nothing. The grid need not fill up.",
		"The program backtracks to solve the Sudoku, which the problem does not ask for.",
	},
}
