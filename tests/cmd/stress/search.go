package main

import (
	"context"
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"contest/tests/internal/judge"
)

// An attempt holds a finding, or the error that kept its case from running.
type attempt struct {
	finding
	err error
}

// search runs the cases after the first done, and returns the first that fails,
// or nil. Results are taken in order, so timing cannot change which one that is.
func (t *tester) search(ctx context.Context, done int) (*finding, error) {
	pending := make(chan chan attempt, 16*t.cores)
	go t.launch(ctx, done, pending)
	// Programs that are still running get to finish: one that was killed could
	// leave a scratch file or a lock behind, and fail the next run by it.
	defer func() {
		for result := range pending {
			<-result
		}
	}()

	var progress progressLine
	defer progress.clear()
	progress.show(t.problem.Name, done, t.cases)
	for result := range pending {
		a := <-result
		if a.err != nil {
			return nil, fmt.Errorf("%s, %s: %w", t.problem.Name, a.name(), a.err)
		}
		if a.Verdict != judge.Accepted {
			return &a.finding, nil
		}
		t.notable.add(a.finding)
		progress.show(t.problem.Name, a.number, t.cases)
	}
	return nil, ctx.Err()
}

// launch starts a case whenever a core is free, until one has failed.
func (t *tester) launch(ctx context.Context, done int, pending chan<- chan attempt) {
	defer close(pending)
	var failed atomic.Bool
	busy := make(chan struct{}, t.cores)
	for i := done; i < t.cases; i++ {
		busy <- struct{}{}
		if failed.Load() {
			return
		}
		result := make(chan attempt, 1)
		go func(i int) {
			a := t.attempt(ctx, i)
			if a.err != nil || a.Verdict != judge.Accepted {
				failed.Store(true)
			}
			result <- a
			<-busy
		}(i)
		pending <- result
	}
}

func (t *tester) attempt(ctx context.Context, i int) attempt {
	limits := t.limits
	limits.PeakKiB = 0 // memory can be measured only with nothing else running
	shape, input := t.problem.Case(t.seed, i)
	trial, err := t.try(ctx, input, limits)
	return attempt{finding{number: i + 1, shape: shape.Name, at: t.elapsed(), Trial: trial}, err}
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
