package cross

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

func TestWhy(t *testing.T) {
	const (
		soError  = "So the answer is the single line ERROR."
		noRepeat = "No digit repeats in a row, a column or a box."
		hasRoom  = " digit(s), and each box keeps room for every digit that it lacks."
		noError  = ", but the statement does not make that an ERROR."
		onlyRule = "Cross-hatching places a digit only where its box has one cell for it."
		tooSoon  = "All that the program placed is right, but it stopped too soon."
		layout   = "The answer is 9 lines of 9 characters, with no spaces, and . for an empty cell; or the line ERROR."
		twoSteps = "..3/...19/......19/.9"
		first    = "9 must go in row 1, column 1: the rest of the top left box is full, or struck out by the 9s in row 2, in row 3 and in column 2."
		second   = "1 must go in row 1, column 2: the rest of the top left box is full, or struck out by the 1s in row 2 and in row 3."
	)
	const lateDeadEnd = "743...5.8/5.2...374/.18...2.6"
	toDeadEnd := []string{
		"6 must go in row 2, column 2: the rest of the top left box is full, or struck out by the 6 in row 3.",
		"9 must go in row 3, column 1: the rest of the top left box is full.",
		"1 must go in row 1, column 8: the rest of the top right box is full, or struck out by the 1 in row 3.",
		"Then the top right box lacks 9, and all of it is full, or struck out by the 9 in row 3.",
		soError,
	}
	grid := testkit.Grid
	tests := []struct {
		name, input, output string
		want                []string
	}{
		{"repeat in a column", "1///1", grid("1///1"), []string{"The input has 1 twice in column 1: at row 1, column 1, and at row 4, column 1.", soError}},
		{"repeat in a box", "5/.5", grid("5/.5"), []string{"The input has 5 twice in the top left box: at row 1, column 1, and at row 2, column 2.", soError}},
		{"dead end at once", "234/...1/......1", grid("234/...1/......1"), []string{
			"In the input, the top left box lacks 1, and all of it is full, or struck out by the 1s in row 2 and in row 3.", soError,
		}},
		{"dead end that the output shows", lateDeadEnd, grid("743...518/562...374/918...2.6"), toDeadEnd},
		{"dead end that it stops short of", lateDeadEnd, grid("743...5.8/562...374/.18...2.6"), append([]string{tooSoon}, toDeadEnd...)},
		{"repeat in the output", lateDeadEnd, grid("743...518/562...374/918...296"), append([]string{
			"The output has 9 twice in row 3: at row 3, column 1, and at row 3, column 8.",
		}, toDeadEnd...)},
		{"a grid and ERROR", lateDeadEnd, grid("") + "ERROR\n", append([]string{"The output has 10 line(s), not 9.", layout}, toDeadEnd...)},
		{"ERROR twice", "11", "ERROR\nERROR\n", []string{"ERROR is a whole answer: one line, printed once, with nothing after it."}},

		{"ERROR for no reason", "", "ERROR\n", []string{noRepeat, "Cross-hatching places 0" + hasRoom}},
		{"no digit fits a cell", "...12345///6/7/8/9", "ERROR\n", []string{
			noRepeat, "Cross-hatching places 0" + hasRoom, "In the input, no digit fits row 1, column 1" + noError,
		}},
		{"no place in a row", "...234567/1", "ERROR\n", []string{
			noRepeat, "Cross-hatching places 0" + hasRoom, "In the input, row 1 has no place for 1" + noError,
		}},
		{"no digit fits a cell later", "...12345///.12/734/859/9", "ERROR\n", []string{
			noRepeat, "Cross-hatching places 1" + hasRoom,
			"6 must go in row 4, column 1: the rest of the middle left box is full.",
			"After those, no digit fits row 1, column 1" + noError,
		}},
		{"three placements are told", "12345678./45678.123/78.123456", "ERROR\n", []string{
			noRepeat, "Cross-hatching places 3" + hasRoom,
			"9 must go in row 3, column 3: the rest of the top left box is full.",
			"9 must go in row 2, column 6: the rest of the top middle box is full.",
			"9 must go in row 1, column 9: the rest of the top right box is full.",
		}},
		{"four are not", ".2345678./45678.123/78.123456", "ERROR\n", []string{noRepeat, "Cross-hatching places 4" + hasRoom}},

		{"digit that is not forced", ".23456789", grid("123456789"), []string{
			"When cross-hatching ends, the top left box has other cells where 1 can go:",
			"  row 2, column 1; row 2, column 2; row 2, column 3; row 3, column 1; row 3, column 2; row 3, column 3.",
			onlyRule,
			"That only 1 fits this cell is no reason to place it.",
			"That row 1 has no other place for 1 is no reason to place it.",
		}},
		{"digit that a clue strikes out", "1", grid("1...1"), []string{
			"The output has 1 twice in row 1: at row 1, column 1, and at row 1, column 5.",
			"The 1 in row 1, column 1 strikes out row 1, so no 1 can go in row 1, column 5.",
		}},
		{"digit that a placement strikes out", twoSteps, grid("913/...19/......19/.9///9"), []string{
			"The output has 9 twice in column 1: at row 1, column 1, and at row 7, column 1.",
			first, "The 9 in row 1, column 1 strikes out column 1, so no 9 can go in row 7, column 1.",
		}},
		{"missed digit", twoSteps, grid("9" + twoSteps[1:]), []string{tooSoon, first, second}},
		{"missed digit that another needs", "3/...19/......19/.9", grid("3/...19/......19/.9"), []string{
			tooSoon,
			"9 must go in row 1, column 3: the rest of the top left box is full, or struck out by the 9s in row 2, in row 3 and in column 2.",
			second,
			"The first of these that the program missed is the 9 in row 1, column 3.",
		}},
		{"changed clue", "1", grid("2"), []string{"The output has 2 in row 1, column 1, but the input has 1 there, and a given digit stays."}},
		{"spaces", "", ". . . . . . . . .\n", []string{`The output has ". . . . . . . . ." for row 1, which is not 9 cells.`, layout}},
		{"extra token", twoSteps, grid(twoSteps)[:79] + " x\n.........\n", []string{`The output has "......... x" for row 8, which is not 9 cells.`, layout}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			testkit.Equal(t, test.want, testkit.Explain(t, Problem, grid(test.input), test.output).Why)
		})
	}
}

