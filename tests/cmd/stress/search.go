package main

import (
	"context"
	"fmt"
	"sync/atomic"

	"contest/tests/internal/judge"
)

// search tries generated cases until goal of them have passed. It returns the
// first that fails alone, or nil.
func (t *tester) search(ctx context.Context, goal int) (*finding, error) {
	for t.passed < goal {
		cores := t.cores
		alone := min(cores, goal-t.passed) == 1 // a single case uses a single core
		rest, err := t.runUntilFailure(ctx, goal)
		if err != nil {
			t.unconfirmed = rest
			return nil, err
		}
		pace := t.pace(t.passed + 1)
		for i, f := range rest {
			if f.Verdict != judge.Accepted {
				f, err = t.confirm(ctx, f, alone)
				if err != nil {
					t.unconfirmed = rest[i:]
					return nil, err
				}
			}
			if f.Verdict != judge.Accepted {
				f.name += " after " + pace
				return &f, nil
			}
			t.pass(f)
			if t.cores != cores {
				break // the others ran in company too, so run them again
			}
		}
	}
	return nil, nil
}

func (t *tester) pass(f finding) {
	t.passed++
	t.notable.addCost(f)
	t.notable.addStderr(f)
}

// An attempt holds a finding, or the error that kept its case from running.
type attempt struct {
	finding
	err error
}

// runUntilFailure takes results in order, so timing cannot change which case fails
// first. It returns that case, and the later ones that had started. Those get to
// finish: one that was killed could leave a scratch file behind, and fail the next run.
func (t *tester) runUntilFailure(ctx context.Context, goal int) (rest []finding, err error) {
	pending := make(chan chan attempt, 16*t.cores)
	go t.launch(ctx, t.passed, goal, pending)
	defer t.progress.clear()
	for result := range pending {
		t.progress.show(t.problem.Name, t.passed, t.cases, "cases")
		a := <-result
		switch {
		case a.err != nil && err == nil:
			err = fmt.Errorf("%s, %s: %w", t.problem.Name, a.name, a.err)
		case a.err != nil: // the first error is enough
		case a.Verdict == judge.Accepted && len(rest) == 0 && err == nil:
			t.pass(a.finding)
		default: // even after an error, so that no failure is lost
			rest = append(rest, a.finding)
		}
	}
	return rest, err
}

// launch starts a case whenever a core is free, until one has failed.
func (t *tester) launch(ctx context.Context, done, goal int, pending chan<- chan attempt) {
	defer close(pending)
	var failed atomic.Bool
	busy := make(chan struct{}, t.cores)
	for i := done; i < goal; i++ {
		busy <- struct{}{}
		if failed.Load() {
			return
		}
		result := make(chan attempt, 1)
		go func(i int) {
			a := t.attempt(ctx, i)
			if a.err != nil || a.Verdict != judge.Accepted {
				failed.Store(true)
			}
			result <- a
			<-busy
		}(i)
		pending <- result
	}
}

func (t *tester) attempt(ctx context.Context, i int) attempt {
	limits := t.limits
	limits.PeakKiB = 0 // memory can be measured only with nothing else running
	shape, input := t.problem.Case(t.seed, i)
	trial, err := t.try(ctx, input, limits)
	return attempt{finding{name: fmt.Sprintf("case %d (shape %s)", i+1, shape.Name), Trial: trial}, err}
}
