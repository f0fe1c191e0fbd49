package main

import (
	"fmt"
	"slices"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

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
	t.noteHeapLimit(worst)
	allowed := t.judgesLimits(t.problem)
	for _, excess := range worst.Over(allowed) {
		at := slices.IndexFunc(t.measured, func(f finding) bool { return slices.Contains(f.Used.Over(allowed), excess) })
		fmt.Fprintf(t.out, "  warning: %s, on %s\n", excess.Text, t.measured[at].name)
		if excess.Verdict == judge.MemoryLimit {
			t.hintAtHeapLimit()
		}
	}
	f := t.notable.stderrToShow
	t.excerptStderr("standard error, from "+f.name, f.Trial, stderrLines)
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
