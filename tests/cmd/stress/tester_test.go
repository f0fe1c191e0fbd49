package main

import (
	"errors"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/problem"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/testkit"
)

const (
	// Patterns for a saved input.
	anyInput      = `.`
	smallestInput = `^1\n0 0 0 0 0\n$`

	withinLimits = `  at worst, alone: 0.001 s wall, 0.001 s CPU, 1.0 MB; the judge allows 0.6 s and 32 MB\n`
)

func TestConfirming(t *testing.T) {
	const (
		excused = `^liga: case 1 \(shape one-team\) failed once \(TLE\), but passes alone; going on\nliga: 5 cases passed.*\n`
		twice   = `^liga: case 1 \(shape one-team\) failed twice \(TLE, then TLE\), but passes alone; going on\nliga: 5 cases passed.*\n`
	)
	checkScenarios(t, []scenario{
		{"one stall", settings{cases: 5}, func(c *call) { c.hangIf(c.number == 1) }, excused + withinLimits + "$", ""},
		{
			"a stall, and one more alone", settings{cases: 5},
			func(c *call) { c.hangIf(c.number == 1 || c.number == 15) }, twice + withinLimits + `  warning: 2 runs got TLE.*\n$`, "",
		},
		{
			"one hang in a hundred runs", settings{cases: 270},
			func(c *call) { c.hangIf(c.number%100 == 0) }, `^(.*going on\n){3}.*\n` + withinLimits + `  warning: 3 runs got TLE.*\n$`, "",
		},
		{
			"frequent stalls", settings{cases: 3},
			func(c *call) { c.hangIf(c.teams < 1000 && c.repeat == 1) }, `^(.*going on\n){2}.*going on one case at a time\n`, "",
		},
		{
			"an excused case is still measured", settings{cases: 12},
			func(c *call) {
				if c.teams == 31 {
					c.hangIf(c.repeat == 1)
					c.Used.PeakKiB = 40 * 1024
				}
			},
			`warning: 40.0 MB of memory is over the limit of 32 MB, on case 12 `, "",
		},
		{
			"often wrong", settings{cases: 1},
			func(c *call) { c.printNothingIf(c.number%2 == 1) }, `WA on case 1 .*\n  failed 10 of 20 runs alone(?s).*\n  input:\n`, anyInput,
		},
		{
			"often a hang", settings{cases: 1},
			func(c *call) { c.hangIf(c.number == 1 || c.number == 3 || c.number == 5) },
			`TLE on case 1 .*\n  failed 2 of 20 runs alone.*\n  input:\n`, anyInput,
		},
		{
			"one crash, alone", settings{cases: 80},
			func(c *call) { c.crashIf(c.number == 70) }, `RE on case 70 .*\n  failed 1 of 20 runs alone.*\n  input:\n`, anyInput,
		},
		{
			"a stall that hides a crash", settings{cases: 1},
			func(c *call) {
				c.hangIf(c.number <= 2)
				c.crashIf(true)
			},
			`^liga: RE on case 1 `, smallestInput,
		},
	})
}

func TestALoneStallKeepsAllTheCores(t *testing.T) {
	_, first := liga.Problem.Case(1, 0)
	tester := scripted(t, liga.Problem, settings{cases: 9}, func(c *call) { c.hangIf(c.input == first && c.repeat == 1) })
	tester.cores = 4
	checkRun(t, tester, `going on\nliga: 9 cases passed`)
	testkit.Equal(t, 4, tester.cores)
}

func TestShrinking(t *testing.T) {
	checkScenarios(t, []scenario{
		{
			"keeps the verdict", settings{cases: 1},
			func(c *call) {
				c.printNothingIf(true)
				c.crashIf(strings.Contains(c.input, "?"))
			},
			`\n  RE: exit status 2\n`, `^1\n[^?]*\?[^?]*$`,
		},
		{
			"keeps the failure that is steady", settings{cases: 1},
			func(c *call) { c.printNothingIf(strings.Contains(c.input, "?") || c.repeat == 1) },
			`input, not shrunk, since a smaller one failed 1 of 20 runs:`, `\?`,
		},
		{
			"a late hang", settings{cases: 2000},
			func(c *call) { c.hangIf(strings.Contains(c.input, "? ? ? ? 298")) }, `  shrunk input:`, `^1\n\? \? \? \? 298\n$`,
		},
		{
			"a TLE needs twice the limit", settings{cases: 13, limit: 600 * time.Millisecond},
			func(c *call) {
				if c.teams >= 500 {
					c.Used.Wall = 700 * time.Millisecond
				}
				c.hangIf(c.teams == 1000)
			},
			`TLE: still running after 0.6 s`, `^1000\n`,
		},
		{
			"a TLE is reported with the CPU time of the real limit", settings{cases: 1, limit: 200 * time.Millisecond},
			func(c *call) {
				c.hangIf(true)
				c.Used.CPU = c.limits.Wall
			},
			`TLE: still running after 0.2 s, having used 0.200 s of CPU time\n`, smallestInput,
		},
		{
			"a stall while a TLE shrinks", settings{cases: 1},
			func(c *call) { c.hangIf(strings.Contains(c.input, "?") || c.limits.Wall != defaultLimit) },
			`input, not shrunk, since a smaller one got TLE, and then AC:`, `\?`,
		},
		{"time runs out with no gain", settings{cases: 13}, perTeam(2500 * time.Microsecond), `input, not shrunk, since time ran out:`, `^1000\n`},
		{
			"an MLE needs a tenth more", settings{cases: 1, strict: true},
			func(c *call) { c.Used.PeakKiB = 1024 * min(c.teams, 40) }, `MLE: 36.0 MB of memory`, `^36\n`,
		},
		{
			"time runs out", settings{cases: 13},
			func(c *call) {
				c.Used.Wall = time.Second
				c.crashIf(c.teams == 1000)
			},
			`input, shrunk as far as time allowed:`, `^1000\n`,
		},
	})
}

