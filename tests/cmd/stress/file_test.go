package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/testkit"
)

func TestAFileIsTriedLikeAnyCase(t *testing.T) {
	file := func(text string) string {
		path := filepath.Join(t.TempDir(), "friend.in")
		testkit.Must(t, os.WriteFile(path, []byte(text), 0o444))
		return path
	}
	const row = "? ? ? ? 298"
	contest := file("1000\n" + strings.Repeat("3 1 1 ? ?\n", 700) + row + "\n" + strings.Repeat("0 ? ? ? ?\n", 299))
	tidy := settings{file: file(testkit.League(row))}
	untidy := settings{file: file("1\r\n" + row)}
	const passed = `liga: .*friend.in passed in .*\n`
	checkScenarios(t, []scenario{
		{"a pass", tidy, onHeavy(func(c *call) { c.crashIf(true) }), "^" + passed + withinLimits + "$", ""},
		{"slow", tidy, perTeam(1200 * time.Millisecond), `  warning: 1.200 s of wall time .*friend.in\n$`, ""},
		{"hungry", tidy, taking(200), `  warning: 200.0 MB of memory .*friend.in\n$`, ""},
		{"a sanitizer", tidy, func(c *call) { c.Stderr = "runtime error: x\n" }, `from .*friend.in:\n    runtime error: x\n$`, ""},
		{"a stall", tidy, func(c *call) { c.hangIf(c.number == 1) }, `^liga: .*friend.in failed once \(TLE\).*\n` + passed, ""},
		{"tidied", untidy, func(*call) {}, `^note: trying a tidied copy of .*\n` + passed + withinLimits + "$", ""},
		{
			"only the tidied copy passes", untidy,
			onCR(func(c *call) { c.Result = judge.Result{Status: 139, Stderr: "bad number\n"} }),
			`^note: .*\nliga: only the tidied copy passed.*\n  warning: RE on .*friend.in as it is; validate.sh says: line 1: a carriage return.*\n` +
				`  RE: exit status 139 .*\n  standard error:\n    bad number\n  the figures .* are the tidied copy's:\n` + withinLimits + "$", "",
		},
		{
			"only the tidied copy is answered rightly", untidy,
			onCR(func(c *call) { c.Stdout = "0 0 0 0 0\n" }),
			`validate.sh says: .*\n  WA: team 1, games: got 0, want 100\n  the figures `, "",
		},
		{
			"an unsteady failure is not blamed on the line ends", untidy, func(c *call) { c.printNothingIf(c.number%2 == 0) },
			`^note: .*\nliga: WA on .*friend.in as it is\n  failed 10 of 20 runs alone.*\n  .* shown and saved is the tidied copy.*\n  score: .*\n  input:\n`,
			`^1\n\? \? \? \? 298\n$`,
		},
		{
			"a wrong answer", settings{file: contest},
			func(c *call) { c.Stdout = strings.Replace(c.Stdout, "298", "42", 1) },
			`^liga: WA on .*friend.in\n  score:  999 of 1000 .*\n  first difference in .*friend.in: team 701, points: got 42, want 298\n(?s).*  WA: team 1, .*  why:`,
			`^1\n100 99 1 0 298\n$`,
		},
		{"a crash", tidy, func(c *call) { c.crashIf(true) }, `^liga: RE on .*friend.in\n  shrunk input:\n`, smallestInput},
		{
			"over a limit, with -j", settings{file: file(testkit.League(row)), strict: true},
			taking(40), `  judge: .*stress.sh -j -i DIR/stress-0d37777b.in -o DIR liga`, smallestInput,
		},
	})
}

func TestLegalInput(t *testing.T) {
	const tidied = "2\n0 ? ? ? ?\n1 1 0 0 3\n"
	tests := []struct{ text, want string }{
		{tidied, tidied},
		{"\ufeff2\r\n0 ? ? ? ?\r1 1 0 0 3", tidied},
		{"\n 2\t\n\n0  ? ?\t? ? \n1 1 0 0 3\n \n", tidied},
		{" \r\n", "line 1: the file is empty"},
		{"\r\n2\r\n\r0 ? ? ? ?\n\n1 1 0 0 4\r\n", "line 6: points = 3*wins + draws, but 3*1 + 0 is 3, not 4"},
		{"2\n\n0 ? ? ? ?\n\n", "line 4: the input ends too soon (want a row for each of 2 team(s))"},
		{"\xff\xfe1\x00\r\x00\n\x00", "line 1: the byte order mark of UTF-16 (want plain ASCII)"},
	}
	for _, test := range tests {
		got, err := legalInput(liga.Problem, test.text)
		if err != nil {
			got = err.Error()
		}
		testkit.Equal(t, test.want, got)
	}
}
