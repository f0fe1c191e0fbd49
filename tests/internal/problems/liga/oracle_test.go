package liga

import (
	"slices"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

func TestIllegalInputIsRefused(t *testing.T) {
	testkit.CheckRefusals(t, Problem, []struct{ Input, Want string }{
		{"0\n", `line 1: the number of teams: "0" is not an integer from 1 to 1000`},
		{"1001\n", `line 1: the number of teams: "1001" is not an integer from 1 to 1000`},
		{"2\n0 0 0 0 0\n", "line 3: the input ends too soon (want a row for each of 2 team(s))"},
		{"1\n0 0 0 0 0\n0 0 0 0 0\n", "line 3: one line too many (want a row for each of 1 team(s))"},
		{testkit.League("0 0 0 0 0 0"), "line 2: 6 field(s) (want 5)"},
		{testkit.League("0 0 0 0 00"), `line 2: points: "00" has a sign or a leading zero (want 0)`},
		{testkit.League("0 -0 0 0 0"), `line 2: wins: "-0" has a sign or a leading zero (want 0)`},
		{testkit.League("101 0 0 101 0"), `line 2: games: "101" is not an integer from 0 to 100`},
		{testkit.League("? ? ? ? 296", "? ? ? ? 295"), "line 3: the row has several completions (want exactly one)"},
		{testkit.League("10 3 3 3 12"), "line 2: games = wins + draws + losses, but 3 + 3 + 3 is 9, not 10"},
		{testkit.League("? 3 3 ? 11"), "line 2: points = 3*wins + draws, but 3*3 + 3 is 12, not 11"},
		{testkit.League("3 2 2 ? ?"), "line 2: the row has no completion: any that fits the equations has a negative or fractional field"},
		{testkit.League("? 0 ? 100 300"), "line 2: the row has no completion within 100 games (want exactly one)"},
		{testkit.League("? ? ? ? ?", "1 1 0 0 x"), "line 2: the row has several completions (want exactly one)"},
		{"3\nx 0 0 0 0\n0 0 0 0 0 \n", `line 2: games: "x" is not an integer from 0 to 100`},
		{testkit.League("? ? ? ? 299"), "line 2: the row has no completion within 100 games (want exactly one)"},
	})
}

// plainSearch tries every record of the season, and skips none.
func plainSearch(r row, limit int) (completions []row) {
	for w := 0; w <= limit; w++ {
		for d := 0; w+d <= limit; d++ {
			for l := 0; w+d+l <= limit; l++ {
				fits := matches(r[wins], w) && matches(r[draws], d) && matches(r[losses], l) &&
					matches(r[games], w+d+l) && matches(r[points], 3*w+d)
				if fits {
					completions = append(completions, record(w, d, l))
				}
			}
		}
	}
	return completions
}

func matches(field, value int) bool {
	return field == hidden || field == value
}

func checkSearch(t *testing.T, r row, limit int) {
	t.Helper()
	want := plainSearch(r, limit)
	found, count := r.search(limit)
	if count != min(len(want), 2) || count > 0 && !slices.Contains(want, found) {
		t.Fatalf("row %v in %d games: search counts %d and finds %v, but the completions are %v", r, limit, count, found, want)
	}
}

// TestSearchOnEveryRowOfAShortSeason includes fields that are one too large.
func TestSearchOnEveryRowOfAShortSeason(t *testing.T) {
	const limit = 6
	most := row{limit + 1, limit + 1, limit + 1, limit + 1, 3*limit + 1}
	var r row
	var fill func(field int)
	fill = func(field int) {
		if field == fields {
			checkSearch(t, r, limit)
			return
		}
		r[field] = hidden
		fill(field + 1)
		for value := 0; value <= most[field]; value++ {
			r[field] = value
			fill(field + 1)
		}
	}
	fill(games)
}

func TestSearchOnRowsOfAFullSeason(t *testing.T) {
	d := problem.NewDice(1, problem.FullSize)
	for i := 0; i < testkit.Effort(600); i++ {
		r := season(d, d.Edgy(0, maxGames+2))
		r[d.Intn(fields)] += problem.Pick(d, 0, 0, 0, 1)
		checkSearch(t, r.hide(d.Intn(allHidden+1)), maxGames)
	}
}
