package scripts

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// countRuns sets $n to the number of runs so far, this one included.
const countRuns = "echo >>runs; n=$(($(wc -l <runs)))\n"

func TestStressBlamesNoCorrectProgram(t *testing.T) {
	t.Parallel()
	tests := []struct{ name, script, limit, verdict string }{
		{
			// The first run holds the lock until another has run into it.
			"scratch file", `mkdir lock 2>/dev/null || exec touch clash
			until [ -e clash ]; do sleep 0.01; done
			"$SOLVE"; rmdir lock`, "60", "WA",
		},
		{"one stall", `mkdir stalled 2>/dev/null && sleep 300; "$SOLVE"`, "1", "TLE"},
		{"a stall, and one more alone", countRuns + `{ mkdir stalled 2>/dev/null || [ $n = 15 ]; } && sleep 300; "$SOLVE"`, "1", "TLE"},
	}
	for _, test := range tests {
		test := test
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			w := newLigaWorkspace(t, test.script)
			checkReport(t, w.stress("-n 5 -t", test.limit), 0,
				`\nliga: case [12] \(shape \S+\) failed once \(`+test.verdict+`\), but passes alone; going on one case at a time\nliga: 5 cases passed`)
			testkit.Equal(t, 0, len(w.savedInputs()))
		})
	}
}

func TestStressBlamesAProgramThatFailsNowAndThen(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	tests := []struct{ name, script, options, want string }{
		{"often", countRuns + `[ $((n % 2)) = 1 ] || "$SOLVE"`, "-n 1", "WA on case 1 .*\n  failed 10 of 20 runs alone"},
		{"often, by a hang", countRuns + `[ $n = 1 -o $n = 3 -o $n = 5 ] && sleep 300; "$SOLVE"`, "-n 1 -t 1", `TLE on case 1 .*\n  failed 2 of 20 runs alone`},
		{
			// It fails once in company, and once more when cases go one at a time.
			"rarely", countRuns + `mkdir first 2>/dev/null && exit 1; [ $n != 70 ] && "$SOLVE"`,
			"-n 80", `RE on case \d+ .*\n  failed 1 of \d+ runs alone`,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newLigaWorkspace(t, test.script)
			checkReport(t, w.stress(test.options), 1, test.want+"(?s).*\n  input:\n")
			w.savedCase()
		})
	}
}

// TestStressShrinksATLEWithAMargin has a program that is slow by the line. Halving
// its case would leave one that is barely too slow.
func TestStressShrinksATLEWithAMargin(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newLigaWorkspace(t, `cat >"in.$$"; teams=$(head -n 1 "in.$$")
		[ $teams -lt 500 ] || sleep 0.7
		[ $teams -lt 1000 ] || sleep 300
		"$SOLVE" <"in.$$"`)
	checkReport(t, w.stress("-t 0.6"), 1, "TLE: still running after 0.6 s")
	input, _ := w.savedCase()
	teams, _, _ := strings.Cut(input, "\n")
	testkit.Equal(t, "1000", teams)
}

func TestStressKeepsTheFailureThatIsSteady(t *testing.T) {
	t.Parallel()
	w := newLigaWorkspace(t, `cat >"in.$$"; grep -q '?' "in.$$" || mkdir once 2>/dev/null || "$SOLVE" <"in.$$"`)
	checkReport(t, w.stress("-n 1"), 1, `input, not shrunk, since a smaller one failed 1 of \d+ runs:`)
	input, _ := w.savedCase()
	testkit.Equal(t, true, strings.Contains(input, "?"))
}
