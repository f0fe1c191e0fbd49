package main

import (
	"context"
	"fmt"
	"math"
	"slices"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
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
		t.progress.show(t.problem.Name, done, len(cases), "inputs measured")
		// The first time that the program seems slow, the machine may have stalled.
		tries := 3
		if slices.ContainsFunc(t.measured, t.isSlow) {
			tries = 1
		}
		f, err := t.measureOne(ctx, f, tries)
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

// measureOne runs a case again while it passes slowly, up to this many times in all.
func (t *tester) measureOne(ctx context.Context, f finding, tries int) (_ finding, err error) {
	for try := 0; try < tries; try++ {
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

// printWorst prints the most that the measured cases used, and warns of what is
// over the judge's limits.
func (t *tester) printWorst() {
	var worst judge.Usage
	for _, f := range t.measured {
		worst = worst.Max(f.Used)
	}
	fmt.Fprintf(t.out, "  at worst, alone: %s; %s\n", figures(worst), allowance(t.problem.Limits))
	if len(t.unmeasured(t.notable.costliest())) > 0 {
		fmt.Fprintln(t.out, "  warning: the costliest cases were not all measured, so the worst may be higher")
	}
	if at := slices.IndexFunc(t.measured, func(f finding) bool { return f.PeakErr != nil }); at >= 0 {
		fmt.Fprintf(t.out, "  memory not measured, so not judged: %v\n", t.measured[at].PeakErr)
	}
	allowed := judge.Strict(t.problem.Limits)
	for _, excess := range worst.Over(allowed) {
		at := slices.IndexFunc(t.measured, func(f finding) bool { return slices.Contains(f.Used.Over(allowed), excess) })
		fmt.Fprintf(t.out, "  warning: %s, on %s\n", excess.Text, t.measured[at].name)
	}
	if f := t.notable.stderrToShow; f.Stderr != "" {
		t.excerpt("standard error, from "+f.name, f.Stderr, stderrLines)
	}
}

// printWorstSoFar ends a run that a signal has stopped. Without all the fixed
// inputs the figures could look better than they are, so it then gives none.
func (t *tester) printWorstSoFar() {
	if len(t.unmeasured(t.fixedInputs())) > 0 {
		fmt.Fprintln(t.out, "  warning: the fixed inputs and the judge's limits were not all tried")
		return
	}
	t.printWorst()
}

func figures(used judge.Usage) string {
	times := fmt.Sprintf("%.3f s wall, %.3f s CPU", used.Wall.Seconds(), used.CPU.Seconds())
	if used.PeakKiB == 0 {
		return times
	}
	return fmt.Sprintf("%s, %.1f MB", times, used.PeakMB())
}

func allowance(limits problem.Limits) string {
	if limits == (problem.Limits{}) {
		return "the judge's limits are not known"
	}
	return fmt.Sprintf("the judge allows %g s and %d MB", limits.Time.Seconds(), limits.MB)
}
