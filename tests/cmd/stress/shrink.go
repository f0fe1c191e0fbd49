package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"time"

	"contest/tests/internal/judge"
)

const shrinkTime = 10 * time.Second

// shrink simplifies a failing case, keeping it legal and its verdict the same.
// It reports whether it got to where no candidate helps, before its time ran out.
func (t *tester) shrink(ctx context.Context, trial judge.Trial) (_ judge.Trial, minimal bool, err error) {
	deadline := t.now().Add(shrinkTime)
	limits := withMargin(t.limits, trial.Verdict)
	if trial.Verdict == judge.TimeLimit {
		trial, err = t.shrinkHang(ctx, trial, limits)
		if err != nil {
			return trial, false, err
		}
	}
	return t.descend(ctx, trial, limits, deadline)
}

// withMargin raises the limit that a verdict is about. Shrinking would otherwise
// end just over that limit, at a case that could pass when it is replayed.
func withMargin(limits judge.Usage, verdict judge.Verdict) judge.Usage {
	if verdict == judge.TimeLimit {
		limits.Wall *= 2
		limits.CPU *= 2
	}
	if verdict == judge.MemoryLimit {
		limits.PeakKiB += limits.PeakKiB / 10
	} else {
		limits.PeakKiB = 0 // which saves the run that measures it
	}
	return limits
}

// shrinkHang saves time on a TLE. Each candidate that hangs costs the whole time
// limit, so it shrinks under a far shorter one, and then checks the result
// under the real limits. The second try is for programs that are slow to start.
func (t *tester) shrinkHang(ctx context.Context, trial judge.Trial, limits judge.Usage) (judge.Trial, error) {
	for _, short := range []time.Duration{t.limits.Wall / 20, t.limits.Wall / 5} {
		smaller, _, err := t.descend(ctx, trial, judge.Usage{Wall: short}, t.now().Add(shrinkTime/3))
		if err != nil || smaller.Input == trial.Input {
			return trial, err
		}
		checked, err := t.try(ctx, smaller.Input, limits)
		if err != nil || checked.Verdict == trial.Verdict {
			return checked, err
		}
	}
	return trial, nil
}

// descend takes every candidate that keeps the verdict, until a whole pass has none.
func (t *tester) descend(ctx context.Context, trial judge.Trial, limits judge.Usage, deadline time.Time) (_ judge.Trial, minimal bool, err error) {
	seen := inputSet{}
	seen.add(trial.Input)
	candidates := t.problem.Simplify(trial.Failure())
	next := 0
	untried := len(candidates)
	for untried > 0 {
		next %= len(candidates)
		var simpler judge.Trial
		input := candidates[next]()
		isNew := seen.add(input)
		if isNew {
			t.progress.show(t.problem.Name, len(candidates)-untried, len(candidates), "tries at shrinking")
			limits.Wall = min(limits.Wall, deadline.Sub(t.now()))
			simpler, err = t.try(ctx, input, limits)
			if err != nil && !errors.Is(err, errIllegal) {
				return trial, false, err
			}
			if !t.now().Before(deadline) { // the run may have been cut short
				return trial, false, nil
			}
		}
		if simpler.Verdict != trial.Verdict {
			next++
			untried--
			continue
		}

		// After a small gain, stay at this place in the list, since the
		// candidates before it have just failed.
		before := len(candidates)
		trial = simpler
		candidates = t.problem.Simplify(trial.Failure())
		untried = len(candidates)
		bigGain := len(candidates) <= before*3/4
		if bigGain {
			next = 0 // go back to the bold candidates
		}
	}
	return trial, true, nil
}

// An inputSet keeps hashes, since the inputs themselves can be long and many.
type inputSet map[[sha256.Size]byte]bool

// add reports whether the input is new.
func (s inputSet) add(input string) bool {
	key := sha256.Sum256([]byte(input))
	isNew := !s[key]
	s[key] = true
	return isNew
}
