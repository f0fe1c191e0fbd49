package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"contest/tests/internal/judge"
)

// printReplay prints commands that work from the current directory: one to run
// the program on the saved case, and one to get the verdict again.
func (t *tester) printReplay(path string, trial judge.Trial) {
	replay := []string{"go", "run", t.inRepository(t.problem.Name + "/main.go")}
	script := t.samplesCommand()
	if trial.IsOverAStrictLimit() {
		script = t.stressCommand(path)
	}
	script = append(script, t.problem.Name)
	if t.command != nil {
		replay = t.command
		script = append(script, "--")
		script = append(script, t.command...)
	}
	fmt.Fprintf(t.out, "  saved:  %s and .out\n", path)
	fmt.Fprintf(t.out, "  replay: %s < %s\n", quote(replay...), quote(path))
	fmt.Fprintf(t.out, "  judge:  %s\n", quote(script...))
}

func (t *tester) samplesCommand() []string {
	words := []string{t.inRepository("scripts/samples.sh")}
	if t.limits.Wall != defaultLimit {
		words = append(words, "-t", strconv.FormatFloat(t.limits.Wall.Seconds(), 'f', -1, 64))
	}
	if t.dir != "" {
		words = append(words, "-d", t.dir)
	}
	return words
}

// stressCommand repeats the run, for a limit that samples.sh does not apply.
func (t *tester) stressCommand(saved string) []string {
	words := []string{t.inRepository("scripts/stress.sh"), "-j"}
	if t.file != "" {
		words = append(words, "-i", saved)
	} else {
		words = append(words, "-s", fmt.Sprint(t.seed), "-n", fmt.Sprint(t.cases))
	}
	if t.dir != "" {
		words = append(words, "-o", t.dir)
	}
	return words
}

// inRepository returns a path to one of the repository's files: relative if the
// file is in a directory below the current one, and absolute otherwise. A bare
// name would not do, since a shell looks for such a command in PATH.
func (t *tester) inRepository(name string) string {
	path := filepath.Join(t.root, name)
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
