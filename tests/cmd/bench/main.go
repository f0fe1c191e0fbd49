// Bench times whole processes against the floor: a Go program that only copies
// its input. scripts/bench.sh starts it, and gives the usage.
package main

import (
	"context"
	"fmt"

	"contest/tests/internal/cli"
	"contest/tests/internal/problem"
)

func main() {
	cli.Main("bench.sh", nil, run)
}

func run(ctx context.Context, job cli.Job) (passed bool, err error) {
	chosen, command, err := job.Targets(ctx)
	if err != nil {
		return false, err
	}
	floor, err := job.Build(ctx, "tests/cmd/floor")
	if err != nil {
		return false, err
	}
	passed = true
	for i, p := range chosen {
		solution, err := job.Build(ctx, p.Name)
		if err != nil {
			return false, err
		}
		loads, err := workloads(p)
		if err != nil {
			return false, err
		}
		if i == 0 {
			printHeader(command != nil)
		}
		for _, load := range loads {
			entries := []*entry{
				{name: "floor", command: floor, answer: load.input},
				{name: "solution", command: solution, answer: load.answer},
			}
			if command != nil {
				entries = append(entries, &entry{name: "COMMAND", command: command, answer: load.answer, excused: load.extra})
			}
			if err := measure(ctx, load, entries); err != nil {
				return false, err
			}
			if failure := entries[0].failure; failure != nil {
				return false, fmt.Errorf("the floor got %s on %s/%s", failure.Verdict, p.Name, load.name)
			}
			printRow(p, load, entries[0], entries[1:])
			for _, e := range entries {
				passed = passed && (e.failure == nil || e.excused)
			}
		}
	}
	return passed, nil
}

// A workload is an input to be timed.
type workload struct {
	name, input, answer string
	extra               bool
}

// workloads returns a problem's heavy inputs, and then its extras.
func workloads(p problem.Problem) (loads []workload, err error) {
	for _, shape := range p.HeavyShapes() {
		input := shape.Heaviest()
		answer, err := p.SolveIfLegal(input)
		if err != nil {
			return nil, fmt.Errorf("%s, shape %s: illegal input: %w", p.Name, shape.Name, err)
		}
		loads = append(loads, workload{shape.Name, input, answer, false})
	}
	for _, extra := range p.Extras {
		input, answer := extra.Make()
		loads = append(loads, workload{extra.Name, input, answer, true})
	}
	return loads, nil
}
