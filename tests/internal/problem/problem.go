// Package problem defines what the tests and tools know about a problem.
// Each problem has a package of its own under problems, which lists them.
package problem

import (
	"fmt"
	"time"
)

// A Problem is a statement in executable form. It needs a name, an oracle and
// one shape. The other fields are optional.
type Problem struct {
	// Name is also the directory of the solution and of its stored cases.
	Name string

	// SolveIfLegal is the oracle and the validator. It fails unless the input is,
	// to the byte, one that a judge could send; otherwise it gives the answer.
	// Its error should be a LineError, for the first line that is wrong.
	SolveIfLegal func(input string) (answer string, err error)

	// Shapes are the kinds of legal input, the small ones first.
	Shapes []Shape

	// Limits are the judge's, if they are known.
	Limits Limits

	// Simplify lists simpler inputs to try in a failure's place, the boldest first.
	// Without it, a failure is reported as it was found.
	Simplify func(Failure) []Candidate

	// Explain says what is wrong with an output, in the statement's words.
	Explain func(Failure) Explanation

	// TLECauses are the usual reasons why a program runs out of time, a line each.
	// The stress tester adds those that fit any problem.
	TLECauses []string

	// Traps are legal inputs for mistakes that the shapes miss. Only the stress
	// tester uses them, so a new one changes no seed's cases and no generated set.
	Traps []Input

	// Extras are further inputs for the benchmark.
	Extras []Extra
}

// An Input is a text with the name that a report gives it.
type Input struct {
	Name, Text string
}

// Limits are what a judge allows a program on one input.
type Limits struct {
	Time time.Duration
	MB   int // of 1024 KiB, as judges count
}

// A Failure is a legal input, with what a program printed and what it should
// have. Both of those come as lines of tokens.
type Failure struct {
	Input     string
	Got, Want [][]string
}

// An Explanation is what a problem says of a wrong output.
type Explanation struct {
	Difference string   // the first one, in a line
	Why        []string // how the statement's rules lead to the right answer
	Score      string   // where a judge gives marks for part of an answer
}

// An Extra input is not one that a judge could send, so only the benchmark
// uses it, and nobody's program is blamed for failing on it.
type Extra struct {
	Name string
	Make func() (input, answer string)
}

// A Shape makes inputs that aim at one rule or bound of a statement.
type Shape struct {
	Name string
	Make func(Dice) string

	// Heavy marks the inputs that cost a solution the most.
	Heavy bool

	// Extremes are fixed inputs of this shape, such as the two ends of a bound.
	// A generated test set takes them all before it draws more at random, and the
	// stress tester tries them among its fixed inputs.
	Extremes []string
}

// Heaviest returns an input of full size, which is the same every time.
func (s Shape) Heaviest() string {
	return s.Make(NewDice(1, FullSize))
}

// Case returns a seed's case number i, counted from 0. The shapes take turns,
// and grow with each round. No case depends on the cases before it.
func (p Problem) Case(seed int64, i int) (shape Shape, input string) {
	const spread = 1_000_003 // keeps the cases of neighbouring seeds apart
	shape = p.Shapes[i%len(p.Shapes)]
	return shape, shape.Make(NewDice(seed*spread+int64(i), 1+i/len(p.Shapes)))
}

// HeavyShapes returns the shapes that are marked Heavy, or all if none is.
func (p Problem) HeavyShapes() []Shape {
	var heavy []Shape
	for _, shape := range p.Shapes {
		if shape.Heavy {
			heavy = append(heavy, shape)
		}
	}
	if heavy == nil {
		return p.Shapes
	}
	return heavy
}

// FixedInputs returns the inputs that need no seed: each heavy shape at full size,
// the shapes' extremes, and the traps.
func (p Problem) FixedInputs() (inputs []Input) {
	for _, shape := range p.HeavyShapes() {
		inputs = append(inputs, Input{fmt.Sprintf("a heavy input (shape %s)", shape.Name), shape.Heaviest()})
	}
	for _, shape := range p.Shapes {
		for _, text := range shape.Extremes {
			inputs = append(inputs, Input{fmt.Sprintf("an extreme input (shape %s)", shape.Name), text})
		}
	}
	return append(inputs, p.Traps...)
}

// Explanation calls Explain, if it is set. If not, it gives the numbers of the
// first wrong line and token. An empty output has the same reason on any problem.
func (p Problem) Explanation(f Failure) (e Explanation) {
	if p.Explain != nil {
		e = p.Explain(f)
	} else {
		e.Difference = plainTerms.FirstDifference(f.Got, f.Want)
	}
	if len(f.Got) == 0 {
		e.Why = []string{
			"The program printed nothing, or only blanks. The usual causes:",
			"- freopen sent the output to a file (build with -DONLINE_JUDGE, as DMOJ does);",
			"- the answer went to standard error, as with Go's built-in println;",
			"- buffered output got no flush;",
			"- the input was misread (Go's strconv.Atoi gives 0 for a count that still has its line end);",
			"- a search found nothing.",
		}
	}
	return e
}
