package main

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"contest/tests/internal/casefile"
	"contest/tests/internal/judge"
)

// save stores a case, and returns the path of its input. The name comes from the
// input, so a case that is found twice is stored once.
func (t *tester) save(trial judge.Trial) (string, error) {
	dir := t.dir
	if dir == "" {
		dir = t.inRepository(filepath.Join("tests", "testdata", t.problem.Name))
	}
	hash := sha256.Sum256([]byte(trial.Input))
	stem := filepath.Join(dir, fmt.Sprintf("stress-%x", hash[:4]))
	pair := casefile.Pair{Stem: stem, Input: trial.Input, Answer: trial.Answer}
	for n := 2; pair.Clash() != ""; n++ {
		pair.Stem = fmt.Sprintf("%s-%d", stem, n)
	}
	return pair.Stem + ".in", pair.Write()
}
