package main

import (
	"context"
	"math/rand"
	"slices"

	"contest/tests/internal/problem"
)

const (
	smallSize = 3
	patience  = 100 // draws of a shape that may all be repeats, before it is given up
)

type testCase struct {
	shape string
	rank  int // the shape's place in its problem's list
	input string
}

// A chooser gathers cases, no two alike, until it has enough.
type chooser struct {
	shapes []problem.Shape
	seeds  *rand.Rand
	wanted int
	seen   map[string]bool
	set    []testCase
}

// choose returns up to count cases, the small ones first. It takes one of each
// shape, then the shapes' extremes, and then more of each at full size.
func choose(ctx context.Context, p problem.Problem, seed int64, count int) []testCase {
	c := chooser{shapes: p.Shapes, seeds: rand.New(rand.NewSource(seed)), wanted: count, seen: map[string]bool{}}
	var turns []int // the shapes that may have more to give
	for rank, shape := range p.Shapes {
		if shape.Heavy {
			c.draw(rank, problem.FullSize)
		} else {
			c.draw(rank, smallSize)
		}
		turns = append(turns, rank)
	}
	for rank, shape := range p.Shapes {
		for _, input := range shape.Extremes {
			c.add(rank, input)
		}
	}
	slices.Reverse(turns) // the later shapes have the most variety
	for len(turns) > 0 && ctx.Err() == nil {
		rank := turns[0]
		turns = turns[1:]
		if c.draw(rank, problem.FullSize) {
			turns = append(turns, rank)
		}
	}
	slices.SortStableFunc(c.set, bySize)
	return c.set
}

// draw reports whether it could add a case of the shape.
func (c *chooser) draw(rank, size int) bool {
	for try := 0; try < patience && len(c.set) < c.wanted; try++ {
		input := c.shapes[rank].Make(problem.NewDice(c.seeds.Int63(), size))
		if c.add(rank, input) {
			return true
		}
	}
	return false
}

func (c *chooser) add(rank int, input string) bool {
	if c.seen[input] || len(c.set) == c.wanted {
		return false
	}
	c.seen[input] = true
	c.set = append(c.set, testCase{c.shapes[rank].Name, rank, input})
	return true
}

// bySize orders cases by length, and then by shape: all Cross inputs are equally long.
func bySize(a, b testCase) int {
	if len(a.input) != len(b.input) {
		return len(a.input) - len(b.input)
	}
	return a.rank - b.rank
}
