package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/testkit"
)

// onCase returns a tester with two cores, for a program that follows the script on
// one case, counted from 1, and is right on the others.
func onCase(t *testing.T, number, cases int, script func(*call)) *tester {
	_, input := liga.Problem.Case(1, number-1)
	tester := scripted(t, liga.Problem, settings{cases: cases}, func(c *call) {
		if c.input == input {
			script(c)
		}
	})
	tester.cores = 2
	return tester
}

func TestTheRunsBeforeAnExcuse(t *testing.T) {
	const (
		excused  = `^liga: case \d+ .* failed once \(RE\), but passes alone; going on one case at a time\n`
		twice    = `^liga: case \d+ .* failed twice \(RE, then TLE\), but passes alone; going on one case at a time\n`
		oneStall = `^liga: case \d+ .* failed once \(TLE\), but passes alone; going on\n`
	)
	tests := []struct {
		name           string
		number         int
		each           time.Duration // what a run takes
		crashes, hangs []int         // among the case's runs; the first is beside other cases
		runsAlone      int
		report         string // a pattern
	}{
		{"ten for each case that had passed", 70, time.Millisecond, []int{1}, nil, 690, excused},
		{"twenty, if few cases had passed", 2, time.Millisecond, []int{1}, nil, 20, excused},
		{"no more than fit in 10 s", 70, 100 * time.Millisecond, []int{1}, nil, 100, excused},
		{"fewer for a slow program", 1, time.Second, []int{1}, nil, 3, excused},
		{"a stall needs only twenty", 70, time.Millisecond, nil, []int{1}, 20, oneStall},
		{"a failure ends them", 70, time.Millisecond, []int{1, 301}, nil, 300, `^liga: RE on case 70 .*\n  failed 1 of 300 runs alone`},
		{"the last one counts", 70, time.Millisecond, []int{1, 691}, nil, 690, `^liga: RE on case 70 .*\n  failed 1 of 690 runs alone`},
		{"an early stall does not end them", 70, time.Millisecond, []int{1}, []int{5}, 690, twice},
		{"nor does a late one", 70, time.Millisecond, []int{1}, []int{301}, 690, twice},
		{"two stalls do", 70, time.Millisecond, []int{1}, []int{5, 301}, 300, `^liga: TLE on case 70 .*\n  failed 2 of 300 runs alone`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			runs := 0
			tester := onCase(t, test.number, 80, func(c *call) {
				c.Used.Wall = test.each
				c.crashIf(slices.Contains(test.crashes, c.repeat))
				c.hangIf(slices.Contains(test.hangs, c.repeat))
				isMeasured := c.limits.PeakKiB > 0
				if !isMeasured {
					runs++
				}
			})
			checkRun(t, tester, test.report)
			testkit.Equal(t, test.runsAlone, runs-1)
		})
	}
}

func TestAnExcuseEndsInAWarning(t *testing.T) {
	tests := []struct {
		verdict       string
		fail          func(*call)
		fault, stderr string // patterns
	}{
		{"RE", func(c *call) { c.Status = 3 }, `exit status 3`, `    a\n    b\n    c\n    d\n    e\n    f\n    g\n    h\n    i`},
		{"WA", func(c *call) { c.Stdout = "" }, `.*`, `    a\n    b\n    c\n    \[3 more\]\n    g\n    h\n    i`},
	}
	for _, test := range tests {
		t.Run(test.verdict, func(t *testing.T) {
			tester := onCase(t, 70, 80, func(c *call) {
				if c.repeat == 1 {
					test.fail(c)
					c.Stderr = testkit.Lines(strings.Fields("a b c d e f g h i")...)
				}
			})
			checkRun(t, tester, withinLimits+testkit.Lines(
				`  warning: `+test.verdict+` on case 70 \(shape \S+\) was excused; the program may use a scratch file, or fail now and then`,
				`  `+test.verdict+`: `+test.fault,
				`  standard error:`,
				test.stderr,
			)+"$")
		})
	}
}

func TestAFailureReplacesTheWarning(t *testing.T) {
	_, early := liga.Problem.Case(1, 29)
	_, late := liga.Problem.Case(1, 69)
	tester := scripted(t, liga.Problem, settings{cases: 80}, func(c *call) {
		c.crashIf(c.input == early && c.repeat == 1)
		c.crashIf(c.input == late)
	})
	tester.cores = 2
	checkRun(t, tester, `^liga: case 30 .* passes alone.*\nliga: RE on case 70 (?s:.*)\n  judge: .*\n$`)
}

// TestACaseThatRanAloneIsNotExcused has rounds of just one case. It uses Cross,
// because Liga's case 101 repeats an earlier input.
func TestACaseThatRanAloneIsNotExcused(t *testing.T) {
	for _, cases := range []int{1, firstCases + 1} {
		_, last := cross.Problem.Case(1, cases-1)
		tester := scripted(t, cross.Problem, settings{cases: cases}, func(c *call) { c.crashIf(c.input == last && c.repeat == 1) })
		tester.cores = 2
		checkRun(t, tester, fmt.Sprintf(`^cross: RE on case %d .*\n  failed 1 of 20 runs alone`, cases))
	}
}

func TestTheCounterShowsTheRunsBeforeAnExcuse(t *testing.T) {
	tester := onCase(t, 70, 80, func(c *call) { c.crashIf(c.repeat == 1 || c.repeat == 301) })
	_, err := tester.search(context.Background(), 80)
	testkit.Must(t, err)
	testkit.Equal(t, "liga: 299 of 690 runs to confirm a failure", tester.progress.line)
}
