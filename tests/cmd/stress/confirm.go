package main

import (
	"context"
	"fmt"
	"slices"
	"syscall"
	"time"

	"contest/tests/internal/judge"
)

// These say how often a failing case is run again.
const (
	usualRuns = 20
	leastRuns = 2
	runsTime  = 2 * time.Second // after which leastRuns will do, if they agree

	// A fault that first came after a thousand cases will seldom come again in
	// usualRuns. So the runs before an excuse grow with the cases that had passed.
	excuseRunsPerCase = 10
	excuseTime        = 10 * time.Second // after which those further runs are given up
)

// isSteady reports whether a confirmed case failed every one of its runs.
func (f finding) isSteady() bool {
	return f.failures == f.runs
}

// blamesProgram reports whether the runs so far show a fault. A busy machine can
// stall any program, so a TLE has to come twice.
func (f finding) blamesProgram() bool {
	stalled := f.failures == 1 && f.Verdict == judge.TimeLimit
	return f.failures > 0 && !stalled
}

// tryAlone runs a case with nothing else running, and confirms a failure.
func (t *tester) tryAlone(ctx context.Context, f finding) (_ finding, err error) {
	f.Trial, err = t.runCase(ctx, f.Trial)
	if err != nil || f.Verdict == judge.Accepted {
		return f, err
	}
	confirmed, err := t.confirm(ctx, f, true)
	if err != nil {
		t.unconfirmed = []finding{f}
	}
	return confirmed, err
}

// confirm runs a failing case again, alone. If the program is not to blame, it says
// so and returns a run that passed. The first failure counts among the runs only if
// the program was alone, and the verdict is not TLE.
func (t *tester) confirm(ctx context.Context, found finding, wasAlone bool) (finding, error) {
	f := found
	if wasAlone && found.Verdict != judge.TimeLimit {
		f.count(found.Trial)
	}
	var passing judge.Trial
	began := t.now()
	defer t.progress.clear()
	needed := usualRuns
	for f.runs < needed {
		t.progress.show(t.problem.Name, f.runs, needed, "runs to confirm a failure")
		trial, err := t.runCase(ctx, found.Trial)
		if err != nil {
			return f, err
		}
		f.count(trial)
		if trial.Verdict == judge.Accepted {
			passing = trial
		}
		needed = t.runsNeeded(f, found.Verdict, t.now().Sub(began))
	}
	if f.blamesProgram() {
		return f, nil
	}
	t.stalls += f.failures
	if found.Verdict == judge.TimeLimit {
		t.stalls++
	}
	t.excuse(found, f.failures > 0)
	found.Trial = passing
	return found, nil
}

// runsNeeded returns how many runs it takes to confirm or excuse a case's first
// verdict, given the runs so far and the time that they took.
func (t *tester) runsNeeded(f finding, first judge.Verdict, spent time.Duration) int {
	needed := usualRuns
	unanimous := f.failures == 0 || f.isSteady()
	if unanimous && spent > runsTime {
		needed = leastRuns
	}
	if first != judge.TimeLimit && !f.blamesProgram() && spent < excuseTime {
		needed = max(needed, excuseRunsPerCase*t.passed)
	}
	return needed
}

// warnOfUnconfirmed shows the failures that a signal kept from being confirmed or
// excused. Every core may have met the same fault, so it shows the first of each verdict.
// The signal can also reach a program while it starts, which is no failure.
func (t *tester) warnOfUnconfirmed() {
	stopSignals := []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}
	shown := map[judge.Verdict]bool{}
	for _, f := range t.unconfirmed {
		failed := f.Verdict != judge.Accepted && !slices.Contains(stopSignals, f.Signal())
		if failed && !shown[f.Verdict] {
			shown[f.Verdict] = true
			fmt.Fprintf(t.out, "  warning: %s on %s, not yet confirmed\n", f.Verdict, f.name)
			t.printBriefFault(f.Trial)
		}
	}
}

// confirmShrunk runs a shrunk case again, since its failure may have been luck or
// a stall. It returns the run to report, or says why the case cannot be relied on.
func (t *tester) confirmShrunk(ctx context.Context, shrunk judge.Trial) (_ judge.Trial, doubt string, err error) {
	if shrunk.Verdict == judge.TimeLimit {
		// It was shrunk with a margin, so one run will do. This one has the real limit.
		again, err := t.runCase(ctx, shrunk)
		if again.Verdict != judge.TimeLimit {
			doubt = fmt.Sprintf("got TLE, and then %s", again.Verdict)
		}
		return again, doubt, err
	}
	again, err := t.confirm(ctx, finding{Trial: shrunk}, true)
	if !again.isSteady() {
		doubt = fmt.Sprintf("failed %d of %d runs", again.failures, again.runs)
	}
	return shrunk, doubt, err
}

// count adds a run. The one to report is the first that failed, but not a TLE
// if another verdict comes up.
func (f *finding) count(trial judge.Trial) {
	f.runs++
	if trial.Verdict == judge.Accepted {
		return
	}
	f.failures++
	if f.failures == 1 || f.Verdict == judge.TimeLimit {
		f.Trial = trial
	}
}
