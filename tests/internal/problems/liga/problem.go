// Package liga holds what is needed to test solutions of Liga.
package liga

import (
	"time"

	"contest/tests/internal/problem"
)

// Problem is COCI 2006/07, contest 5, task 4.
var Problem = problem.Problem{
	Name:         "liga",
	SolveIfLegal: solveIfLegal,
	Shapes:       shapes,
	Limits:       problem.Limits{Time: 600 * time.Millisecond, MB: 32},
	Simplify:     simplify,
	Explain:      explain,
	Extras:       extras,
	TLECauses: []string{
		"Each of 1000 teams gets nested loops. One loop, over the wins, is enough.",
		"Formulas are repeated until no ? is left. Some rows are decided only by the bounds on games.",
		"Reading and printing 1000 rows is slow, as with Java's Scanner and printf.",
	},
}
