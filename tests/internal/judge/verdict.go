package judge

import (
	"context"
	"slices"
	"strings"
	"time"

	"contest/tests/internal/problem"
)

// A Verdict is a judge's word on one run. The rules behind the verdicts are
// those of scripts/samples.sh.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	OutputLimit  Verdict = "OLE"
)

// A Trial is a run with its verdict.
type Trial struct {
	Input, Answer string
	Verdict       Verdict
	Result
}

// Failure puts a trial in the form that a problem can explain and simplify.
func (t Trial) Failure() problem.Failure {
	return problem.Failure{Input: t.Input, Got: Tokens(t.Stdout), Want: Tokens(t.Answer)}
}

// Try runs a command on an input whose answer is known.
func Try(ctx context.Context, command []string, input, answer string, limit time.Duration) (Trial, error) {
	result, err := Run(ctx, command, input, Limits{Time: limit, Output: len(answer) + 8<<20, Stderr: 4 << 10})
	trial := Trial{input, answer, Accepted, result}
	switch {
	case err != nil:
		return Trial{}, err
	case result.Flooded:
		trial.Verdict = OutputLimit
	case result.TimedOut:
		trial.Verdict = TimeLimit
	case result.Status != 0:
		trial.Verdict = RuntimeError
	case result.Stdout != answer && !slices.EqualFunc(Tokens(result.Stdout), Tokens(answer), slices.Equal[[]string]):
		trial.Verdict = WrongAnswer
	}
	return trial, nil
}

// Tokens reduces a text to what DMOJ compares: the tokens of each line with any.
func Tokens(text string) (lines [][]string) {
	for _, line := range strings.FieldsFunc(text, func(c rune) bool { return c == '\n' || c == '\r' }) {
		tokens := strings.FieldsFunc(line, func(c rune) bool { return c == ' ' || c == '\t' || c == '\v' || c == '\f' })
		if len(tokens) > 0 {
			lines = append(lines, tokens)
		}
	}
	return lines
}
