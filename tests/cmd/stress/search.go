package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"time"

	"contest/tests/internal/judge"
)

// A finding is the result of one generated case.
type finding struct {
	index int
	shape string
	judge.Trial
	err error
}

// search runs the cases on all cores, and returns the first that fails, or nil.
// Results are taken in order, so timing cannot change which one that is.
func (t tester) search(ctx context.Context) (*finding, error) {
	ctx, cancel := context.WithCancel(ctx)
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	pending := make(chan chan finding, 16*cap(cores))
	go func() {
		defer close(pending)
		for i := 0; i < t.cases && ctx.Err() == nil; i++ {
			i := i
			result := make(chan finding, 1)
			pending <- result
			cores <- struct{}{}
			go func() {
				shape, input := t.problem.Case(t.seed, i)
				trial, err := t.judge(ctx, input, t.limit)
				<-cores
				result <- finding{i, shape.Name, trial, err}
			}()
		}
	}()
	defer func() { // end the programs that are still running
		cancel()
		for result := range pending {
			<-result
		}
	}()

	var progress progressLine
	defer progress.clear()
	for i := 0; i < t.cases; i++ {
		progress.show(t.problem.Name, i, t.cases)
		result, ok := <-pending
		if !ok {
			return nil, ctx.Err()
		}
		f := <-result
		switch {
		case f.err != nil:
			return nil, fmt.Errorf("%s, case %d (shape %s): %w", t.problem.Name, i+1, f.shape, f.err)
		case f.Verdict != judge.Accepted:
			return &f, nil
		}
	}
	return nil, nil
}

// A progressLine rewrites itself on standard error, if that is a terminal.
type progressLine struct {
	checked time.Time
	width   int
}

func (p *progressLine) show(name string, done, total int) {
	if time.Since(p.checked) < 100*time.Millisecond {
		return
	}
	p.checked = time.Now()
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		p.width, _ = fmt.Fprintf(os.Stderr, "\r%s: %d of %d cases", name, done, total)
	}
}

func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.width, "")
	}
}
