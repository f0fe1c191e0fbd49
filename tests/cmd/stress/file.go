package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"contest/tests/internal/casefile"
	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// testFile tries the input that -i names, and returns it if it fails.
func (t *tester) testFile(ctx context.Context) (*finding, error) {
	text, err := casefile.ReadInput(ctx, t.file)
	if err != nil {
		return nil, err
	}
	input, err := legalInput(t.problem, text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", t.file, err)
	}
	if input != text {
		fmt.Fprintf(t.out, "note: trying a tidied copy of %s, with LF line ends, no stray blanks and no byte order mark\n", t.file)
	}

	failed, err := t.measure(ctx, finding{name: t.file, Trial: judge.Trial{Input: input}})
	if failed != nil || err != nil {
		return failed, err
	}
	passed := t.measured[0]

	// A judge's own file can be untidy too: Cross's first sample has a trailing space.
	var untidy *finding
	if input != text {
		untidy, err = t.measure(ctx, finding{name: t.file + " as it is", Trial: judge.Trial{Input: text, Answer: passed.Answer}})
		if err != nil {
			for i := range t.unconfirmed {
				t.unconfirmed[i].Input = input // only a legal input can be explained
			}
			return nil, err
		}
	}
	if untidy == nil {
		fmt.Fprintf(t.out, "%s: %s passed in %s\n", t.problem.Name, t.file, figures(passed.Used))
		return nil, nil
	}
	untidy.Input = input // only a legal input can be explained or saved
	untidy.showsCopy = true
	if !untidy.isSteady() {
		return untidy, nil // the file passes at times, so its flaws may not be the cause
	}
	_, flaw := t.problem.SolveIfLegal(text)
	fmt.Fprintf(t.out, "%s: only the tidied copy passed, in %s\n", t.problem.Name, figures(passed.Used))
	fmt.Fprintf(t.out, "  warning: %s on %s; validate.sh says: %v\n", untidy.Verdict, untidy.name, flaw)
	t.printVerdict(untidy.Trial)
	t.excerptStderr("standard error", untidy.Trial, stderrLines)
	fmt.Fprintln(t.out, "  the figures and messages below are the tidied copy's:")
	return nil, nil
}

// legalInput returns a file's text, tidied if it is not legal as it stands.
// An error counts lines as the file does, blank ones included.
func legalInput(p problem.Problem, text string) (string, error) {
	if _, err := p.SolveIfLegal(text); err == nil {
		return text, nil
	}
	input, lineNumbers := tidy(text)
	_, err := p.SolveIfLegal(input)
	var wrong problem.LineError
	if errors.As(err, &wrong) {
		wrong.Line = lineNumbers[min(wrong.Line, len(lineNumbers))-1]
		return "", wrong
	}
	return input, err
}

// tidy lays a text's tokens out as a judge's file would have them. It gives the
// number that each of those lines has in the text, and then that of the next line.
func tidy(text string) (input string, lineNumbers []int) {
	text = strings.TrimPrefix(text, "\ufeff")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	var tidied strings.Builder
	next := 1
	for number := 1; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		for _, tokens := range judge.Tokens(line) { // none for a blank line
			tidied.WriteString(strings.Join(tokens, " ") + "\n")
			lineNumbers = append(lineNumbers, number)
			next = number + 1
		}
	}
	return tidied.String(), append(lineNumbers, next)
}
