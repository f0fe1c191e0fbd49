package spreadsheet

import (
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestFirstDifference(t *testing.T) {
	testkit.CheckDifferences(t, Problem, []struct{ Input, Output, Want string }{
		{testkit.SheetOf("0 0 0 0 0 0 0 0 0 0 0 B3"), testkit.SheetOf("0 0 0 0 0 0 0 0 0 0 0 7"), "cell B3: got 7, want *"},
		{testkit.Sheet(), testkit.Sheet()[18:], `row J: got nothing, want "0 0 0 0 0 0 0 0 0"`},
		{testkit.Sheet(), testkit.Sheet() + "done", "after row J: got done, want nothing"},
		{testkit.Sheet(), testkit.Sheet("\ufeff0"), `cell A1: got "\ufeff0", want 0`},
		{testkit.Sheet(), testkit.Sheet(strings.Repeat("9", 500)), "cell A1: got " + strings.Repeat("9", 100) + "..., want 0"},
	})
}

func TestWhy(t *testing.T) {
	const (
		rule    = "A cell that is on a cycle, or depends on one, is * whatever its other terms add up to."
		noCycle = " reaches no cycle: every path from it ends at a number."
	)
	var ring []string
	for i := 0; i < 20; i++ {
		ring = append(ring, name((i+1)%20))
	}
	tests := []struct {
		name, input, output string
		want                []string
	}{
		{"on a cycle", "2 A2+A1", "2 2", []string{"A2 = A2+A1 = * + 2 = *", "A2 is on a cycle: A2 -> A2.", rule}},
		{"depends on a cycle", "A2 A3 A4 A3", "0 * * *", []string{
			"A1 = A2 = *", "A1 depends on A3: A1 -> A2 -> A3.", "A3 is on a cycle: A3 -> A4 -> A3.", rule,
		}},
		{"long cycle", strings.Join(ring, " "), "", []string{
			"A1 = A2 = *", "A1 is on a cycle: A1 -> A2 -> A3 -> A4 -> A5 -> A6 -> [9 more] -> B7 -> B8 -> B9 -> C1 -> C2 -> A1.", rule,
		}},
		{"feeds a cycle", "0 A1 A2+A3", "0 * *", []string{
			"A2 = A1 = 0", "A2" + noCycle, "A3 is * and depends on A2, but A2 does not depend on A3.",
		}},
		{"two paths", "A2+A3 A3 4", "* 4 4", []string{
			"A1 = A2+A3 = 4 + 4 = 8", "A1" + noCycle, "On the paths from A1, A3 is named most often: 2 times. That is no cycle.",
		}},
		{"three paths", "A2+A3+A4 A3+A4 A4 1 A3+A4", "* 2 1 1 2", []string{
			"A1 = A2+A3+A4 = 2 + 1 + 1 = 4", "A1" + noCycle, "On the paths from A1, A4 is named most often: 3 times. That is no cycle.",
		}},
		{"wrong further down", "A2 A3+A4 1 2", "2 2 1 2", []string{
			"The mistake starts at A2, where the program has 2. A1 depends on that cell.", "A2 = A3+A4 = 1 + 2 = 3", "A2" + noCycle,
		}},
		{"two paths to a wrong cell", "A2+A3 A3 4", "* * *", []string{
			"The mistake starts at A3, where the program has *. A1 depends on that cell.", "A3 is the number 4.",
			"On the paths from A1, A3 is named most often: 2 times. That is no cycle.",
		}},
		{
			"many paths, most of them above the wrong cell",
			"A5+B3+A9 A5 A5 A3+A5+B2 0 A5 A5 A5+A7 A5 A5 B1+A5 A4+A2+A6+A5+A8", "* 0 0 0 0 0 0 0 *",
			[]string{
				"The mistake starts at A9, where the program has *. A1 depends on that cell.", "A9 = A5 = 0", "A9" + noCycle,
				"On the paths from A1, A5 is named most often: 11 times. That is no cycle.",
			},
		},
		{"cycle further down", "A2+A3 5 A3", "3 4 -1", []string{
			"The mistake starts at A3, where the program has -1. A1 depends on that cell.",
			"A value is *, or a plain integer from 0 to 1000000000, so no cell can be -1.",
			"A3 = A3 = *", "A3 is on a cycle: A3 -> A3.", rule,
		}},
		{"number", "7", "8", []string{"A1 is the number 7."}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			testkit.Equal(t, test.want, testkit.Explain(t, Problem, testkit.SheetOf(test.input), testkit.SheetOf(test.output)).Why)
		})
	}
}

func TestWhyOfAWrongLayout(t *testing.T) {
	const layout = "The answer is 10 lines of 9 values, with spaces between them, and nothing else."
	tests := []struct{ output, want string }{
		{strings.Repeat("0\n", 90), "The output has 1 token(s) in row A, not 9."},
		{testkit.Sheet("7") + "done", "The output has 11 line(s), not 10."},
	}
	for _, test := range tests {
		testkit.Equal(t, []string{test.want, layout}, testkit.Explain(t, Problem, testkit.Sheet(), test.output).Why)
	}
}

// TestRoutesAgreeWithTheOracle walks the route from some cells of each of many sheets.
func TestRoutesAgreeWithTheOracle(t *testing.T) {
	for i := 0; i < testkit.Effort(300); i++ {
		_, input := Problem.Case(1, i)
		s, err := parse(input)
		testkit.Must(t, err)
		_, defined := s.values()
		for from := 0; from < cells; from += 7 {
			path, cycle := s.routeToCycle(from)
			isRight := cycle == nil
			if !defined[from] {
				isRight = len(cycle) > 1 && isWalk(s, path, from, cycle[0]) && isWalk(s, cycle, cycle[0], cycle[0])
			}
			if !isRight {
				t.Fatalf("from %s: path %v and cycle %v in\n%s", name(from), names(path), names(cycle), input)
			}
		}
	}
}

func isWalk(s sheet, route []int, from, to int) bool {
	for k := 1; k < len(route); k++ {
		if !slices.Contains(s[route[k-1]].terms, route[k]) {
			return false
		}
	}
	return route[0] == from && route[len(route)-1] == to
}

func TestACountNeverReplacesASingleCell(t *testing.T) {
	route := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}
	tests := []struct {
		cells int
		want  string
	}{
		{13, "A1 -> A2 -> A3 -> A4 -> A5 -> A6 -> A7 -> A8 -> A9 -> B1 -> B2 -> B3 -> B4"},
		{14, "A1 -> A2 -> A3 -> A4 -> A5 -> A6 -> [2 more] -> A9 -> B1 -> B2 -> B3 -> B4 -> B5"},
	}
	for _, test := range tests {
		testkit.Equal(t, test.want, arrows(route[:test.cells]))
	}
}
