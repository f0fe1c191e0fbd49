package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"contest/tests/internal/judge"
)

// widest is how many bytes of a line are shown. Every legal input line fits.
const widest = 300

// excerpt prints a text under a title, in no more than the given lines.
func (t *tester) excerpt(title, text string, most int) {
	t.printLines(title, shorten(text, most, false))
}

// excerptStderr prints an excerpt of a run's standard error, if there was any.
// A crash gets crashLines in place of the given number.
func (t *tester) excerptStderr(title string, trial judge.Trial, most int) {
	if trial.Verdict == judge.RuntimeError {
		most = crashLines
	}
	if trial.Stderr != "" {
		t.printLines(title, shorten(trial.Stderr, most, trial.StderrWasCut))
	}
}

func (t *tester) printLines(title string, lines []string) {
	fmt.Fprintf(t.out, "  %s:\n", title)
	for _, line := range lines {
		fmt.Fprintf(t.out, "    %s\n", line)
	}
}

// shorten returns a text's lines, with control characters masked. If they are
// too many, it condenses them.
func shorten(text string, most int, wasCut bool) []string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = strings.TrimSuffix(text, "\n")
	text = strings.Map(printable, text)
	lines := strings.SplitN(text, "\n", most+1)
	if len(lines) > most {
		lines = condense(text, most, wasCut)
	}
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

// condense folds three or more equal lines into the first and a count, and leaves
// out the middle if that is not enough. A text can have millions of lines, so it
// holds only those that it may show.
func condense(text string, most int, wasCut bool) (lines []string) {
	middle := most / 2
	dropped := 0
	add := func(line string) {
		lines = append(lines, line)
		if len(lines) > most {
			lines = slices.Delete(lines, middle, middle+1)
			dropped++
		}
	}

	qualifier := ""
	if wasCut {
		qualifier = "at least " // only the lines that were kept can be counted
	}
	folded := false
	rest := text + "\n"
	for rest != "" {
		line, copies, after := cutRepeats(rest)
		rest = after
		add(line)
		if copies == 2 {
			add(line)
		} else if copies > 2 {
			add(fmt.Sprintf("[%s%d more of the same]", qualifier, copies-1))
			folded = true
		}
	}

	if folded {
		qualifier = "at least " // a dropped line may stand for many
	}
	if dropped > 0 {
		lines[middle] = fmt.Sprintf("[%s%d more]", qualifier, dropped+1) // the count replaces a line too
	}
	return lines
}

// cutRepeats returns a text's first line, how many times in a row it comes, and
// what follows those copies. The text must end with a line end.
func cutRepeats(text string) (line string, copies int, after string) {
	line, _, _ = strings.Cut(text, "\n")
	withEnd := text[:len(line)+1]
	for strings.HasPrefix(text, withEnd) {
		text = text[len(withEnd):]
		copies++
	}
	return line, copies, text
}
