package liga

import (
	"fmt"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

func TestFirstDifference(t *testing.T) {
	teams := testkit.League("0 ? ? ? ?", "1 ? ? ? 3")
	testkit.CheckDifferences(t, Problem, []struct{ Input, Output, Want string }{
		{teams, "0 0 0 0 0\n1 1 0 1 3\n", "team 2, losses: got 1, want 0"},
		{teams, "0 0 0 0 0 1 1 0 0 3\n", `team 1: got "0 0 0 0 0 1 1 0 0 3", want "0 0 0 0 0"`},
	})
}

func TestWhy(t *testing.T) {
	tests := []struct {
		given, got, want string
		rules            []string
	}{
		{"1 ? ? ? 3", "1 0 3 -2 3", "1 1 0 0 3", []string{"No field may be negative, but losses is -2."}},
		{"1 ? ? ? 3", "3 0 3 0 3", "1 1 0 0 3", []string{"The row gives games as 1, not 3."}},
		{"1 ? ? ? 3", "1 1 0 1 3", "1 1 0 0 3", []string{"games = wins + draws + losses, but 1 + 0 + 1 is 2, not 1."}},
		{"1 ? ? ? 3", "1 0 1 0 3", "1 1 0 0 3", []string{"points = 3*wins + draws, but 3*0 + 1 is 1, not 3."}},
		{"? ? ? 100 ?", "101 1 0 100 3", "100 0 0 100 0", []string{"No team has played more than 100 games, but games is 101."}},
		{"1 ? ? ? 3", "1 1 ? 0 3", "1 1 0 0 3", []string{"Each field is a plain integer from 0 to 300, but draws is ?."}},
		{"1 ? ? ? 3", "01 1 0 0 3", "1 1 0 0 3", []string{"Each field is a plain integer from 0 to 300, but games is 01."}},
		{"1 ? ? ? 3", "1", "1 1 0 0 3", []string{"Each team's line has five numbers: games, wins, draws, losses, points."}},
		{"1 ? ? ? 3", `"1 1 0 0 3"`, "1 1 0 0 3", []string{`Each field is a plain integer from 0 to 300, but games is "1.`}},
		{"1 ? ? ? 3", "1 1 0 -1 3", "1 1 0 0 3", []string{
			"No field may be negative, but losses is -1.", "games = wins + draws + losses, but 1 + 0 + -1 is 0, not 1.",
		}},
	}
	for _, test := range tests {
		t.Run(test.got, func(t *testing.T) {
			e := testkit.Explain(t, Problem, testkit.League("0 ? ? ? ?", test.given), testkit.Lines("0 0 0 0 0", test.got))
			rows := []string{"given: " + test.given, "got:   " + test.got, "want:  " + test.want}
			testkit.Equal(t, append(rows, test.rules...), e.Why)
		})
	}
}

func TestScoreAndLayout(t *testing.T) {
	const right, wrong = "0 0 0 0 0\n", "1 0 0 1 0\n"
	tests := []struct{ output, score, why string }{
		{"", "0 of 3", "The program printed nothing"},
		{right, "1 of 3", "The output has 1 line(s), not 3."},
		{wrong + right + right, "2 of 3", "given: 0 ? ? ? ?"},
		{right + right + right + right, "3 of 3", "The output has 4 line(s), not 3."},
		{"3\n" + right + right + right, "2 of 3", "The output starts with the number of teams."},
	}
	for _, test := range tests {
		e := testkit.Explain(t, Problem, testkit.League("0 ? ? ? ?", "0 ? ? ? ?", "0 ? ? ? ?"), test.output)
		why, _, _ := strings.Cut(e.Why[0], ", or only")
		testkit.Equal(t, []string{test.score + " teams right", test.why}, []string{e.Score, why})
	}
}

// TestOnlyTheCompletionBreaksNoRule tries the records around each right one.
func TestOnlyTheCompletionBreaksNoRule(t *testing.T) {
	d := problem.NewDice(1, problem.FullSize)
	for i := 0; i < testkit.Effort(20_000); i++ {
		given := anyPattern(d)
		want, _ := given.search(maxGames)
		got := record(want[wins]+d.Between(-1, 1), want[draws]+d.Between(-3, 3), want[losses]+d.Between(-2, 2))
		got[d.Intn(fields)] += problem.Pick(d, 0, 0, 1)
		tokens := strings.Fields(fmt.Sprintln(got[games], got[wins], got[draws], got[losses], got[points]))
		broken := brokenRules(given, tokens)
		if (len(broken) == 0) != (got == want) {
			t.Fatalf("given %v, got %v, want %v, but the broken rules are %q", given, tokens, want, broken)
		}
	}
}
