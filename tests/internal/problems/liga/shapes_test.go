package liga

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestShapesKeepTheirPromises(t *testing.T) {
	testkit.CheckPromises(t, Problem, []testkit.Promise{
		{Shapes: "one-team", Input: `^1\n`},
		{Shapes: "thousand-teams", Input: `^1000\n`},
		{Shapes: "longest-input", Input: `^1000\n(.{16}\n)+$`},
		{Shapes: "no-games", Answer: `^(0 0 0 0 0\n)+$`},
		{Shapes: "full-season", Answer: `^(100 .*\n)+$`},
		{Shapes: "cap-decides", Input: `^\d+\n(\? .*\n)+$`, Answer: `^((99|100) .*\n)+$`},
	})
}

func TestShapesReachRareRows(t *testing.T) {
	tables := testkit.InputsOf(t, Problem, "every-pattern", 1)
	patterns := strings.Split(regexp.MustCompile(`\d+`).ReplaceAllString(tables[0], "n"), "\n")
	patterns = patterns[1 : len(patterns)-1]
	slices.Sort(patterns)
	testkit.Equal(t, 31, len(slices.Compact(patterns)))

	tables = testkit.InputsOf(t, Problem, "four-hidden", 100)[:100]
	rows := regexp.MustCompile(`.* .*`).FindAllString(strings.Join(tables, ""), -1)
	slices.Sort(rows)
	testkit.Equal(t, everyFourHidden, testkit.League(slices.Compact(rows)...))
}
