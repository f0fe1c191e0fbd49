package cross

import "contest/tests/internal/problem"

var traps = []problem.Input{
	// This catches a program that puts a digit's ninth copy where the free row and
	// the free column cross, and forgets the ERROR if that cell is full.
	{Name: "a grid with eight copies of a digit, whose ninth cell is taken", Text: ninthCellTaken.String()},
}

var ninthCellTaken = sketch("1/...1/......1/.1/....1/.......1/..1/.....1/........2")
