// Package problems lists the problems.
package problems

import (
	"contest/tests/internal/problem"
	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/problems/spreadsheet"
)

// All holds every problem, in alphabetical order.
var All = []problem.Problem{cross.Problem, liga.Problem, spreadsheet.Problem}
