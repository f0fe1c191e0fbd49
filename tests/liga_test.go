package tests

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"contest/tests/internal/judge"
	"contest/tests/internal/testkit"
)

const (
	severalWarning = "several completions; chose the fewest games, then the most wins, then the most draws"
	noneWarning    = "no completion within 100 games; printed the row as given"
)

func TestLigaAnswers(t *testing.T) {
	t.Parallel()
	completes := func(name, row, want string) example {
		return example{name, testkit.League(row), testkit.Answer(testkit.Lines(want))}
	}
	checkExamples(t, "liga", []example{
		completes("nothing hidden", "6 1 2 3 5", "6 1 2 3 5"),
		completes("no games", "0 ? ? ? ?", "0 0 0 0 0"),
		completes("wins and draws from both equations", "10 ? ? 2 14", "10 3 5 2 14"),
		completes("one loss rules out a trade", "3 ? ? ? 6", "3 2 0 1 6"),
		completes("most points", "? ? ? ? 300", "100 100 0 0 300"),
		completes("cap decides from points", "? ? ? ? 296", "100 98 2 0 296"),
		completes("cap decides from losses", "? ? ? 100 ?", "100 0 0 100 0"),
		completes("cap decides from wins", "? 100 ? ? ?", "100 100 0 0 300"),
		completes("cap decides from wins and draws", "? 60 40 ? ?", "100 60 40 0 220"),
		completes("wins from points and draws", "? ? 4 1 10", "7 2 4 1 10"),
		completes("wins from games", "9 ? 2 3 ?", "9 4 2 3 14"),
		completes("draws from games", "9 4 ? 3 ?", "9 4 2 3 14"),
		completes("draws from points", "9 2 ? ? 10", "9 2 4 3 10"),
		completes("fields of one, two and three digits", "? 30 10 9 ?", "49 30 10 9 100"),
		completes("99 points", "? 33 0 0 ?", "33 33 0 0 99"),

		// Each of these is one step short of a row in TestLigaWarnings.
		completes("no room for another win", "? ? 60 40 ?", "100 0 60 40 60"),
		completes("no room for another draw", "? 60 ? 40 ?", "100 60 0 40 180"),
		completes("no room for another loss", "? 60 40 ? 220", "100 60 40 0 220"),
		completes("no win that could be a draw", "5 ? ? 5 ?", "5 0 0 5 0"),
		completes("no win that could be a loss", "5 ? 5 ? ?", "5 0 5 0 5"),
		completes("no draw that could be a loss", "5 5 ? ? ?", "5 5 0 0 15"),
		completes("no room for three draws", "? ? ? 98 3", "99 1 0 98 3"),
		completes("no win to trade", "? ? ? 0 2", "2 0 2 0 2"),
		completes("one loss too few to trade", "2 ? ? ? 3", "2 1 0 1 3"),

		completes("leading zeros", "010 ? 00 ? 030", "10 10 0 0 30"),
		{"no teams", "0\n", testkit.Answer("")},
		{"over 1000 teams", "1001\n" + strings.Repeat("1 1 ? ? ?\n", 1001), testkit.Answer(strings.Repeat("1 1 0 0 3\n", 1001))},
	})
}

func TestLigaWarnings(t *testing.T) {
	t.Parallel()
	// Each row stands between two good ones, which must keep their answers.
	warns := func(name, row, want, message string) example {
		return example{name, testkit.League("1 ? ? ? 3", row, "1 ? ? ? 1"), testkit.Outcome{
			Stdout: testkit.Lines("1 1 0 0 3", want, "1 0 1 0 1"),
			Stderr: warning("liga", 3, message),
		}}
	}
	impossible := func(name, row string) example { return warns(name, row, row, noneWarning) }
	checkExamples(t, "liga", []example{
		warns("all hidden", "? ? ? ? ?", "0 0 0 0 0", severalWarning),
		warns("fewest games", "? 2 1 ? 7", "3 2 1 0 7", severalWarning),
		warns("most wins", "5 ? ? ? 3", "5 1 0 4 3", severalWarning),
		warns("most draws", "5 1 ? ? ?", "5 1 4 0 7", severalWarning),
		warns("room for another win", "? ? 60 39 ?", "99 0 60 39 60", severalWarning),
		warns("room for another draw", "? 60 ? 39 ?", "99 60 0 39 180", severalWarning),
		warns("room for another loss", "? 60 39 ? ?", "99 60 39 0 219", severalWarning),
		warns("room for another loss, with points", "? 60 39 ? 219", "99 60 39 0 219", severalWarning),
		warns("a win could be a draw", "5 ? ? 4 ?", "5 1 0 4 3", severalWarning),
		warns("a win could be a loss", "5 ? 4 ? ?", "5 1 4 0 7", severalWarning),
		warns("a draw could be a loss", "5 4 ? ? ?", "5 4 1 0 13", severalWarning),
		warns("room for three draws", "? ? ? 97 3", "98 1 0 97 3", severalWarning),
		warns("two losses to trade", "3 ? ? ? 3", "3 1 0 2 3", severalWarning),
		impossible("negative wins", "3 ? 2 2 ?"),
		impossible("negative draws", "? 2 ? 5 5"),
		impossible("negative losses", "3 2 2 ? ?"),
		impossible("101 games in all", "? 50 50 1 ?"),
		impossible("games do not add up", "5 1 1 1 ?"),
		impossible("points do not add up", "? 1 1 1 5"),
		impossible("points out of reach", "? ? ? ? 299"),
		impossible("over 100 games", "101 101 0 0 ?"),
		impossible("number beyond 32 bits", "4294967297 1 0 0 3"),
		impossible("largest number", "? ? ? ? 9223372036854775807"),
		impossible("points that wrap round", "? 6148914691236517206 0 0 2"),
		impossible("games that wrap round", "? 2 9223372036854775807 9223372036854775807 ?"),
		impossible("three results that wrap round to no games", "? 6148914691236517206 6148914691236517205 6148914691236517205 ?"),
		warns("given back with single spaces", " 05\t9  ? ? ? ", "05 9 ? ? ?", noneWarning),
	})
}