func TestLimits(t *testing.T) {
	slow := perTeam(650 * time.Microsecond)
	hungry := taking(40)
	noisy := func(c *call) { c.Used.StderrBytes = 1<<20 + 1 }
	plain := settings{cases: 12}
	strict := settings{cases: 12, strict: true}
	const onHeavyInput = `, on a heavy input \(shape thousand-teams\)\n$`
	checkScenarios(t, []scenario{
		{"within the limits", strict, func(*call) {}, "cases/s\n" + withinLimits + "$", ""},
		{"slow", plain, slow, `  warning: 0.650 s of wall time is over the limit of 0.6 s` + onHeavyInput, ""},
		{"slow, with -j", strict, slow, `TLE: still running after 0.6 s(?s).*samples.sh -t 0.6 `, `^1000\n`},
		{
			"over a shorter -t, with -j", settings{cases: 12, strict: true, limit: 200 * time.Millisecond},
			perTeam(400 * time.Microsecond), `TLE on a heavy input(?s).*TLE: still running after 0.2 s`, `^1000\n`,
		},
		{"a hang on a heavy input", plain, onHeavy(func(c *call) { c.hangIf(true) }), `TLE on a heavy input(?s).*TLE: still running after 2 s`, `^1000\n`},
		{"one stall on a heavy input", strict, func(c *call) { c.hangIf(c.number == 13) }, `failed once \(TLE\).*\n` + withinLimits + "$", ""},
		{"hungry", plain, hungry, `  warning: 40.0 MB of memory is over the limit of 32 MB` + onHeavyInput, ""},
		{"hungry, with -j", strict, hungry, `  MLE: 40.0 MB of memory(?s).*stress.sh -j -s 1 `, smallestInput},
		{"noisy", plain, noisy, `  warning: 1048577 bytes of standard error is over the limit of 1 MiB` + onHeavyInput, ""},
		{"noisy, with -j", strict, noisy, `  OLE: 1048577 bytes of standard error`, smallestInput},
		{
			"memory cannot be measured", plain,
			func(c *call) { c.peakErr = errors.New("no ptrace") }, `  memory not measured, so not judged: no ptrace\n$`, "",
		},
		{
			"slow once on a heavy input", plain,
			onHeavy(func(c *call) {
				if c.repeat == 1 {
					c.Used.Wall = time.Second
				}
			}),
			"cases/s\n" + withinLimits + "$", "",
		},
		{
			"wrong on a heavy input", plain,
			func(c *call) {
				slow(c)
				c.crashIf(c.teams == 1000)
			},
			`\nliga: RE on a heavy input \(shape thousand-teams\)\n`, `^1000\n`,
		},
		{
			"hungry on a light input", plain,
			func(c *call) {
				if c.teams == 31 {
					hungry(c)
				}
			},
			`warning: 40.0 MB of memory is over the limit of 32 MB, on case 12 \(shape every-pattern\)`, "",
		},
		{
			"sanitizer among debug output", settings{cases: 14},
			func(c *call) {
				c.Stderr = "debug\n"
				if c.teams == 1000 {
					c.Stderr += "a.c:3: runtime error: index 1000\n"
				}
			},
			withinLimits + `  standard error, from case 13 \(shape thousand-teams\):\n    debug\n    a.c:3: runtime error: index 1000\n$`, "",
		},
	})
}

// perTeam returns a script that takes this long for each team.
func perTeam(each time.Duration) func(*call) {
	return func(c *call) { c.Used.Wall = each * time.Duration(c.teams) }
}

// onHeavy applies a script only to tables of 1000 teams.
func onHeavy(script func(*call)) func(*call) {
	return func(c *call) {
		if c.teams == 1000 {
			script(c)
		}
	}
}

// TestRealMemoryLimit runs real processes, under a time limit that cannot matter.
// Its clock is scripted, and says that each run takes a second.
func TestRealMemoryLimit(t *testing.T) {
	testkit.NeedLinux(t) // not in parallel: Peak must have no other children about
	testkit.Slow(t)
	p := liga.Problem
	p.Limits.Time = testkit.HangLimit
	p.Shapes = []problem.Shape{{Name: "zeros", Make: func(problem.Dice) string { return testkit.League("0 0 0 0 0") }}}
	tester := scripted(t, p, settings{cases: 1, strict: true}, nil)
	tester.run = processRunner([]string{"sh", "-c", testkit.Hungry + " 2>/dev/null; echo 0 0 0 0 0"})
	var clock time.Time
	tester.now = func() time.Time {
		clock = clock.Add(time.Second)
		return clock
	}
	checkRun(t, tester, `  MLE: 4\d\.\d MB of memory is over the limit of 32 MB\n`)
}
