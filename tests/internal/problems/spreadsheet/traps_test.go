package spreadsheet

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

// TestTraps pins the cell where each deep and wide sheet's chain starts, and its value.
func TestTraps(t *testing.T) {
	tests := []struct {
		start int
		want  string
	}{
		{0, "J1+J2+J3+J4+J5+J6+J7+J8+J9+A2"},
		{0, "A2+J1+J2+J3+J4+J5+J6+J7+J8+J9"},
		{89, "A1+A2+A3+A4+A5+A6+A7+A8+A9+J8"},
		{89, "J8+A1+A2+A3+A4+A5+A6+A7+A8+A9"},
	}
	for i, test := range tests {
		answer, err := solveIfLegal(traps[i].Text)
		testkit.Must(t, err)
		testkit.Equal(t, test.want, strings.Fields(traps[i].Text)[test.start])
		testkit.Equal(t, "721", strings.Fields(answer)[test.start])
	}
}

func TestTheTrapOfLargeNumbers(t *testing.T) {
	testkit.Equal(t, testkit.SheetOf("2222 6666 A1+A2"), largeNumbers.String())
	answer, err := solveIfLegal(largeNumbers.String())
	testkit.Must(t, err)
	testkit.Equal(t, testkit.SheetOf("2222 6666 8888"), answer)
}

func TestTheTrapOfCellsNamedByAll(t *testing.T) {
	input := testkit.SheetOf("1 2" + strings.Repeat(" A1+A2", 88))
	isTheTrap := func(fixed problem.Input) bool { return fixed.Text == input }
	testkit.Equal(t, true, slices.ContainsFunc(Problem.FixedInputs(), isTheTrap))
	answer, err := solveIfLegal(input)
	testkit.Must(t, err)
	testkit.Equal(t, testkit.SheetOf("1 2"+strings.Repeat(" 3", 88)), answer)
}

// TestTheFixedInputsNeed89Sweeps makes its own orders, so that it would notice a
// mistake in byRows or byColumns.
func TestTheFixedInputsNeed89Sweeps(t *testing.T) {
	var across, down []int
	for i := 0; i < cells; i++ {
		across = append(across, i)
	}
	for column := 0; column < width; column++ {
		for row := 0; row < height; row++ {
			down = append(down, row*width+column)
		}
	}
	tests := []struct {
		name      string
		order     []int
		backwards bool
	}{
		{"by rows, forwards", across, false},
		{"by rows, backwards", across, true},
		{"by columns, forwards", down, false},
		{"by columns, backwards", down, true},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			order := slices.Clone(test.order)
			if test.backwards {
				slices.Reverse(order)
			}

			caught := false
			for _, input := range Problem.FixedInputs() {
				s, err := parse(input.Text)
				testkit.Must(t, err)
				answer, err := solveIfLegal(input.Text)
				testkit.Must(t, err)
				testkit.Equal(t, answer, sweep(s, order, 89))
				caught = caught || sweep(s, order, 88) != answer
			}
			if !caught {
				t.Error("88 sweeps pass every fixed input")
			}
		})
	}
}

// sweep visits the cells in the given order, a fixed number of times, and turns a
// sum into a number once its terms are numbers. It prints * for the sums that remain.
func sweep(s sheet, order []int, times int) string {
	isSum := func(i int) bool { return len(s[i].terms) > 0 }
	for ; times > 0; times-- {
		for _, i := range order {
			if slices.ContainsFunc(s[i].terms, isSum) {
				continue
			}
			for _, term := range s[i].terms {
				s[i].number += s[term].number
			}
			s[i].terms = nil
		}
	}
	return table(func(i int) string {
		if isSum(i) {
			return undefined
		}
		return strconv.Itoa(s[i].number)
	})
}
