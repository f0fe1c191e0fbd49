package main

import (
	"fmt"

	"contest/tests/internal/judge"
)

// excuse tells of a case that failed, but passes alone. stalledAlone says that one of
// those runs got TLE. A wrong answer or a crash points to a scratch file, and so do
// frequent stalls: they call for one core.
func (t *tester) excuse(f finding, stalledAlone bool) {
	if f.Verdict != judge.TimeLimit {
		t.excused = &f
	}
	next := "going on"
	stallsOften := t.stalls >= 3 && t.stalls > t.passed/20
	if f.Verdict != judge.TimeLimit || stallsOften {
		t.cores = 1
		next = "going on one case at a time"
	}
	failures := fmt.Sprintf("once (%s)", f.Verdict)
	if stalledAlone {
		failures = fmt.Sprintf("twice (%s, then TLE)", f.Verdict)
	}
	t.progress.clear()
	fmt.Fprintf(t.out, "%s: %s failed %s, but passes alone; %s\n", t.problem.Name, f.name, failures, next)
}

// warnOfExcuses ends a run that found no failure, since an excuse may hide a rare one.
func (t *tester) warnOfExcuses() {
	if t.stalls > 1 {
		fmt.Fprintf(t.out, "  warning: %d runs got TLE, and were excused; the program may hang now and then, or the machine is busy\n", t.stalls)
	}
	if f := t.excused; f != nil {
		fmt.Fprintf(t.out, "  warning: %s on %s was excused; the program may use a scratch file, or fail now and then\n", f.Verdict, f.name)
		t.printBriefFault(f.Trial)
	}
}
