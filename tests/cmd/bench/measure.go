package main

import (
	"context"
	"slices"
	"time"

	"contest/tests/internal/judge"
)

var limits = judge.Usage{Wall: 10 * time.Second}

const (
	mostRounds   = 300
	leastRounds  = 5
	roundsBudget = 5 * time.Second // after which leastRounds will do
	memoryRuns   = 3
)

// An entry is one program's results on one workload.
type entry struct {
	name    string
	command []string
	answer  string
	excused bool // a failure is no fault of the program's

	failure *judge.Trial
	times   []float64 // in milliseconds, one for each round
	peakKiB int
	peakErr error
}

// measure runs the programs in turn, so that a change in the machine's speed
// hits them alike, and lets each go first equally often. Round 0 is not timed.
// Every answer is checked, and a program that fails is dropped.
func measure(ctx context.Context, load workload, entries []*entry) error {
	began := time.Now()
	for round := 0; round <= mostRounds; round++ {
		if round > leastRounds && time.Since(began) > roundsBudget {
			break
		}
		for i := range entries {
			e := entries[(round+i)%len(entries)]
			if e.failure != nil {
				continue
			}
			trial, err := judge.Try(ctx, e.command, load.input, e.answer, limits)
			switch {
			case err != nil:
				return err
			case trial.Verdict != judge.Accepted:
				e.failure = &trial
			case round > 0:
				e.times = append(e.times, trial.Used.Wall.Seconds()*1000)
			}
		}
	}
	// Measuring memory slows a program down, so it gets runs of its own.
	for _, e := range entries {
		for i := 0; i < memoryRuns && e.failure == nil && e.peakErr == nil; i++ {
			kib, err := judge.Peak(ctx, e.command, load.input, limits.Wall)
			e.peakKiB = max(e.peakKiB, kib)
			e.peakErr = err
		}
	}
	return ctx.Err()
}

func median(values []float64) float64 {
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// medianRatio compares each time with the floor's time in the same round.
func medianRatio(times, floor []float64) float64 {
	ratios := make([]float64, len(floor))
	for round := range ratios {
		ratios[round] = times[round] / floor[round]
	}
	return median(ratios)
}
