package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"contest/tests/internal/mistakes"
	"contest/tests/internal/problems"
	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/spreadsheet"
	"contest/tests/internal/testkit"
)

// sizeOf counts what shrinking is meant to reduce.
var sizeOf = map[string]func(input string) int{
	"cross": func(input string) int { return 81 - strings.Count(input, ".") },
	"liga":  func(input string) int { return strings.Count(input, "\n") - 1 },
	"spreadsheet": func(input string) int {
		return len(regexp.MustCompile(`[A-J1-9]\S*`).FindAllString(input, -1))
	},
}

// withMistake returns a script that solves a problem with the named mistake.
func withMistake(problem, name string) func(*call) {
	return func(c *call) {
		output, err := mistakes.Solve(problem, name, c.input)
		c.Stdout = output
		c.hangIf(err == mistakes.ErrHang)
		c.crashIf(err == mistakes.ErrCrash)
	}
}

// TestMistakesAreCaught makes a default run against each mistake.
func TestMistakesAreCaught(t *testing.T) {
	testkit.Slow(t)
	for _, p := range problems.All {
		for _, m := range mistakes.All {
			if m.Problem != p.Name {
				continue
			}
			t.Run(p.Name+"/"+m.Name, func(t *testing.T) {
				tester := scripted(t, p, settings{cases: 2000}, withMistake(p.Name, m.Name))
				tester.cores = 2
				_, input := checkRun(t, tester, `(?m)^  `+m.Fault+`$`)
				if size := sizeOf[p.Name](input); size > m.Most {
					t.Errorf("shrunk to size %d, want at most %d:\n%s", size, m.Most, input)
				}
			})
		}
	}
}

func TestATableOfNumbersUpTo1000IsCaught(t *testing.T) {
	tester := scripted(t, spreadsheet.Problem, settings{cases: 100}, func(c *call) {
		for _, cell := range strings.Fields(c.input) {
			number, err := strconv.Atoi(cell)
			c.crashIf(err == nil && number > 1000)
		}
	})
	_, input := checkRun(t, tester, `\nspreadsheet: RE on a sheet with numbers above 1000, as in the contest's own tests\n`)
	testkit.Equal(t, testkit.SheetOf("6666"), input)
}

// TestTheSolversPassWithoutAMistake shows that the mistakes are what gets caught.
func TestTheSolversPassWithoutAMistake(t *testing.T) {
	testkit.Slow(t)
	for _, p := range problems.All {
		if len(mistakes.Names(p.Name)) > 0 {
			tester := scripted(t, p, settings{cases: 3 * len(p.Shapes)}, withMistake(p.Name, "none"))
			checkRun(t, tester, `^\w+: \d+ cases passed.*\n  at worst.*\n$`)
		}
	}
}

func TestTheNumberOfCoresChangesNoResult(t *testing.T) {
	dir := t.TempDir()
	var reports []string
	for _, cores := range []int{1, 7} {
		tester := scripted(t, cross.Problem, settings{cases: 2000}, withMistake("cross", "fills-lone-candidate"))
		tester.dir = dir
		tester.cores = cores
		report, _ := checkRun(t, tester, `^cross: WA`) // the second run must save no second case
		reports = append(reports, regexp.MustCompile(` after .*`).ReplaceAllString(report, ""))
	}
	testkit.Equal(t, reports[0], reports[1])
}