var (
	statedPlacement = regexp.MustCompile(`^(\d) must go in row (\d), column (\d):`)
	statedDeadEnd   = regexp.MustCompile(`(the [a-z ]+ box) lacks (\d)`)
)

// A claim is a why, read back from its sentences.
type claim struct {
	chain   []placement
	deadEnd *lack
}

func readClaim(why []string) (c claim) {
	for _, sentence := range why {
		if m := statedPlacement.FindStringSubmatch(sentence); m != nil {
			c.chain = append(c.chain, placement{digit: m[1][0] - '0', cell: 9*int(m[2][0]-'1') + int(m[3][0]-'1')})
		}
		if m := statedDeadEnd.FindStringSubmatch(sentence); m != nil {
			c.deadEnd = &lack{digit: m[2][0] - '0'}
			for boxName(c.deadEnd.box) != m[1] {
				c.deadEnd.box++
			}
		}
	}
	return c
}

// holdsFor replays the chain in its order: each step must be forced when it comes.
func (c claim) holdsFor(g grid) bool {
	for _, p := range c.chain {
		open := g.openCells(boxes[boxOf(p.cell)], p.digit)
		if len(open) != 1 || open[0] != p.cell {
			return false
		}
		g[p.cell] = p.digit
	}
	if c.deadEnd == nil {
		return true
	}
	box := boxes[c.deadEnd.box]
	return !g.holds(box, c.deadEnd.digit) && g.openCells(box, c.deadEnd.digit) == nil
}

// TestStatedChainsReachTheirEnds explains a program that prints its input back.
func TestStatedChainsReachTheirEnds(t *testing.T) {
	seen := map[string]bool{}
	for i := 0; i < testkit.Effort(1500); i++ {
		_, input := Problem.Case(1, i)
		given, err := parse(input)
		testkit.Must(t, err)
		h := hatch(given)
		if h.repeat != nil || !h.isError() && h.grid == given {
			continue
		}
		e := testkit.Explain(t, Problem, input, input)
		c := readClaim(e.Why)
		fail := func(what string) { t.Fatalf("%s\n%s%s", what, input, testkit.Lines(e.Why...)) }
		if !c.holdsFor(given) {
			fail("the chain does not replay")
		}

		steps := len(c.chain)
		if h.isError() {
			testkit.Equal(t, true, c.deadEnd != nil)
		} else {
			steps-- // the last is the end, not a step towards it
			end := c.chain[steps]
			testkit.Equal(t, fmt.Sprintf("%s: got ., want %d", place(end.cell), end.digit), e.Difference)
		}
		for k := 0; k < steps; k++ {
			shorter := claim{slices.Delete(slices.Clone(c.chain), k, k+1), c.deadEnd}
			if shorter.holdsFor(given) {
				fail(fmt.Sprintf("step %d is not needed", k+1))
			}
			seen[fmt.Sprint("ERROR: ", h.isError())] = true
		}
	}
	testkit.Equal(t, map[string]bool{"ERROR: true": true, "ERROR: false": true}, seen)
}

// TestEveryWrongGridHasAWhy changes one cell of the oracle's grid.
func TestEveryWrongGridHasAWhy(t *testing.T) {
	d := problem.NewDice(1, 1)
	for i := 0; i < testkit.Effort(1500); i++ {
		_, input := Problem.Case(2, i)
		given, err := parse(input)
		testkit.Must(t, err)
		got := hatch(given).grid
		cell := d.Intn(cells)
		got[cell] = (got[cell] + byte(d.Between(1, 9))) % 10
		why := testkit.Explain(t, Problem, input, got.String()).Why
		if len(why) == 0 || !readClaim(why).holdsFor(given) {
			t.Fatalf("input:\n%soutput:\n%swhy:\n%s", input, got, testkit.Lines(why...))
		}
	}
}
