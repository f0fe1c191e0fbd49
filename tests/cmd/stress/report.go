package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"contest/tests/internal/judge"
)

// The most lines that each part takes, so that a report fits in about 60, or 100 for a crash.
const (
	inputLines  = 15
	outputLines = 11
	whyLines    = 15
	stderrLines = 21
	briefLines  = 7 // for standard error under a wrong answer, or a failure in doubt that is not a crash

	// A crash gets 30 lines from each end of standard error, since a C++ trace
	// can take nearly 30 to reach the user's own code.
	crashLines = 61
)

// How to build and run C or C++ so that a crash names its line.
const (
	// An optimiser would merge a function's failed assertions, and the trace could
	// then blame the wrong one.
	debugFlags   = "-O0 -g -Wall -fsanitize=address,undefined -fno-sanitize-recover=all"
	debugCppFlag = "-D_GLIBCXX_DEBUG" // checks the library's iterators and indexes
	debugCFlag   = "-fgnu89-inline"   // lets a plain inline function link at -O0

	// Only 4 KiB are kept from each end of standard error, and template names can fill
	// them. So %S cuts each frame down to its place in the source.
	// Without print_stacktrace, UBSan may name only a library header.
	debugOptions = "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:stack_trace_format=%S UBSAN_OPTIONS=print_stacktrace=1"
)

// report shrinks a failure, explains it and saves it. A signal ends only the shrinking.
func (t *tester) report(ctx context.Context, f finding) error {
	fmt.Fprintf(t.out, "%s: %s on %s\n", t.problem.Name, f.Verdict, f.name)
	if !f.isSteady() {
		fmt.Fprintf(t.out, "  failed %d of %d runs alone, so it is not shrunk, and a replay may pass\n", f.failures, f.runs)
	}
	if f.showsCopy {
		fmt.Fprintln(t.out, "  the input that is shown and saved is the tidied copy, which may never fail")
	}
	if f.Verdict == judge.WrongAnswer {
		if score := t.problem.Explanation(f.Failure()).Score; score != "" {
			fmt.Fprintf(t.out, "  score:  %s, before shrinking\n", score)
		}
	}
	trial, title, err := t.smallest(ctx, f)
	if errors.Is(err, context.Canceled) {
		title = "input, not shrunk, since a signal stopped the shrinking"
	} else if err != nil {
		return err
	}
	wasShrunk := trial.Input != f.Input
	if t.file != "" && wasShrunk && f.Verdict == judge.WrongAnswer {
		fmt.Fprintf(t.out, "  first difference in %s: %s\n", t.file, f.Fault(t.problem, t.limits))
	}
	t.excerpt(title, trial.Input, inputLines)
	t.printFault(trial)

	path, err := t.save(trial)
	if err != nil {
		return fmt.Errorf("cannot save the case: %w", err)
	}
	t.printReplay(path, trial)
	return ctx.Err()
}

// smallest returns the smallest case that can be relied on to fail, and its title.
// With an error, it returns the case as it was found.
func (t *tester) smallest(ctx context.Context, f finding) (_ judge.Trial, title string, err error) {
	if !f.isSteady() || t.problem.Simplify == nil {
		return f.Trial, "input", nil
	}
	defer t.progress.clear()
	shrunk, minimal, err := t.shrink(ctx, f.Trial)
	if err != nil {
		return f.Trial, "", err
	}
	if shrunk.Input == f.Input && minimal {
		return f.Trial, "input, not shrunk, since no simpler one was found", nil
	}
	if shrunk.Input == f.Input {
		return f.Trial, "input, not shrunk, since time ran out", nil
	}
	shrunk, doubt, err := t.confirmShrunk(ctx, shrunk)
	if err != nil {
		return f.Trial, "", err
	}
	if doubt != "" {
		return f.Trial, "input, not shrunk, since a smaller one " + doubt, nil
	}
	if !minimal {
		return shrunk, "input, shrunk as far as time allowed", nil
	}
	return shrunk, "shrunk input", nil
}

func (t *tester) printFault(trial judge.Trial) {
	if trial.Stdout != "" {
		t.printLines("output", shorten(trial.Stdout, outputLines, trial.Flooded))
	}
	t.printVerdict(trial)
	room := stderrLines
	if trial.Verdict == judge.WrongAnswer {
		room = briefLines
		if why := t.problem.Explanation(trial.Failure()).Why; len(why) > 0 {
			t.excerpt("why", strings.Join(why, "\n"), whyLines)
		}
	}
	if trial.Verdict == judge.TimeLimit {
		t.printTLECauses(trial)
	}
	t.excerptStderr("standard error", trial, room)
	if trial.Verdict == judge.RuntimeError && trial.Signal() != 0 {
		fmt.Fprintf(t.out, "  hint:   for C or C++, to see the line, build with these flags in place of -O2:\n")
		fmt.Fprintf(t.out, "          %s\n", debugFlags)
		fmt.Fprintf(t.out, "          add %s for C++, or %s for C; then put this before the replay command:\n", debugCppFlag, debugCFlag)
		fmt.Fprintf(t.out, "          %s\n", debugOptions)
		fmt.Fprintf(t.out, "          if the crash goes away, check the sizes of arrays: a string needs a byte for its NUL\n")
	}
}

// printBriefFault shows a failure that was excused, or is not yet confirmed.
func (t *tester) printBriefFault(trial judge.Trial) {
	t.printVerdict(trial)
	t.excerptStderr("standard error", trial, briefLines)
}

// printVerdict prints a failing run's verdict and its fault. An MLE may get a hint.
func (t *tester) printVerdict(trial judge.Trial) {
	fmt.Fprintf(t.out, "  %s: %s\n", trial.Verdict, trial.Fault(t.problem, t.limits))
	if trial.Verdict == judge.MemoryLimit {
		t.hintAtHeapLimit()
	}
}

// printTLECauses prints the usual causes, or a hint if the program was mostly idle.
// The bound is a third of the limit, because Java can use a quarter of 0.6 s just to start.
func (t *tester) printTLECauses(trial judge.Trial) {
	if trial.Used.CPU < t.limits.Wall/3 {
		fmt.Fprintln(t.out, "  hint:   the program was idle for most of that time: it waits for something, or the machine is busy")
		return
	}
	causes := append(slices.Clone(t.problem.TLECauses),
		"The program is compiled in every run, or built without optimisation (-O2 for g++, -O for rustc).",
		"A loop keeps reading after the input has ended.",
		"A large table is built before any input is read.",
		"A C++ function lacks its return, and g++ -O2 makes it run for ever. -Wall finds it.",
	)
	t.excerpt("usual causes", strings.Join(causes, "\n"), whyLines)
}
