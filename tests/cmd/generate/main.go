// Generate writes a set of test cases for a problem.
// scripts/generate.sh starts it, and gives the usage.
package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"contest/tests/internal/casefile"
	"contest/tests/internal/cli"
)

type settings struct {
	seed  int64
	cases int
	dir   string
}

func main() {
	s := &settings{seed: 1, cases: 50}
	cli.Main("generate.sh", cli.Options{
		"-s": cli.Seed(&s.seed),
		"-n": cli.Count(&s.cases),
		"-o": cli.Directory(&s.dir),
	}, s.run)
}

func (s *settings) run(ctx context.Context, job cli.Job) (passed bool, err error) {
	words := job.Words()
	if len(words) != 1 {
		return false, errors.New("give exactly one PROBLEM (-h prints the usage)")
	}
	p, err := job.Problem(words[0])
	if err != nil {
		return false, err
	}
	if s.dir == "" {
		return false, errors.New("give a folder to write to, with -o DIR")
	}

	var pairs []casefile.Pair
	set := choose(ctx, p, s.seed, s.cases)
	for i, c := range set {
		answer, err := p.SolveIfLegal(c.input)
		if err != nil {
			return false, fmt.Errorf("%s, shape %s: illegal input: %w", p.Name, c.shape, err)
		}
		pair := casefile.Pair{Stem: filepath.Join(s.dir, fileName(i+1, len(set), c.shape)), Input: c.input, Answer: answer}
		if path := pair.Clash(); path != "" {
			return false, fmt.Errorf("%s would change, so nothing was written", path)
		}
		pairs = append(pairs, pair)
	}
	for _, pair := range pairs {
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		if err := pair.Write(); err != nil {
			return false, err
		}
	}
	fmt.Printf("%s: %d case(s) in %s\n", p.Name, len(pairs), s.dir)
	if others := casefile.Count(s.dir) - len(pairs); others > 0 {
		fmt.Printf("note: %d other case(s) are there too, and samples.sh will judge them all\n", others)
	}
	return true, nil
}

var notPlain = regexp.MustCompile(`[^a-zA-Z0-9]+`)

// fileName gives a name such as 07-dead-box, which needs no quotes in a shell and
// sorts in the set's order. A ? in the shape's name becomes x.
func fileName(number, total int, shape string) string {
	width := max(2, len(strconv.Itoa(total)))
	plain := notPlain.ReplaceAllString(strings.ReplaceAll(shape, "?", "x"), "-")
	return fmt.Sprintf("%0*d-%s", width, number, plain)
}