func TestLigaRefusals(t *testing.T) {
	t.Parallel()
	badCount := func(found string) testkit.Outcome {
		return refusal("liga: line 1: found " + found + " (want the number of teams, from 0 to 2^63-1)")
	}
	// Each row follows a good one, whose answer must be kept.
	badRow := func(name, row, message string) example {
		return example{name, testkit.League("1 ? ? ? 3", row), testkit.Outcome{Stdout: "1 1 0 0 3\n", Stderr: "liga: line 3: " + message + "\n", Status: 1}}
	}
	const (
		wantFields = " field(s) (want 5: games, wins, draws, losses, points)"
		wantField  = " (want ? or an integer from 0 to 2^63-1)"
	)
	checkExamples(t, "liga", []example{
		{"empty", "", badCount("the end of the input")},
		{"title", "Table\n" + testkit.League("0 0 0 0 0"), badCount(`"Table"`)},
		{"no count", "0 0 0 0 0\n", badCount(`"0 0 0 0 0"`)},
		{"negative count", "-1\n", badCount(`"-1"`)},
		{"count beyond int64", "9223372036854775808\n", badCount(`"9223372036854775808"`)},
		{"too few rows", "5000000000\n1 ? ? ? 3\n", testkit.Outcome{
			Stdout: "1 1 0 0 3\n",
			Stderr: "liga: line 3: found the end of the input (want a row for each of 5000000000 team(s))\n",
			Status: 1,
		}},
		{"line count after CR, LF and a blank line", "2\r0 0 0 0 0\n\n0\n", testkit.Outcome{
			Stdout: "0 0 0 0 0\n",
			Stderr: "liga: line 4: found 1" + wantFields + "\n",
			Status: 1,
		}},
		{"UTF-8 row in a UTF-16 file", "\xff\xfe1\x00\n\x00" + "0 0 0 0 0\n", refusal("liga: line 2: found U+2030 '\u2030' (want plain ASCII)")},
		badRow("four fields and a space", "1 1 0 0 ", "found 4"+wantFields),
		badRow("four fields and a double space", "1 1  0 0", "found 4"+wantFields),
		badRow("four fields", "1 1 0 0", "found 4"+wantFields),
		badRow("six fields", "1 1 0 0 3 3", "found 6"+wantFields),
		badRow("negative number", "1 -1 0 0 3", `field 2: found "-1"`+wantField),
		badRow("character after 9", ": 0 0 ? ?", `field 1: found ":"`+wantField),
		badRow("character before 0", "/ 0 0 ? ?", `field 1: found "/"`+wantField),
		badRow("first and last visible characters", "!~ 0 0 ? ?", `field 1: found "!~"`+wantField),
		badRow("word", "1 1 0 0 x", `field 5: found "x"`+wantField),
		badRow("two question marks", "?? 1 0 0 3", `field 1: found "??"`+wantField),
		badRow("digit after a question mark", "1 1 ?0 0 3", `field 3: found "?0"`+wantField),
		badRow("digit before a question mark", "1 1 0 0? 3", `field 4: found "0?"`+wantField),
		badRow("number beyond int64", "? ? ? ? 9223372036854775808", `field 5: found "9223372036854775808"`+wantField),
		badRow("number that wraps round", "18446744073709551617 1 0 0 3", `field 1: found "18446744073709551617"`+wantField),
	})
}

// TestLigaMemoryIsFlat gives Liga ten times the rows. Keeping eight bytes for
// each would break the bound.
func TestLigaMemoryIsFlat(t *testing.T) {
	testkit.NeedLinux(t) // not in parallel: Peak must have no other children about
	testkit.Slow(t)
	const mib = 1024
	tests := []struct {
		name, row string
		growth    int // KiB
	}{
		{"legal rows", "? ? ? ? 298\r\n", 1 * mib},
		// Warnings make garbage, which piles up to 4 MiB before it is collected.
		{"rows with a warning", "? ? ? ? 299\n", 6 * mib},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			peak := func(rows int) int {
				input := strconv.Itoa(rows) + "\n" + strings.Repeat(test.row, rows)
				kib, err := judge.Peak(context.Background(), []string{testkit.Built(t, "liga")}, input, testkit.HangLimit)
				testkit.Must(t, err)
				return kib
			}
			small := peak(100_000)
			large := peak(1_000_000)
			if large-small > test.growth {
				t.Errorf("the peak grew from %d to %d KiB, want at most %d more", small, large, test.growth)
			}
		})
	}
}
