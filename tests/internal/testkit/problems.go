package testkit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// InputsOf returns the first inputs of a shape, and then its extremes.
func InputsOf(t *testing.T, p problem.Problem, shape string, count int) []string {
	t.Helper()
	first := slices.IndexFunc(p.Shapes, func(s problem.Shape) bool { return s.Name == shape })
	if first < 0 {
		t.Fatalf("%s has no shape %s", p.Name, shape)
	}
	inputs := make([]string, count)
	for round := range inputs {
		_, inputs[round] = p.Case(2, first+round*len(p.Shapes))
	}
	return append(inputs, p.Shapes[first].Extremes...)
}

// A Promise is what the names of some shapes say of all their cases.
type Promise struct {
	Shapes        string // separated by spaces
	Input, Answer string // patterns to match
}

// CheckPromises tries each shape at every size.
func CheckPromises(t *testing.T, p problem.Problem, promises []Promise) {
	for _, promise := range promises {
		wantInput := regexp.MustCompile(promise.Input)
		wantAnswer := regexp.MustCompile(promise.Answer)
		for _, shape := range strings.Fields(promise.Shapes) {
			t.Run(shape, func(t *testing.T) {
				for _, input := range InputsOf(t, p, shape, problem.FullSize) {
					answer, err := p.SolveIfLegal(input)
					Must(t, err)
					if !wantInput.MatchString(input) || !wantAnswer.MatchString(answer) {
						t.Fatalf("input:\n%sanswer:\n%swant %#q and %#q", input, answer, wantInput, wantAnswer)
					}
				}
			})
		}
	}
}

// Explain returns what a problem says of a wrong output for an input.
func Explain(t *testing.T, p problem.Problem, input, output string) problem.Explanation {
	t.Helper()
	answer, err := p.SolveIfLegal(input)
	Must(t, err)
	return p.Explanation(problem.Failure{Input: input, Got: judge.Tokens(output), Want: judge.Tokens(answer)})
}

// CheckRefusals takes illegal inputs, each with the error that it must get.
func CheckRefusals(t *testing.T, p problem.Problem, refusals []struct{ Input, Want string }) {
	for _, refusal := range refusals {
		t.Run(refusal.Want, func(t *testing.T) {
			_, err := p.SolveIfLegal(refusal.Input)
			Equal(t, refusal.Want, fmt.Sprint(err))
		})
	}
}

// CheckDifferences takes wrong outputs, each with its first difference.
func CheckDifferences(t *testing.T, p problem.Problem, outputs []struct{ Input, Output, Want string }) {
	for _, wrong := range outputs {
		t.Run(wrong.Want, func(t *testing.T) {
			Equal(t, wrong.Want, Explain(t, p, wrong.Input, wrong.Output).Difference)
		})
	}
}
