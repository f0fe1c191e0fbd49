package main

import (
	"context"
	"crypto/sha256"
	"time"

	"contest/tests/internal/judge"
)

const shrinkTime = 10 * time.Second

// shrink simplifies a failing case, keeping it legal and its verdict the same.
// It reports whether it got to where no step helps, before its time ran out.
func (t tester) shrink(ctx context.Context, trial judge.Trial) (_ judge.Trial, minimal bool) {
	deadline := time.Now().Add(shrinkTime)
	if trial.Verdict == judge.TimeLimit {
		trial = t.guess(ctx, trial)
	}
	return t.descend(ctx, trial, t.limit, deadline)
}

// guess gives a hang a head start. Each step that keeps a hang costs the whole
// time limit, so it shrinks under a far shorter limit, and checks the result
// under the real one. The second try is for programs that are slow to start.
func (t tester) guess(ctx context.Context, trial judge.Trial) judge.Trial {
	for _, short := range []time.Duration{t.limit / 20, t.limit / 5} {
		guess, _ := t.descend(ctx, trial, short, time.Now().Add(shrinkTime/3))
		if guess.Input == trial.Input {
			break
		}
		if checked, err := t.judge(ctx, guess.Input, t.limit); err == nil && checked.Verdict == trial.Verdict {
			return checked
		}
	}
	return trial
}

// descend takes every step that keeps the verdict, until a whole pass has none.
func (t tester) descend(ctx context.Context, trial judge.Trial, limit time.Duration, deadline time.Time) (_ judge.Trial, minimal bool) {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	tried := map[[sha256.Size]byte]bool{sha256.Sum256([]byte(trial.Input)): true}
	candidates := t.problem.Candidates(trial.Failure())
	next := 0
	untried := len(candidates)
	for untried > 0 {
		next %= len(candidates)
		input := candidates[next]()
		key := sha256.Sum256([]byte(input))
		if !tried[key] {
			tried[key] = true
			simpler, err := t.judge(ctx, input, limit)
			if ctx.Err() != nil {
				return trial, false
			}
			if err == nil && simpler.Verdict == trial.Verdict {
				before := len(candidates)
				trial = simpler
				candidates = t.problem.Candidates(trial.Failure())
				untried = len(candidates)
				bigGain := len(candidates) <= before*3/4
				if bigGain {
					next = 0 // go back to the bold candidates
				}
				continue
			}
		}
		next++
		untried--
	}
	return trial, true
}
