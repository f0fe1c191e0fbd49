// Validate says whether a judge could send each of some input files.
// scripts/validate.sh starts it, and gives the usage.
package main

import (
	"context"
	"errors"
	"fmt"

	"contest/tests/internal/casefile"
	"contest/tests/internal/cli"
)

func main() {
	cli.Main("validate.sh", nil, run)
}

func run(ctx context.Context, job cli.Job) (passed bool, err error) {
	words := job.Words()
	if len(words) < 2 {
		return false, errors.New("give a PROBLEM and at least one FILE (-h prints the usage)")
	}
	p, err := job.Problem(words[0])
	if err != nil {
		return false, err
	}

	passed = true
	var unread []error
	for _, path := range words[1:] {
		input, err := casefile.ReadInput(ctx, path)
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		if err != nil {
			unread = append(unread, err)
			continue
		}
		if _, err := p.SolveIfLegal(input); err != nil {
			fmt.Printf("%s: %v\n", path, err)
			passed = false
		} else {
			fmt.Printf("%s: legal\n", path)
		}
	}
	return passed, errors.Join(unread...)
}
