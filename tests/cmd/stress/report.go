package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"contest/tests/internal/cli"
	"contest/tests/internal/judge"
)

func (t tester) report(trial judge.Trial, minimal bool) {
	if minimal {
		excerpt("shrunk input", trial.Input, 21)
	} else {
		excerpt("input, shrunk as far as time allowed", trial.Input, 21)
	}
	fmt.Printf("  %s: %s\n", trial.Verdict, cli.Fault(t.problem, trial, t.limit))
	if trial.Stderr != "" {
		excerpt("standard error", trial.Stderr, 21)
	}
}

// reportReplay prints commands that work from the current directory: one to run
// the program on the saved case, and one to judge it on all the cases there.
func (t tester) reportReplay(path string) {
	harness := []string{t.inRepository("scripts/samples.sh")}
	if t.limit != defaultLimit {
		harness = append(harness, "-t", strconv.FormatFloat(t.limit.Seconds(), 'f', -1, 64))
	}
	if t.dir != "" {
		harness = append(harness, "-d", t.dir)
	}
	harness = append(harness, t.problem.Name)
	replay := []string{"go", "run", t.inRepository(t.problem.Name + "/main.go")}
	if t.isUsers {
		replay = t.command
		harness = append(harness, "--")
		harness = append(harness, t.command...)
	}
	fmt.Printf("  saved:  %s and .out\n", path)
	fmt.Printf("  replay: %s < %s\n", quote(replay...), quote(path))
	fmt.Printf("  judge:  %s\n", quote(harness...))
}

// inRepository returns a path to one of the repository's files: relative if the
// file is in a directory below the current one, and absolute otherwise. A bare
// name would not do, since a shell looks for such a command in PATH.
func (t tester) inRepository(name string) string {
	path := filepath.Join(t.job.Root, name)
	here, err := syscall.Getwd() // like the root, and unlike os.Getwd, free of links
	if err != nil {
		return path
	}
	short, err := filepath.Rel(here, path)
	if err != nil || !filepath.IsLocal(short) || !strings.Contains(short, "/") {
		return path
	}
	return short
}

var plainWord = regexp.MustCompile(`^[\w./+:,@-]+$`)

// quote writes words so that a POSIX shell reads them back unchanged.
func quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
