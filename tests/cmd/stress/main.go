// Stress looks for an input that a program gets wrong, and shrinks it.
// scripts/stress.sh starts it, and gives the usage.
package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand"
	"os"
	"regexp"
	"strconv"
	"syscall"
	"time"

	"contest/tests/internal/cli"
)

const defaultLimit = 2 * time.Second

type settings struct {
	seed  int64
	cases int
	limit time.Duration
	dir   string // where to save a failing case, if not in tests/testdata
}

func main() {
	s := &settings{seed: rand.Int63n(1_000_000), cases: 2000, limit: defaultLimit}
	cli.Main("stress.sh", cli.Options{"-s": s.setSeed, "-n": s.setCases, "-t": s.setLimit, "-o": s.setDir}, s.run)
}

func (s *settings) setSeed(value string) (err error) {
	s.seed, err = strconv.ParseInt(value, 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a 64-bit integer", value)
	}
	return nil
}

func (s *settings) setCases(value string) (err error) {
	s.cases, err = strconv.Atoi(value)
	if err != nil || s.cases < 1 {
		return fmt.Errorf("%q is not a positive integer", value)
	}
	return nil
}

func (s *settings) setLimit(value string) (err error) {
	s.limit, err = time.ParseDuration(value + "s")
	if err != nil || s.limit <= 0 || !regexp.MustCompile(`^[0-9.]+$`).MatchString(value) {
		return fmt.Errorf("%q is not a positive number of seconds", value)
	}
	return nil
}

func (s *settings) setDir(value string) error {
	if info, err := os.Stat(value); errors.Is(err, syscall.ENOTDIR) || err == nil && !info.IsDir() {
		return fmt.Errorf("%s is not a directory", value)
	}
	s.dir = value
	return nil
}

func (s *settings) run(ctx context.Context, job cli.Job) (passed bool, err error) {
	chosen, command, err := job.Targets()
	if err != nil {
		return false, err
	}
	if s.dir != "" && len(chosen) != 1 {
		return false, errors.New("-o needs exactly one PROBLEM")
	}
	fmt.Println("seed", s.seed)
	passed = true
	for _, p := range chosen {
		t := tester{*s, job, p, command, command != nil}
		if t.command == nil {
			t.command, err = job.Build(ctx, p.Name)
			if err != nil {
				return false, err
			}
		}
		ok, err := t.test(ctx)
		if err != nil {
			return false, err
		}
		passed = passed && ok
	}
	return passed, nil
}
