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

	// Through these, tests script the program and the clock, and read what is printed.
	run      runner
	now      func() time.Time
	out      io.Writer
	progress *progressLine

	began    time.Time // moved forward by the time spent measuring
	passed   int       // generated cases, so far
	stalls   int       // runs that got TLE, and were excused
	excused  *finding  // the run with another verdict that was excused; there is at most one
	measured []finding // the cases that have passed alone
	notable  notable

	unconfirmed []finding // the cases that an error or a signal left waiting; some may have passed
}

// A runner judges one run of a program. It measures memory only if that is limited.
type runner func(ctx context.Context, input, answer string, limits judge.Usage) (judge.Trial, error)

func processRunner(command []string) runner {
	return func(ctx context.Context, input, answer string, limits judge.Usage) (judge.Trial, error) {
		return judge.Try(ctx, command, input, answer, limits)
	}
}

// A finding is a case, with the result of running it.
type finding struct {
	name string // such as "case 7 (shape few-games)"
	judge.Trial
	runs, failures int  // while it was confirmed
	showsCopy      bool // Input is the tidied copy of the file that failed
}

// test tries the program, prints all there is to say, and reports whether it passed.
func (t *tester) test(ctx context.Context) (passed bool, err error) {
	t.began = t.now()
	var failed *finding
	if t.file != "" {
		failed, err = t.testFile(ctx)
	} else {
		failed, err = t.testCases(ctx)
	}
	if failed != nil {
		err = t.report(ctx, *failed)
	}
	stopped := ctx.Err() != nil
	if stopped {
		fmt.Fprintf(t.out, "%s: stopped by a signal; %d cases had passed in %s\n", t.problem.Name, t.passed, t.pace(t.passed))
		t.warnOfUnconfirmed()
	}
	switch {
	case failed != nil: // the report has said it all
	case err == nil:
		t.printWorst()
	case stopped && t.file == "":
		t.printWorstSoFar()
	}
	if failed == nil {
		t.warnOfExcuses()
	}
	return failed == nil, err
}

// firstCases is how many generated cases come before the fixed inputs, so that a
// common mistake fails on a small case first.
const firstCases = 100

// testCases tries the generated cases in up to two rounds, and measures the program
// after each. The first round is a whole short run, so a long run that a signal stops
// later has missed no fixed input. It returns the first case that fails, or nil.
func (t *tester) testCases(ctx context.Context) (*finding, error) {
	failed, err := t.testRound(ctx, min(firstCases, t.cases))
	if failed != nil || err != nil || t.passed == t.cases {
		return failed, err
	}
	return t.testRound(ctx, t.cases)
}

// testRound searches until goal cases have passed. It then measures the fixed
// inputs and the costliest cases, leaving out those that are measured already.
func (t *tester) testRound(ctx context.Context, goal int) (*finding, error) {
	failed, err := t.search(ctx, goal)
	if failed != nil || err != nil {
		return failed, err
	}
	if goal == t.cases {
		fmt.Fprintf(t.out, "%s: %d cases passed in %s\n", t.problem.Name, t.cases, t.pace(t.cases))
	}
	paused := t.now()
	cases := append(t.fixedInputs(), t.notable.costliest()...)
	failed, err = t.measure(ctx, t.unmeasured(cases)...)
	t.began = t.began.Add(t.now().Sub(paused))
	return failed, err
}

// pace gives the time spent on the search, and the rate for this many cases.
func (t *tester) pace(cases int) string {
	seconds := t.now().Sub(t.began).Seconds()
	return fmt.Sprintf("%.1f s, %.0f cases/s", seconds, float64(cases)/seconds)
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

// runCase runs the program on a trial's input, under the limits that decide the
// verdict. If the trial has its answer, the input need not be legal.
func (t *tester) runCase(ctx context.Context, trial judge.Trial) (judge.Trial, error) {
	if trial.Answer == "" {
		return t.try(ctx, trial.Input, t.limits)
	}
	return t.run(ctx, trial.Input, trial.Answer, t.limits)
}
