package scripts

import (
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// sizeOf counts what shrinking is meant to reduce.
var sizeOf = map[string]func(input string) int{
	"cross": func(input string) int { return 81 - strings.Count(input, ".") },
	"liga":  func(input string) int { return strings.Count(input, "\n") - 1 },
	"spreadsheet": func(input string) int {
		return len(regexp.MustCompile(`[A-J1-9]\S*`).FindAllString(input, -1))
	},
}

// plantedMistakes holds all but the one that hangs, whose tests need a time limit.
var plantedMistakes = []struct {
	problem, mistake string
	fault            string // a pattern for the report's explanation
	most             int    // clues, teams or non-zero cells in the saved case
}{
	{"cross", "misses-box-repeat", `WA: got a grid, want ERROR: the 1 in row \d, column \d is repeated`, 2},
	{"liga", "no-cap", `WA: team 1, games: got \d+, want \d+`, 1},
	{"spreadsheet", "two-paths-are-a-cycle", `WA: cell A\d: got \*, want 0`, 3},

	{"cross", "misses-late-dead-end", `WA: got a grid, want ERROR: the box .* has no cell left for \d`, 18},
	{"cross", "hatches-rows-too", `WA: row \d, column \d: got \d, want \.`, 8},
	{"cross", "fills-lone-candidate", `WA: row \d, column \d: got \d, want \.`, 8},
	{"cross", "objects-to-dead-cell", `WA: got ERROR, want a grid`, 9},
	{"cross", "twenty-sweeps", `WA: row \d, column \d: got \., want \d`, 23},
	{"liga", "cap-of-99", `WA: team 1: got "no completion", want "100 .*"`, 1},
	{"liga", "under-100-wins", `WA: team 1: got "no completion", want "100 100 0 0 300"`, 1},
	{"liga", "two-draws-at-most", `WA: team 1: got "no completion", want "3 0 3 0 3"`, 1},
	{"liga", "zero-means-unknown", `WA: team 1, \w+: got \d+, want \d+`, 1},
	{"liga", "points-in-a-byte", `WA: team 1, points: got \d, want 25\d`, 1},
	{"liga", "room-for-999", `RE: exit status 2`, 1000},
	{"spreadsheet", "nine-terms", `WA: cell [AB]\d: got 0, want [1*]`, 2},
	{"spreadsheet", "skips-itself", `WA: cell A1: got 0, want \*`, 1},
	{"spreadsheet", "adds-minus-one", `WA: cell A\d: got 0, want \*`, 3},
	{"spreadsheet", "adds-minus-a-billion", `WA: cell \w\d: got \d+, want \*`, 31},
	{"spreadsheet", "prints-floats", `WA: cell \w\d: got 1\S*e\+06, want 1\d{6}`, 17},
	{"spreadsheet", "billion-is-infinity", `WA: cell \w\d: got \*, want 1000000000`, 62},
	{"spreadsheet", "shallow-search", `WA: cell \w\d: got \*, want \d+`, 66},
}

// TestStressCatchesPlantedMistakes makes a default run against each mistake.
func TestStressCatchesPlantedMistakes(t *testing.T) {
	t.Parallel()
	tests := plantedMistakes
	if testing.Short() {
		tests = tests[:3]
	}
	for _, test := range tests {
		test := test
		t.Run(test.problem+"/"+test.mistake, func(t *testing.T) {
			t.Parallel()
			w := newWorkspace(t, nil)
			got := w.run("stress.sh", "-s", "1", "-o", ".", test.problem, "--", testkit.Built(t, "tests/internal/planted"), test.problem, test.mistake)
			if got.Status != 1 || !regexp.MustCompile(`(?m)^  `+test.fault+`$`).MatchString(got.Stdout) {
				t.Fatalf("got %+v\nwant status 1 and %s", got, test.fault)
			}
			input, output := w.savedCase()
			if size := sizeOf[test.problem](input); size > test.most {
				t.Errorf("shrunk to size %d, want at most %d:\n%s", size, test.most, input)
			}
			testkit.Equal(t, testkit.Answer(output), testkit.Run(t, input, testkit.Built(t, test.problem)))
		})
	}
}

// TestPlantedIsRightWithoutAMistake shows that the mistakes are what gets caught.
func TestPlantedIsRightWithoutAMistake(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for _, p := range problems.All {
		if sizeOf[p.Name] == nil {
			continue // a problem with no planted mistakes
		}
		for i := 0; i < 3*len(p.Shapes); i++ {
			_, input := p.Case(1, i)
			want, err := p.SolveIfLegal(input)
			testkit.Must(t, err)
			testkit.Equal(t, testkit.Answer(want), testkit.Run(t, input, testkit.Built(t, "tests/internal/planted"), p.Name, "none"))
		}
	}
}
