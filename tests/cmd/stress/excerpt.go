package main

import (
	"fmt"
	"strings"
	"unicode"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// widest is how many bytes of a line are shown. Every legal input line fits.
const widest = 300

// excerpt prints a text under a title, in no more than the given lines.
func (t *tester) excerpt(title, text string, most int) {
	t.printLines(title, shorten(text, most, false))
}

// excerptStderr prints an excerpt of a run's standard error, if there was any.
func (t *tester) excerptStderr(title string, result judge.Result, most int) {
	if result.Stderr != "" {
		t.printLines(title, shorten(result.Stderr, most, result.StderrWasCut))
	}
}

func (t *tester) printLines(title string, lines []string) {
	fmt.Fprintf(t.out, "  %s:\n", title)
	for _, line := range lines {
		fmt.Fprintf(t.out, "    %s\n", line)
	}
}

// shorten returns a text's lines, with control characters masked. If they are
// too many, it folds those that repeat, and then leaves out the middle.
func shorten(text string, most int, wasCut bool) []string {
	qualifier := ""
	if wasCut {
		qualifier = "at least " // only the lines that were kept can be counted
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.TrimSuffix(text, "\n")
	lines := strings.Split(strings.Map(printable, text), "\n")
	if len(lines) > most {
		folded := fold(lines, qualifier)
		if len(folded) < len(lines) {
			qualifier = "at least " // a line that is left out may now stand for many
		}
		lines = folded
	}
	lines = problem.CutMiddle(lines, most, qualifier)
	for i, line := range lines {
		if len(line) > widest {
			lines[i] = strings.ToValidUTF8(line[:widest/2]+" ... "+line[len(line)-widest/2:], "")
		}
	}
	return lines
}

func printable(char rune) rune {
	if unicode.IsControl(char) && char != '\n' && char != '\t' {
		return '?'
	}
	return char
}

// fold keeps the first of three or more equal lines, and counts the others.
func fold(lines []string, qualifier string) (folded []string) {
	for len(lines) > 0 {
		run := 1
		for run < len(lines) && lines[run] == lines[0] {
			run++
		}
		if run < 3 {
			folded = append(folded, lines[:run]...)
		} else {
			folded = append(folded, lines[0], fmt.Sprintf("[%s%d more of the same]", qualifier, run-1))
		}
		lines = lines[run:]
	}
	return folded
}
