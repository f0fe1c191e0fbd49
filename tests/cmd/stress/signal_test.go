package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"contest/tests/internal/judge"
	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/testkit"
)

func TestASignalGetsWhatIsKnown(t *testing.T) {
	const (
		stopped = `liga: stopped by a signal; \d+ cases had passed .*\n`
		hundred = `liga: stopped by a signal; 100 cases had passed in 0.1 s, 1000 cases/s\n`
		untried = `  warning: the fixed inputs and the judge's limits were not all tried\n`
		figures = `  at worst, alone: .* 40.0 MB; .*\n`
		higher  = `  warning: the costliest cases were not all measured, so the worst may be higher\n`
		memory  = `  warning: 40.0 MB of memory .*, on case 12 .*\n`
		asFound = `liga: RE on case 1 .*\n  input, not shrunk, since a signal stopped the shrinking:\n    1\n    .*\?.*\n(.*\n)+  saved: .*\n.*\n.*\n`
	)
	unconfirmed := func(failure string) string {
		verdict, _, _ := strings.Cut(failure, " ")
		return `  warning: ` + failure + `.*, not yet confirmed\n  ` + verdict + `: .*\n`
	}
	long := settings{cases: 2000}
	pair := settings{cases: 2}
	file := settings{file: "../../testdata/liga/sample1.in"}
	_, hungry := liga.Problem.Case(1, 11)
	_, late := liga.Problem.Case(1, 119)
	right := func(*call) {}
	exit := func(status int) func(*call) {
		return func(c *call) { c.Status = status }
	}
	twoStalls := func(c *call) { c.hangIf(c.number <= 2) }
	// On two cores, case 2 has the first run and case 1 the second.
	hangAndCrash := func(c *call) {
		c.crashIf(c.number == 1)
		c.hangIf(c.number == 2)
	}
	sigintAndCrash := func(c *call) {
		c.crashIf(c.number == 1)
		if c.number == 2 {
			c.Status = 130
		}
	}
	tests := []struct {
		name     string
		settings settings
		cores    int
		script   func(*call)
		lastCall int
		want     string // a pattern
	}{
		{"before the fixed inputs", long, 1, right, 8, `liga: stopped by a signal; 7 cases had passed in 0.0 s, 875 cases/s\n` + untried},
		{"at the last of them", long, 1, right, 100 + len(liga.Problem.FixedInputs()), hundred + untried},
		{"after them", long, 1, right, 150, stopped + figures + memory},
		{"after a costlier case", long, 1, func(c *call) { c.Used.StderrBytes = c.number }, 150, stopped + figures + higher + memory},
		{"a file", file, 1, right, 1, `liga: stopped by a signal; 0 cases had passed in 0.0 s, 0 cases/s\n`},

		{"confirming a case", long, 1, func(c *call) { c.crashIf(c.input == late) }, 135, stopped + unconfirmed("RE on case 120 ") + figures + memory},
		{"confirming a fixed input", long, 1, func(c *call) { c.hangIf(c.number == 101) }, 102, hundred + unconfirmed("TLE on a heavy input") + untried},
		{"confirming a file", file, 1, exit(139), 2, stopped + unconfirmed("RE on .*sample1.in")},
		{"waiting for an earlier case", pair, 2, twoStalls, 2, stopped + unconfirmed("TLE on case 2 ") + untried},
		{"a later case has passed", pair, 2, func(c *call) { c.hangIf(c.number == 2) }, 3, stopped + unconfirmed("TLE on case 1 ") + untried},
		{"a later case has the same verdict", pair, 2, twoStalls, 3, stopped + unconfirmed("TLE on case 1 ") + untried},
		{"a later case has another", pair, 2, hangAndCrash, 3, stopped + unconfirmed("TLE on case 1 ") + unconfirmed("RE on case 2 ") + untried},
		{"after an excused case", pair, 2, twoStalls, usualRuns + 3, `liga: case 1 .* going on\n` + stopped + unconfirmed("TLE on case 2 ") + untried},
		{
			"after an excused crash", pair, 2, func(c *call) { c.crashIf(c.number == 2) }, usualRuns + 3,
			`liga: case 1 .* at a time\n` + stopped + untried + `  warning: RE on case 1 .* was excused; .*\n  RE: exit status 2\n`,
		},
		{"SIGHUP reached the program", long, 1, exit(129), 2, stopped + untried},
		{"SIGINT reached the program", long, 1, exit(130), 2, stopped + untried},
		{"SIGQUIT reached the program", long, 1, exit(131), 2, stopped + untried},
		{"SIGTERM reached the program", file, 1, exit(143), 2, stopped},
		{"SIGINT hides no later crash", pair, 2, sigintAndCrash, 3, stopped + unconfirmed("RE on case 2 ") + untried},

		{"shrinking", long, 1, exit(2), usualRuns + 1, asFound + stopped},
		{"confirming the shrunk case", long, 1, exit(2), usualRuns + 10, asFound + stopped},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(context.Background())
			defer cancel()
			tester := scripted(t, liga.Problem, test.settings, func(c *call) {
				test.script(c)
				if c.input == hungry {
					c.Used.PeakKiB = 40 * 1024
				}
				if c.number == test.lastCall {
					cancel()
				}
			})
			tester.cores = test.cores
			if test.cores > 1 {
				tester.run = secondCaseFirst(tester.run)
			}
			checkStoppedRun(ctx, t, tester, `^`+test.want+`$`)
		})
	}
}

