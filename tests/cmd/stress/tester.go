package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// A tester tries one program on one problem.
type tester struct {
	settings
	root         string // the repository
	problem      problem.Problem
	limits       judge.Usage
	command      []string
	commandGiven bool // the command is the user's, not this repository's solution

	began   time.Time
	notable notable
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
	t.began = time.Now()
	failed, err := t.findFailure(ctx)
	if err != nil {
		return false, err
	}
	if failed != nil {
		fmt.Printf("%s: %s on %s after %s\n", t.problem.Name, failed.Verdict, failed.name(), pace(failed.number, failed.at))
		return false, t.report(ctx, *failed)
	}
	fmt.Printf("%s: %d cases passed in %s\n", t.problem.Name, t.cases, pace(t.cases, time.Since(t.began)))

	failed, err = t.measure(ctx)
	if err != nil {
		return false, err
	}
	if failed != nil {
		fmt.Printf("%s: %s on %s\n", t.problem.Name, failed.Verdict, failed.name())
		return false, t.report(ctx, *failed)
	}
	if f := t.notable.stderrToShow; f.Stderr != "" {
		excerpt("standard error, from "+f.name(), f.Stderr, stderrLines)
	}
	return true, nil
}

func pace(cases int, took time.Duration) string {
	return fmt.Sprintf("%.1f s, %.0f cases/s", took.Seconds(), float64(cases)/took.Seconds())
}

// findFailure returns the first case that fails alone, or nil. It uses all the
// cores, until a case fails there that is right alone.
func (t *tester) findFailure(ctx context.Context) (*failure, error) {
	cores := runtime.GOMAXPROCS(0)
	done := 0
	for {
		found, err := t.search(ctx, done, cores)
		if found == nil || err != nil {
			return nil, err
		}
		failed, err := t.confirm(ctx, *found, cores == 1)
		if failed != nil || err != nil {
			return failed, err
		}
		fmt.Printf("%s: %s failed once (%s), but passes alone; going on one case at a time\n",
			t.problem.Name, found.name(), found.Verdict)
		cores = 1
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
	return judge.Try(ctx, t.command, input, answer, limits)
}
