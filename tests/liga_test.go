package tests

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

const (
	severalWarning = "several completions; chose the fewest games, then the most wins, then the most draws"
	noneWarning    = "no completion within 100 games; printed the row as given"
)

func warning(problem string, line int, message string) string {
	return fmt.Sprintf("%s: line %d: warning: %s\n", problem, line, message)
}

func league(rows ...string) string { return strconv.Itoa(len(rows)) + "\n" + lines(rows...) }

func TestLigaAnswers(t *testing.T) {
	t.Parallel()
	completes := func(name, row, want string) example { return example{name, league(row), answer(lines(want))} }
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
		completes("leading zeros", "010 ? 00 ? 030", "10 10 0 0 30"),
		{"no teams", "0\n", answer("")},
		{"over 1000 teams", "1001\n" + strings.Repeat("1 1 ? ? ?\n", 1001), answer(strings.Repeat("1 1 0 0 3\n", 1001))},
	})
}

func TestLigaWarnings(t *testing.T) {
	t.Parallel()
	// Each row stands between two good ones, which must keep their answers.
	warns := func(name, row, want, message string) example {
		return example{name, league("1 ? ? ? 3", row, "1 ? ? ? 1"), outcome{
			Stdout: lines("1 1 0 0 3", want, "1 0 1 0 1"),
			Stderr: warning("liga", 3, message),
		}}
	}
	impossible := func(name, row string) example { return warns(name, row, row, noneWarning) }
	checkExamples(t, "liga", []example{
		warns("all hidden", "? ? ? ? ?", "0 0 0 0 0", severalWarning),
		warns("fewest games", "? 2 1 ? 7", "3 2 1 0 7", severalWarning),
		warns("most wins", "5 ? ? ? 3", "5 1 0 4 3", severalWarning),
		warns("most draws", "5 1 ? ? ?", "5 1 4 0 7", severalWarning),
		impossible("games do not add up", "5 1 1 1 ?"),
		impossible("points do not add up", "? 1 1 1 5"),
		impossible("points out of reach", "? ? ? ? 299"),
		impossible("over 100 games", "101 101 0 0 ?"),
		impossible("number beyond 32 bits", "4294967297 1 0 0 3"),
		impossible("largest number", "? ? ? ? 9223372036854775807"),
		impossible("points that wrap round", "? 6148914691236517206 0 0 2"),
		impossible("games that wrap round", "? 2 9223372036854775807 9223372036854775807 ?"),
		warns("given back with single spaces", " 05\t9  ? ? ? ", "05 9 ? ? ?", noneWarning),
	})
}

func TestLigaRefusals(t *testing.T) {
	t.Parallel()
	badCount := func(found string) outcome {
		return refusal("liga: line 1: found " + found + " (want the number of teams, from 0 to 2^63-1)")
	}
	// Each row follows a good one, whose answer must be kept.
	badRow := func(name, row, message string) example {
		return example{name, league("1 ? ? ? 3", row), outcome{"1 1 0 0 3\n", "liga: line 3: " + message + "\n", 1}}
	}
	const (
		wantFields = " field(s) (want 5: games, wins, draws, losses, points)"
		wantField  = " (want ? or an integer from 0 to 2^63-1)"
	)
	checkExamples(t, "liga", []example{
		{"empty", "", badCount("the end of the input")},
		{"title", "Table\n" + league("0 0 0 0 0"), badCount(`"Table"`)},
		{"no count", "0 0 0 0 0\n", badCount(`"0 0 0 0 0"`)},
		{"negative count", "-1\n", badCount(`"-1"`)},
		{"count beyond int64", "9223372036854775808\n", badCount(`"9223372036854775808"`)},
		{"too few rows", "5000000000\n1 ? ? ? 3\n", outcome{
			"1 1 0 0 3\n", "liga: line 3: found the end of the input (want a row for each of 5000000000 team(s))\n", 1,
		}},
		{"line count after CR, LF and a blank line", "2\r0 0 0 0 0\n\n0\n", outcome{
			"0 0 0 0 0\n", "liga: line 4: found 1" + wantFields + "\n", 1,
		}},
		{"UTF-8 row in a UTF-16 file", "\xff\xfe1\x00\n\x00" + "0 0 0 0 0\n", refusal("liga: line 2: found U+2030 '\u2030' (want plain ASCII)")},
		badRow("four fields and a space", "1 1 0 0 ", "found 4"+wantFields),
		badRow("four fields and a double space", "1 1  0 0", "found 4"+wantFields),
		badRow("four fields", "1 1 0 0", "found 4"+wantFields),
		badRow("six fields", "1 1 0 0 3 3", "found 6"+wantFields),
		badRow("negative number", "1 -1 0 0 3", `field 2: found "-1"`+wantField),
		badRow("word", "1 1 0 0 x", `field 5: found "x"`+wantField),
		badRow("two question marks", "?? 1 0 0 3", `field 1: found "??"`+wantField),
		badRow("digit after a question mark", "1 1 ?0 0 3", `field 3: found "?0"`+wantField),
		badRow("digit before a question mark", "1 1 0 0? 3", `field 4: found "0?"`+wantField),
		badRow("number beyond int64", "? ? ? ? 9223372036854775808", `field 5: found "9223372036854775808"`+wantField),
		badRow("number that wraps round", "18446744073709551617 1 0 0 3", `field 1: found "18446744073709551617"`+wantField),
	})
}

// TestLigaRowsDoNotAllocate makes the garbage collector eager and talkative.
// Sixteen bytes for each row of one kind would set it off, and it would say so.
func TestLigaRowsDoNotAllocate(t *testing.T) {
	slow(t)
	const rounds = 100_000
	input := strconv.Itoa(3*rounds) + "\n" + strings.Repeat(lines("? ? ? ? 298", "? ? ? ? ?", "? ? ? ? 299"), rounds)
	got := run(t, input, "env", "GOGC=25", "GODEBUG=gctrace=1", built(t, "liga"))
	equal(t, 0, got.Status)
	equal(t, 2*rounds, strings.Count(got.Stderr, ": warning: "))
	equal(t, 0, strings.Count("\n"+got.Stderr, "\ngc "))
}
