// Package catalog lists the problems.
package catalog

import (
	"contest/tests/internal/cross"
	"contest/tests/internal/liga"
	"contest/tests/internal/problem"
	"contest/tests/internal/spreadsheet"
)

// Problems holds every problem, in alphabetical order.
var Problems = []problem.Problem{cross.Problem, liga.Problem, spreadsheet.Problem}
