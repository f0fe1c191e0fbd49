package main

import (
	"context"
	"time"

	"contest/tests/internal/judge"
)

const (
	mostRuns  = 20
	leastRuns = 2
	runsTime  = 2 * time.Second // after which leastRuns will do, if they agree
)

// isSteady reports whether a confirmed case failed every one of its runs.
func (f finding) isSteady() bool {
	return f.failures == f.runs
}

// tryAlone runs a case with nothing else running, and confirms a failure.
func (t *tester) tryAlone(ctx context.Context, f finding) (_ finding, err error) {
	f.Trial, err = t.try(ctx, f.Input, t.limits)
	if err != nil || f.Verdict == judge.Accepted {
		return f, err
	}
	return t.confirm(ctx, f, true)
}

// confirm runs a failing case again, alone. If the program is not to blame, it
// returns a run that passed. A busy machine can stall any program, so a TLE has
// to come back twice. Any other verdict counts at once, if the program was alone.
func (t *tester) confirm(ctx context.Context, found finding, wasAlone bool) (finding, error) {
	f := found
	if wasAlone && found.Verdict != judge.TimeLimit {
		f.count(found.Trial)
	}
	var passing judge.Trial
	began := t.now()
	for f.runs < mostRuns {
		trial, err := t.try(ctx, found.Input, t.limits)
		if err != nil {
			return f, err
		}
		f.count(trial)
		if trial.Verdict == judge.Accepted {
			passing = trial
		}
		unanimous := f.failures == 0 || f.isSteady()
		if unanimous && f.runs >= leastRuns && t.now().Sub(began) > runsTime {
			break
		}
	}
	stalled := f.failures == 1 && f.Verdict == judge.TimeLimit
	if f.failures > 0 && !stalled {
		return f, nil
	}
	t.stalls += f.failures
	if found.Verdict == judge.TimeLimit {
		t.stalls++
	}
	found.Trial = passing
	return found, nil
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
