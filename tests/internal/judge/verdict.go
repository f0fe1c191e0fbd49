package judge

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"contest/tests/internal/problem"
)

// A Verdict says how a run went. When only wall time is limited, the rules are
// the same as in scripts/samples.sh.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
)

// A Trial is a run with its verdict.
type Trial struct {
	Input, Answer string
	Verdict       Verdict
	Result
	PeakErr error // why memory could not be measured, if that was tried
}

// Failure puts a trial in the form that a problem can explain and simplify.
// Tokens take many times the memory of their text, and only a WA's explanation
// counts them all. Any other verdict gets just the start of a very long output.
func (t Trial) Failure() problem.Failure {
	output := t.Stdout
	ample := len(t.Answer) + 64<<10
	if t.Verdict != WrongAnswer && len(output) > ample {
		output = output[:ample]
	}
	return problem.Failure{Input: t.Input, Got: Tokens(output), Want: Tokens(t.Answer)}
}

// Try runs a command on an input whose answer is known. Limits must have a wall
// time. A memory limit takes a second run, with Peak, so nothing else may be running.
func Try(ctx context.Context, command []string, input, answer string, limits Usage) (Trial, error) {
	result, err := Run(ctx, command, input, Caps{Time: limits.Wall, Output: len(answer) + 8<<20, Stderr: 4 << 10})
	if err != nil {
		return Trial{}, err
	}
	trial := Trial{Input: input, Answer: answer, Result: result}
	trial.Verdict = trial.Decide(limits)
	if trial.Verdict == Accepted && limits.PeakKiB > 0 {
		trial.Used.PeakKiB, trial.PeakErr = Peak(ctx, command, input, limits.Wall)
		trial.Verdict = trial.Decide(limits)
	}
	return trial, ctx.Err()
}

// Decide returns the verdict that a trial's result earns under the limits.
func (t Trial) Decide(limits Usage) Verdict {
	switch {
	case t.Flooded:
		return OutputLimit
	case t.TimedOut:
		return TimeLimit
	case t.Status != 0:
		return RuntimeError
	case t.Stdout != t.Answer && !slices.EqualFunc(Tokens(t.Stdout), Tokens(t.Answer), slices.Equal[[]string]):
		return WrongAnswer
	}
	if excesses := t.Used.Over(limits); len(excesses) > 0 {
		return excesses[0].Verdict
	}
	return Accepted
}

// IsOverAStrictLimit reports whether a trial failed only by what it used, after
// it had given the right answer.
func (t Trial) IsOverAStrictLimit() bool {
	return t.Verdict != Accepted && t.Decide(Usage{}) == Accepted
}

// Fault says in one line why a trial fails under the given limits.
func (t Trial) Fault(p problem.Problem, limits Usage) string {
	switch {
	case t.IsOverAStrictLimit():
		return t.Used.Over(limits)[0].Text
	case t.Verdict == WrongAnswer:
		return p.Explanation(t.Failure()).Difference
	case t.Verdict == TimeLimit:
		text := fmt.Sprintf("still running after %g s, having used %.3f s of CPU time", limits.Wall.Seconds(), t.Used.CPU.Seconds())
		if allowed := p.Limits.Time; allowed > 0 && t.Used.CPU > allowed {
			text += fmt.Sprintf("; the judge allows %g s", allowed.Seconds())
		}
		return text
	case t.Verdict == OutputLimit:
		return "over 8 MiB more output than expected"
	case t.Signal() != 0:
		return fmt.Sprintf("exit status %d (%v)", t.Status, t.Signal())
	}
	return fmt.Sprintf("exit status %d", t.Status)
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
