package main

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"contest/tests/internal/cli"
	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// A tester tries one program on one problem.
type tester struct {
	settings
	job     cli.Job
	problem problem.Problem
	command []string
	isUsers bool // the command is the user's, not this repository's solution
}

func (t tester) test(ctx context.Context) (passed bool, err error) {
	began := time.Now()
	found, err := t.search(ctx)
	if err != nil {
		return false, err
	}
	took := time.Since(began).Seconds()
	if found == nil {
		fmt.Printf("%s: %d cases passed in %.1f s, %.0f cases/s\n", t.problem.Name, t.cases, took, float64(t.cases)/took)
		return true, nil
	}
	fmt.Printf("%s: %s on case %d (shape %s) after %.1f s, %.0f cases/s\n",
		t.problem.Name, found.Verdict, found.index+1, found.shape, took, float64(found.index+1)/took)

	trial, minimal := t.shrink(ctx, found.Trial)
	if ctx.Err() != nil {
		return false, ctx.Err()
	}
	t.report(trial, minimal)
	dir := t.dir
	if dir == "" {
		dir = t.inRepository(filepath.Join("tests", "testdata", t.problem.Name))
	}
	path, err := save(dir, trial.Input, trial.Answer)
	if err != nil {
		return false, fmt.Errorf("cannot save the case: %w", err)
	}
	t.reportReplay(path)
	return false, nil
}

// judge runs the program on an input, unless no judge could send that input.
func (t tester) judge(ctx context.Context, input string, limit time.Duration) (judge.Trial, error) {
	answer, err := t.problem.SolveIfLegal(input)
	if err != nil {
		return judge.Trial{}, fmt.Errorf("illegal input: %w", err)
	}
	return judge.Try(ctx, t.command, input, answer, limit)
}
