// Package mistakes solves each problem with one mistake of the kind that people
// make. The stress tester must catch every one, and the generated sets all but
// budget-of-100, which takes one of the problem's traps.
package mistakes

import (
	"errors"
	"strings"
)

// All lists the mistakes, with what the stress tester must report of each.
var All = []struct {
	Problem, Name string
	Fault         string // a pattern for the line that gives the verdict
	Most          int    // clues, teams or non-zero cells in the shrunk case
}{
	{"cross", "misses-box-repeat", `WA: got a grid, want ERROR: the 1 in row \d, column \d is repeated`, 2},
	{"cross", "misses-late-dead-end", `WA: got a grid, want ERROR: the box .* has no cell left for \d`, 18},
	{"cross", "hatches-rows-too", `WA: row \d, column \d: got \d, want \.`, 8},
	{"cross", "fills-lone-candidate", `WA: row \d, column \d: got \d, want \.`, 8},
	{"cross", "objects-to-dead-cell", `WA: got ERROR, want a grid`, 9},
	{"cross", "twenty-sweeps", `WA: row \d, column \d: got \., want \d`, 23},
	{"liga", "no-cap", `WA: team 1, games: got \d+, want \d+`, 1},
	{"liga", "cap-of-99", `WA: team 1: got "no completion", want "100 .*"`, 1},
	{"liga", "hangs-on-298", `TLE: still running after 2 s, .*`, 1},
	{"liga", "under-100-wins", `WA: team 1: got "no completion", want "100 100 0 0 300"`, 1},
	{"liga", "two-draws-at-most", `WA: team 1: got "no completion", want "3 0 3 0 3"`, 1},
	{"liga", "zero-means-unknown", `WA: team 1, \w+: got \d+, want \d+`, 1},
	{"liga", "points-in-a-byte", `WA: team 1, points: got \d, want 25\d`, 1},
	{"liga", "room-for-999", `RE: exit status 2`, 1000},
	{"spreadsheet", "two-paths-are-a-cycle", `WA: cell A\d: got \*, want 0`, 3},
	{"spreadsheet", "nine-terms", `WA: cell [AB]\d: got 0, want [1*]`, 2},
	{"spreadsheet", "skips-itself", `WA: cell A1: got 0, want \*`, 1},
	{"spreadsheet", "adds-minus-one", `WA: cell A\d: got 0, want \*`, 3},
	{"spreadsheet", "adds-minus-a-billion", `WA: cell \w\d: got \d+, want \*`, 31},
	{"spreadsheet", "prints-floats", `WA: cell \w\d: got 1\S*e\+06, want 1\d{6}`, 17},
	{"spreadsheet", "billion-is-infinity", `WA: cell \w\d: got \*, want 1000000000`, 62},
	{"spreadsheet", "shallow-search", `WA: cell \w\d: got \*, want \d+`, 66},
	{"spreadsheet", "budget-of-100", `WA: cell \w\d: got \*, want \d+`, 20},
}

type mistake string

var solvers = map[string]func(m mistake, tokens []string) string{"cross": cross, "liga": liga, "spreadsheet": spreadsheet}

// Names lists a problem's mistakes, if it has any here.
func Names(problem string) (names []string) {
	for _, m := range All {
		if m.Problem == problem {
			names = append(names, m.Name)
		}
	}
	return names
}

// The ways in which a mistake keeps a solution from answering.
var (
	ErrHang  = errors.New("the solution would never end")
	ErrCrash = errors.New("index out of range")
)

// Solve answers a legal input with the named mistake, or rightly for "none".
func Solve(problem, name, input string) (string, error) {
	switch {
	case name == "hangs-on-298" && strings.Contains(input, "? ? ? ? 298"):
		return "", ErrHang
	case name == "room-for-999" && len(strings.Fields(input)) > 1+5*999:
		return "", ErrCrash
	}
	return solvers[problem](mistake(name), strings.Fields(input)), nil
}

// unless returns the right value, unless the mistake is being made.
func unless[T any](mistaken bool, right, wrong T) T {
	if mistaken {
		return wrong
	}
	return right
}