func TestASignalKeepsTheEvidence(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	tester := onCase(t, 70, 80, func(c *call) {
		if c.repeat == 1 {
			c.Status = 3
			c.Stderr = testkit.Lines(strings.Fields("a b c d e f g h i")...)
		}
		if c.repeat == 300 {
			cancel()
		}
	})
	checkStoppedRun(ctx, t, tester, testkit.Lines(
		`  warning: RE on case 70 \(shape \S+\), not yet confirmed`,
		`  RE: exit status 3`,
		`  standard error:`,
		`    a\n    b\n    c\n    d\n    e\n    f\n    g\n    h\n    i`,
	))
}

// TestASignalOnAnUntidyFile has a fault whose words come from the input's grid.
func TestASignalOnAnUntidyFile(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	emptyRow := ".........\r\n"
	path := filepath.Join(t.TempDir(), "crlf.in")
	testkit.Must(t, os.WriteFile(path, []byte("7.......7\r\n"+strings.Repeat(emptyRow, 8)), 0o644))
	tester := scripted(t, cross.Problem, settings{file: path}, func(c *call) {
		if strings.Contains(c.input, "\r") {
			c.Stdout = c.input
		}
		if c.repeat == 2 {
			cancel()
		}
	})
	checkStoppedRun(ctx, t, tester, `as it is, not yet confirmed\n  WA: got a grid, want ERROR: the 7 in row 1, column \d is repeated`)
}

// checkStoppedRun runs a tester whose script cancels ctx. The report must match a pattern.
func checkStoppedRun(ctx context.Context, t *testing.T, tester *tester, pattern string) {
	t.Helper()
	var out strings.Builder
	tester.out = &out
	_, err := tester.test(ctx)
	testkit.Equal(t, true, errors.Is(err, context.Canceled))
	if !regexp.MustCompile(pattern).MatchString(out.String()) {
		t.Errorf("report:\n%s\nwant %s", &out, pattern)
	}
}

// secondCaseFirst holds case 1 back until a run on another core has ended.
func secondCaseFirst(run runner) runner {
	_, first := liga.Problem.Case(1, 0)
	ended := make(chan struct{})
	release := sync.OnceFunc(func() { close(ended) })
	return func(ctx context.Context, input, answer string, limits judge.Usage) (judge.Trial, error) {
		if input == first {
			<-ended
		}
		defer release()
		return run(ctx, input, answer, limits)
	}
}
