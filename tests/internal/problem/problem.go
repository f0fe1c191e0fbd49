// Package problem defines what the tests and tools know about a problem.
// Each problem has a package of its own under problems, which lists them.
package problem

import "math/rand"

// A Problem is a statement in executable form.
type Problem struct {
	// Name is also the directory of the solution and of its stored cases.
	Name string

	// SolveIfLegal is the oracle and the validator. It fails unless the input is,
	// to the byte, one that a judge could send; otherwise it gives the answer.
	SolveIfLegal func(input string) (answer string, err error)

	// Shapes are the kinds of legal input, the small ones first.
	Shapes []Shape

	// Simplify lists simpler inputs to try in place of a legal one, the boldest first.
	Simplify func(input string) []Candidate

	// Explain names the first difference between a wrong output and the answer
	// to the input. Both come as lines of tokens.
	Explain func(input string, got, want [][]string) string

	// Extras, if any, are further inputs for the benchmark.
	Extras []Extra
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
}

// Case returns a seed's case number i, counted from 0. The shapes take turns,
// and grow with each round. No case depends on the cases before it.
func (p Problem) Case(seed int64, i int) (shape Shape, input string) {
	const spread = 1_000_003 // keeps the cases of neighbouring seeds apart
	shape = p.Shapes[i%len(p.Shapes)]
	return shape, shape.Make(NewDice(seed*spread+int64(i), 1+i/len(p.Shapes)))
}

// FullSize is the size at which shapes stop growing.
const FullSize = 30

// Dice are a shape's only source of chance.
type Dice struct {
	*rand.Rand
	size int
}

// NewDice returns dice for inputs of a size from 1 to FullSize.
func NewDice(seed int64, size int) Dice {
	return Dice{rand.New(rand.NewSource(seed)), min(size, FullSize)}
}

// Between returns a number from lo to hi, each equally likely.
func (d Dice) Between(lo, hi int) int { return lo + d.Intn(hi-lo+1) }

// Scaled is Between, with the top of the range growing to hi with the dice's size.
func (d Dice) Scaled(lo, hi int) int {
	return d.Between(lo, lo+((hi-lo)*d.size+FullSize-1)/FullSize)
}

// Edgy is Between, but half of the time it lands at or next to lo or hi.
func (d Dice) Edgy(lo, hi int) int {
	offset := min(Pick(d, 0, 0, 1, 2), hi-lo)
	switch d.Intn(4) {
	case 0:
		return lo + offset
	case 1:
		return hi - offset
	}
	return d.Between(lo, hi)
}

// Coin reports true half of the time.
func (d Dice) Coin() bool { return d.Intn(2) == 0 }

// Pick returns one of the choices.
func Pick[T any](d Dice, choices ...T) T { return choices[d.Intn(len(choices))] }
