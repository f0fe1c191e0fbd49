// Package spreadsheet holds what is needed to test solutions of Spreadsheet.
package spreadsheet

import (
	"time"

	"contest/tests/internal/problem"
)

// Problem is CCC 2004 Senior 3.
var Problem = problem.Problem{
	Name:         "spreadsheet",
	SolveIfLegal: solveIfLegal,
	Shapes:       shapes,
	Limits:       problem.Limits{Time: time.Second, MB: 256},
	Simplify:     simplify,
	Explain:      explain,
	Traps:        traps,
	TLECauses: []string{
		"A cell is worked out anew for each path to it. Keep every result, 0 and * too.",
		"A cycle is not noticed, so a search or a sweep never ends.",
	},
}
