package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"contest/tests/internal/judge"
)

// measure runs the program alone on some cases, under the same limits as any other
// case, and notes what it uses. It returns the first that fails, or nil.
func (t *tester) measure(ctx context.Context, cases ...finding) (*finding, error) {
	if t.limits.PeakKiB == 0 {
		t.limits.PeakKiB = math.MaxInt32 // so that memory is measured, but not limited
		// Take the limit off afterwards, or confirming a later case would measure it too.
		defer func() { t.limits.PeakKiB = 0 }()
	}
	defer t.progress.clear()
	for done, f := range cases {
		f, err := t.measureOne(ctx, f, done, len(cases))
		if err != nil {
			return nil, fmt.Errorf("%s, %s: %w", t.problem.Name, f.name, err)
		}
		if f.Verdict != judge.Accepted {
			return &f, nil
		}
		t.notable.addStderr(f)
		t.measured = append(t.measured, f)
	}
	return nil, nil
}

func (t *tester) fixedInputs() (cases []finding) {
	for _, input := range t.problem.FixedInputs() {
		cases = append(cases, finding{name: input.Name, Trial: judge.Trial{Input: input.Text}})
	}
	return cases
}

// unmeasured returns the cases whose inputs are yet to be measured, each input once.
func (t *tester) unmeasured(cases []finding) (rest []finding) {
	seen := inputSet{}
	for _, f := range t.measured {
		seen.add(f.Input)
	}
	for _, f := range cases {
		isNew := seen.add(f.Input)
		if isNew {
			rest = append(rest, f)
		}
	}
	return rest
}

// measureOne runs a case alone, and repeats a slow pass. It shows the counter
// before each try, since excusing a stall clears it.
func (t *tester) measureOne(ctx context.Context, f finding, done, total int) (_ finding, err error) {
	// The first time that the program seems slow, the machine may have stalled.
	tries := 3
	if slices.ContainsFunc(t.measured, t.isSlow) {
		tries = 1
	}
	for try := 0; try < tries; try++ {
		t.progress.show(t.problem.Name, done, total, "inputs measured")
		f, err = t.tryAlone(ctx, f)
		if err != nil || f.Verdict != judge.Accepted || !t.isSlow(f) {
			break
		}
	}
	return f, err
}

// isSlow reports whether a run took longer than the judge allows.
func (t *tester) isSlow(f finding) bool {
	allowed := t.problem.Limits.Time
	return allowed > 0 && max(f.Used.Wall, f.Used.CPU) > allowed
}
