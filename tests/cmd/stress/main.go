// Stress looks for an input that a program gets wrong, and shrinks it.
// scripts/stress.sh starts it, and gives the usage.
package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand"
	"os"
	"runtime"
	"time"

	"contest/tests/internal/cli"
	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

const defaultLimit = 2 * time.Second

type settings struct {
	seed    int64
	cases   int
	limit   time.Duration // from -t, or zero
	dir     string        // where to save a failing case, if not in tests/testdata
	file    string        // -i: an input to try in place of the generated cases
	strict  bool          // -j: the judge's limits decide the verdict
	root    string        // the repository
	command []string      // the user's program, or nil for this repository's solutions
}

func main() {
	s := &settings{seed: rand.Int63n(1_000_000), cases: 2000}
	cli.Main("stress.sh", cli.Options{
		"-s": cli.Seed(&s.seed),
		"-n": cli.Count(&s.cases),
		"-t": cli.Seconds(&s.limit),
		"-o": cli.Directory(&s.dir),
		"-i": cli.Path(&s.file),
		"-j": cli.Switch(&s.strict),
	}, s.testAll)
}

func (s *settings) testAll(ctx context.Context, job cli.Job) (passed bool, err error) {
	chosen, command, err := job.Targets(ctx)
	if err != nil {
		return false, err
	}
	s.root = job.Root
	s.command = command
	if s.dir != "" && len(chosen) != 1 {
		return false, errors.New("-o needs exactly one PROBLEM")
	}
	if s.file != "" && len(chosen) != 1 {
		return false, errors.New("-i needs exactly one PROBLEM")
	}
	for _, p := range chosen {
		if s.strict && p.Limits == (problem.Limits{}) {
			return false, fmt.Errorf("-j: the judge's limits for %s are not known", p.Name)
		}
	}

	if s.file == "" {
		fmt.Println("seed", s.seed)
	}
	passed = true
	for _, p := range chosen {
		if s.command == nil {
			command, err = job.Build(ctx, p.Name)
			if err != nil {
				return false, err
			}
		}
		t := &tester{
			settings: *s,
			problem:  p,
			limits:   s.limitsFor(p),
			cores:    runtime.GOMAXPROCS(0),
			run:      processRunner(command),
			now:      time.Now,
			out:      os.Stdout,
			progress: newProgressLine(),
		}
		ok, err := t.test(ctx)
		if err != nil {
			return false, err
		}
		passed = passed && ok
	}
	return passed, nil
}

// limitsFor returns the limits that decide the verdict. With -j, the time limit
// is the judge's, unless -t is shorter.
func (s *settings) limitsFor(p problem.Problem) judge.Usage {
	if s.strict {
		limits := s.judgesLimits(p)
		if s.limit > 0 {
			limits.Wall = min(limits.Wall, s.limit)
		}
		return limits
	}
	if s.limit > 0 {
		return judge.Usage{Wall: s.limit}
	}
	return judge.Usage{Wall: defaultLimit}
}
