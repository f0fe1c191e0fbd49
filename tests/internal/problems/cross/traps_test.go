package cross

import (
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

func TestTheTrapOfATakenNinthCell(t *testing.T) {
	input := ninthCellTaken.String()
	isTheTrap := func(fixed problem.Input) bool { return fixed.Text == input }
	testkit.Equal(t, true, slices.ContainsFunc(Problem.FixedInputs(), isTheTrap))
	testkit.Equal(t, 8, strings.Count(input, "1"))
	answer, err := solveIfLegal(input)
	testkit.Must(t, err)
	testkit.Equal(t, "ERROR\n", answer)

	// The last cell is the only cause: once it is empty, the ninth 1 goes there.
	freed := ninthCellTaken
	freed[cells-1] = empty
	answer, err = solveIfLegal(freed.String())
	testkit.Must(t, err)
	testkit.Equal(t, testkit.Grid("1/...1/......1/.1/....1/.......1/..1/.....1/........1"), answer)
}
