package main

import (
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/testkit"
)

func TestEveryKindOfFixedInputIsTried(t *testing.T) {
	const row = "0 0 0 0 0"
	p := liga.Problem
	p.Shapes = []problem.Shape{
		{Name: "small", Make: p.Shapes[0].Make, Extremes: []string{testkit.League(row, row)}},
		{Name: "big", Make: func(problem.Dice) string { return testkit.League(row, row, row) }, Heavy: true},
	}
	p.Traps = []problem.Input{{Name: "a trap", Text: testkit.League(row, row, row, row)}}
	for teams, name := range map[int]string{2: `an extreme input \(shape small\)`, 3: `a heavy input \(shape big\)`, 4: "a trap"} {
		tester := scripted(t, p, settings{cases: 1}, func(c *call) { c.crashIf(c.teams == teams) })
		checkRun(t, tester, `^liga: 1 cases passed.*\nliga: RE on `+name+`\n`)
	}
}

func TestALongRunBeginsWithAShortOne(t *testing.T) {
	long := settings{cases: 150}
	heavy := liga.Problem.FixedInputs()[0].Text
	_, late := liga.Problem.Case(1, 119)
	onLate := func(used judge.Usage) func(*call) {
		return func(c *call) {
			if c.input == late {
				c.Used = c.Used.Max(used)
			}
		}
	}
	checkScenarios(t, []scenario{
		{"the first cases come first", long, func(c *call) { c.crashIf(c.number == 100) }, `^liga: RE on case 100 `, anyInput},
		{"the fixed inputs come next", long, func(c *call) { c.crashIf(c.number == 101) }, `^liga: RE on a heavy input `, anyInput},
		{
			"they run once, and do not slow the rate", long,
			func(c *call) {
				if c.input == heavy {
					c.Used.Wall = 500 * time.Millisecond
					c.crashIf(c.repeat > 1)
				}
			},
			`^liga: 150 cases passed in .*, 1000 cases/s\n  at worst, alone: 0.500 s wall.*\n$`, "",
		},
		{
			"a late case is measured if it costs the most", long, onLate(judge.Usage{PeakKiB: 40 * 1024}),
			`warning: 40.0 MB of memory is over the limit of 32 MB, on case 120 `, "",
		},
		{"or takes the longest", long, onLate(judge.Usage{Wall: time.Second}), `warning: 1.000 s of wall time .*, on case 120 `, ""},
		{"or is the noisiest", long, onLate(judge.Usage{StderrBytes: 2 << 20}), `warning: 2097152 bytes of standard error .*, on case 120 `, ""},
	})
}

func TestTheSearchGoesOnUnderItsOwnLimits(t *testing.T) {
	tester := scripted(t, liga.Problem, settings{cases: 150}, func(c *call) { c.crashIf(c.number == 130) })
	before := tester.limits
	checkRun(t, tester, `^liga: RE on case 12\d `)
	testkit.Equal(t, before, tester.limits)
}
