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

// A failure is a finding that is the program's fault.
type failure struct {
	finding
	runs, failures int // of its input, each with nothing else running
}

func (f *failure) isSteady() bool {
	return f.failures == f.runs
}

// confirm runs a case again, alone, and returns nil if the program is not to
// blame. A busy machine can stall any program, so a TLE has to come back twice.
// Any other verdict counts at once, if the program was alone when it got it.
func (t *tester) confirm(ctx context.Context, found finding, wasAlone bool) (*failure, error) {
	f := failure{finding: found}
	if wasAlone && found.Verdict != judge.TimeLimit {
		f.count(found.Trial)
	}
	began := t.now()
	for f.runs < mostRuns {
		trial, err := t.try(ctx, found.Input, t.limits)
		if err != nil {
			return nil, err
		}
		f.count(trial)
		unanimous := f.failures == 0 || f.isSteady()
		if unanimous && f.runs >= leastRuns && t.now().Sub(began) > runsTime {
			break
		}
	}
	stalled := f.failures == 1 && f.Verdict == judge.TimeLimit
	if f.failures == 0 || stalled {
		return nil, nil
	}
	return &f, nil
}

// count adds a run. The one to report is the first that failed, but not a TLE
// if another verdict comes up.
func (f *failure) count(trial judge.Trial) {
	f.runs++
	if trial.Verdict == judge.Accepted {
		return
	}
	f.failures++
	if f.failures == 1 || f.Verdict == judge.TimeLimit {
		f.Trial = trial
	}
}
