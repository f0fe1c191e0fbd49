package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// A tester tries one program on one problem.
type tester struct {
	settings
	problem problem.Problem
	limits  judge.Usage // those that decide the verdict
	cores   int         // how many cases may run at once

	// The tester reaches the program, the clock and the screen only through
	// these three, so that its tests can script them.
	run runner
	now func() time.Time
	out io.Writer

	began   time.Time
	notable notable
}

// A runner judges one run of a program. It measures memory only if that is limited.
type runner func(ctx context.Context, input, answer string, limits judge.Usage) (judge.Trial, error)

func processRunner(command []string) runner {
	return func(ctx context.Context, input, answer string, limits judge.Usage) (judge.Trial, error) {
		return judge.Try(ctx, command, input, answer, limits)
	}
}

func (t *tester) elapsed() time.Duration {
	return t.now().Sub(t.began)
}

// A finding is the result of one generated case.
type finding struct {
	number int // counted from 1, or 0 for a heavy input
	shape  string
	at     time.Duration // since the testing began
	judge.Trial
}

func (f finding) name() string {
	if f.number == 0 {
		return fmt.Sprintf("a heavy input (shape %s)", f.shape)
	}
	return fmt.Sprintf("case %d (shape %s)", f.number, f.shape)
}

func (t *tester) test(ctx context.Context) (passed bool, err error) {
	t.began = t.now()
	failed, err := t.findFailure(ctx)
	if err != nil {
		return false, err
	}
	if failed != nil {
		fmt.Fprintf(t.out, "%s: %s on %s after %s\n", t.problem.Name, failed.Verdict, failed.name(), pace(failed.number, failed.at))
		return false, t.report(ctx, *failed)
	}
	fmt.Fprintf(t.out, "%s: %d cases passed in %s\n", t.problem.Name, t.cases, pace(t.cases, t.elapsed()))

	failed, err = t.measure(ctx)
	if err != nil {
		return false, err
	}
	if failed != nil {
		fmt.Fprintf(t.out, "%s: %s on %s\n", t.problem.Name, failed.Verdict, failed.name())
		return false, t.report(ctx, *failed)
	}
	if f := t.notable.stderrToShow; f.Stderr != "" {
		t.excerpt("standard error, from "+f.name(), f.Stderr, stderrLines)
	}
	return true, nil
}

func pace(cases int, took time.Duration) string {
	return fmt.Sprintf("%.1f s, %.0f cases/s", took.Seconds(), float64(cases)/took.Seconds())
}

// findFailure returns the first case that fails alone, or nil. It uses all the
// cores, until a case fails there that is right alone.
func (t *tester) findFailure(ctx context.Context) (*failure, error) {
	done := 0
	for {
		found, err := t.search(ctx, done)
		if found == nil || err != nil {
			return nil, err
		}
		failed, err := t.confirm(ctx, *found, t.cores == 1)
		if failed != nil || err != nil {
			return failed, err
		}
		fmt.Fprintf(t.out, "%s: %s failed once (%s), but passes alone; going on one case at a time\n",
			t.problem.Name, found.name(), found.Verdict)
		t.cores = 1
		done = found.number
	}
}

// errIllegal marks an input that no judge could send.
var errIllegal = errors.New("illegal input")

// try runs the program on an input, if that is legal.
func (t *tester) try(ctx context.Context, input string, limits judge.Usage) (judge.Trial, error) {
	answer, err := t.problem.SolveIfLegal(input)
	if err != nil {
		return judge.Trial{}, fmt.Errorf("%w: %w", errIllegal, err)
	}
	return t.run(ctx, input, answer, limits)
}
