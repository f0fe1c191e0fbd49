package main

import (
	"context"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/testkit"
)

// A call is one run of a scripted program. It starts out as a right answer that
// takes 1 ms and 1 MB, and the script changes that.
type call struct {
	judge.Result
	input  string
	limits judge.Usage
	teams  int // if the problem is Liga
	number int // among all the runs, from 1
	repeat int // among the runs of this input, from 1

	peakErr error // why memory cannot be measured
}

func (c *call) hangIf(condition bool) {
	if condition {
		c.Used.Wall = time.Hour
	}
}

func (c *call) crashIf(condition bool) {
	if condition {
		c.Status = 2 // as after a Go panic
	}
}

func (c *call) printNothingIf(condition bool) {
	if condition {
		c.Stdout = ""
	}
}

// A machine runs a script in place of a program. Its clock moves only by the
// time that the runs claim to take.
type machine struct {
	script  func(*call)
	mutex   sync.Mutex
	clock   time.Time
	runs    int
	repeats map[string]int
}

func (m *machine) now() time.Time {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.clock
}

func (m *machine) run(ctx context.Context, input, answer string, limits judge.Usage) (judge.Trial, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.runs++
	m.repeats[input]++
	c := call{input: input, limits: limits, teams: strings.Count(input, "\n") - 1, number: m.runs, repeat: m.repeats[input]}
	c.Stdout = answer
	c.Used = judge.Usage{Wall: time.Millisecond, CPU: time.Millisecond, PeakKiB: 1024}
	m.script(&c)

	c.TimedOut = c.Used.Wall > limits.Wall
	c.Used.Wall = min(c.Used.Wall, limits.Wall+time.Microsecond) // killed just after the limit
	c.RoughPeak = int64(c.Used.PeakKiB)
	if limits.PeakKiB == 0 {
		c.Used.PeakKiB = 0
	}
	m.clock = m.clock.Add(c.Used.Wall)
	trial := judge.Trial{Input: input, Answer: answer, Result: c.Result, PeakErr: c.peakErr}
	trial.Verdict = trial.Decide(limits)
	return trial, ctx.Err()
}

// taking returns the script of a program that always takes this much memory.
func taking(mb int) func(*call) {
	return func(c *call) { c.Used.PeakKiB = mb * 1024 }
}

// onCR applies a script only to an input that has a carriage return.
func onCR(script func(*call)) func(*call) {
	return func(c *call) {
		if strings.Contains(c.input, "\r") {
			script(c)
		}
	}
}

// scripted returns a tester with one core and seed 1. Its program is ./mine, unless
// the settings name another.
func scripted(t *testing.T, p problem.Problem, s settings, script func(*call)) *tester {
	s.seed = 1
	s.dir = t.TempDir()
	if s.command == nil {
		s.command = []string{"./mine"}
	}
	m := &machine{script: script, repeats: map[string]int{}}
	hidden := &progressLine{
		columns:   func() int { return 0 },
		afterFunc: func(time.Duration, func()) *time.Timer { return nil },
	}
	return &tester{settings: s, problem: p, limits: s.limitsFor(p), cores: 1, run: m.run, now: m.now, progress: hidden}
}

// checkRun runs a tester, whose report must match a pattern. It returns the input
// that was saved: there must be one after a failure, and none after a pass.
func checkRun(t *testing.T, tester *tester, pattern string) (report, saved string) {
	t.Helper()
	var out strings.Builder
	tester.out = &out
	passed, err := tester.test(context.Background())
	testkit.Must(t, err)
	report = strings.ReplaceAll(out.String(), tester.dir, "DIR")
	paths, err := filepath.Glob(filepath.Join(tester.dir, "*.in"))
	testkit.Must(t, err)
	if !regexp.MustCompile(pattern).MatchString(report) || len(paths) > 1 || passed != (len(paths) == 0) {
		t.Fatalf("passed: %t; saved: %q; report:\n%s\nwant %s", passed, paths, report, pattern)
	}
	if passed {
		return report, ""
	}
	saved = testkit.ReadFile(t, paths[0])
	answer, err := tester.problem.SolveIfLegal(saved)
	testkit.Must(t, err)
	testkit.Equal(t, answer, testkit.ReadFile(t, strings.TrimSuffix(paths[0], ".in")+".out"))
	return report, saved
}

// A scenario is a scripted Liga program, with what must come of testing it.
type scenario struct {
	name     string
	settings settings
	script   func(*call)
	report   string // a pattern
	saved    string // a pattern for the saved input, or "" if the program passes
}

func checkScenarios(t *testing.T, scenarios []scenario) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			report, saved := checkRun(t, scripted(t, liga.Problem, s.settings, s.script), s.report)
			if (saved == "") != (s.saved == "") || !regexp.MustCompile(s.saved).MatchString(saved) {
				t.Errorf("saved %.200q, want %#q; report:\n%s", saved, s.saved, report)
			}
			most := 60
			if strings.Contains(report, "\n  RE: ") {
				most = 100
			}
			if lines := strings.Count(report, "\n"); lines > most {
				t.Errorf("the report has %d lines:\n%s", lines, report)
			}
		})
	}
}
