package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// judgesLimits returns the judge's limits on the program's process. For Java, DMOJ
// limits the heap instead of the process's memory: a JVM alone can take over 32 MB.
func (s *settings) judgesLimits(p problem.Problem) judge.Usage {
	limits := judge.Strict(p.Limits)
	if s.limitsItsHeap(p) {
		limits.PeakKiB = 0 // no limit
	}
	return limits
}

// limitsItsHeap reports whether the command tells Java to enforce the judge's limit.
// The name java is not enough: the heap could then be of any size.
func (s *settings) limitsItsHeap(p problem.Problem) bool {
	flag := heapFlag(p)
	return slices.ContainsFunc(s.command, func(word string) bool { return strings.EqualFold(word, flag) })
}

func heapFlag(p problem.Problem) string {
	return fmt.Sprintf("-Xmx%dm", p.Limits.MB)
}

// noteHeapLimit says why a figure over the memory limit gets no warning.
func (t *tester) noteHeapLimit(worst judge.Usage) {
	mb := t.problem.Limits.MB
	if t.limitsItsHeap(t.problem) && worst.PeakMB() > float64(mb) {
		fmt.Fprintf(t.out, "  the memory over %d MB does not count: the judge limits only Java's heap, as %s does here\n", mb, heapFlag(t.problem))
	}
}

// hintAtHeapLimit follows an MLE or a warning of memory. It gives all of DMOJ's flags,
// since the stack's size and the collector can change a verdict too. They end the line,
// so that no punctuation is copied with them.
func (t *tester) hintAtHeapLimit() {
	if t.command != nil && filepath.Base(t.command[0]) == "java" {
		fmt.Fprintf(t.out, "  hint:   the judge limits only Java's heap, so drop any other -Xmx and give java -Xss128m %s -XX:+UseSerialGC\n", heapFlag(t.problem))
	}
}
