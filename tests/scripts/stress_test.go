package scripts

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// measured is the line of figures after a pass, as untimed leaves it.
const measured = "  at worst, alone: FIGURES\n"

func TestStressPassesTheSolutions(t *testing.T) {
	t.Parallel()
	want := "seed 5\n"
	for _, p := range problems.All {
		want += p.Name + ": 30 cases passed in TIME, RATE\n" + measured
	}
	w := newWorkspace(t, nil).withClone() // a failure would save its case in the repository
	testkit.Equal(t, testkit.Answer(want), untimed(w.run("stress.sh", "-s", "5", "-n", "30", "-t", "60")))
}

func TestStressIgnoresWhitespaceAndDebugOutput(t *testing.T) {
	t.Parallel()
	noisy := `yes | head -n 2000 >&2; printf '\r\n\t'; "$0" | tr ' \n' '\t\r'`
	got := newWorkspace(t, nil).run("stress.sh", "-s", "5", "-n", "9", "-o", ".", "liga/", "--", "sh", "-c", noisy, testkit.Built(t, "liga"))
	want := testkit.Lines("seed 5", "liga: 9 cases passed in TIME, RATE") + measured +
		testkit.Lines("  standard error, from case 1 (shape one-team):", "    y", "    [1999 more of the same]")
	testkit.Equal(t, testkit.Answer(want), untimed(got))
}

// The smallest Liga case, which a program that is always wrong is shrunk to.
const smallestIn, smallestOut, smallestName = "1\n0 0 0 0 0\n", "0 0 0 0 0\n", "stress-0d37777b"

func TestStressReports(t *testing.T) {
	t.Parallel()
	shrunk := testkit.Lines("  shrunk input:", "    1", "    0 0 0 0 0")
	tests := []struct{ name, program, limit, verdict, details string }{
		{"wrong answer", "echo 0 0 0 0 1", "60", "WA", "  score:  0 of 1 teams right, before shrinking\n" + shrunk + testkit.Lines(
			"  output:",
			"    0 0 0 0 1",
			"  WA: team 1, points: got 1, want 0",
			"  why:",
			"    given: 0 0 0 0 0",
			"    got:   0 0 0 0 1",
			"    want:  0 0 0 0 0",
			"    The row gives points as 0, not 1.",
			"    points = 3*wins + draws, but 3*0 + 0 is 0, not 1.",
		)},
		{"failing exit", `printf 'oh\033 no' >&2; exit 3`, "60", "RE", shrunk + testkit.Lines(
			"  RE: exit status 3",
			"  standard error:",
			"    oh? no",
		)},
		{"signal", "ulimit -c 0; kill -SEGV $$", "60", "RE", shrunk + testkit.Lines(
			"  RE: exit status 139 (segmentation fault)",
			"  hint:   for C or C++, build with -g -fsanitize=address,undefined and replay, to see the line",
		)},
		{"hang", "sleep 300", "0.5", "TLE", shrunk + "  TLE: still running after TIME\n"},
		{"flood", "printf y; head -c 9000000 /dev/zero", "60", "OLE", shrunk + testkit.Lines(
			"  output:",
			"    y"+strings.Repeat("?", 149)+" ... "+strings.Repeat("?", 150),
			"  OLE: over 8 MiB more output than expected",
		)},
	}
	for _, test := range tests {
		test := test
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			w := newWorkspace(t, map[string]string{"spawn": spawner, "mine": test.program})
			got := untimed(w.run("stress.sh", "-s", "1", "-t", test.limit, "-o", "new/dir", "liga", "--", "./spawn", ". ./mine"))
			got.Stdout, _, _ = strings.Cut(got.Stdout, "  judge:")
			want := testkit.Lines("seed 1", "liga: "+test.verdict+" on case 1 (shape one-team) after TIME, RATE") +
				test.details +
				testkit.Lines("  saved:  new/dir/"+smallestName+".in and .out") +
				testkit.Lines("  replay: ./spawn '. ./mine' < new/dir/"+smallestName+".in")
			testkit.Equal(t, testkit.Outcome{Stdout: want, Status: 1}, got)
			w.checkNoneSurvive()
		})
	}
}

// TestStressReportIsShort has a program that is wrong, and long-winded, only on
// a table of 1000 teams.
func TestStressReportIsShort(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newLigaWorkspace(t, `cat >"in.$$"; [ "$(head -n 1 "in.$$")" = 1000 ] || exec "$SOLVE" <"in.$$"
		seq 5000; seq 99999 >&2; echo RecursionError >&2`)
	got := w.stress()
	checkReport(t, got, 1, `(?s)\[999 more of the same\].*\n    5000\n.*\n    RecursionError\n  saved:`)
	if lines := strings.Count(got.Stdout, "\n"); lines > 60 {
		t.Errorf("the report has %d lines:\n%s", lines, got.Stdout)
	}
}

func TestStressShrinksALateHang(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newWorkspace(t, nil)
	got := w.run("stress.sh", "-s", "1", "-o", ".", "liga", "--", testkit.Built(t, "tests/internal/planted"), "liga", "hangs-on-298")
	input, _ := w.savedCase()
	testkit.Equal(t, 1, got.Status)
	testkit.Equal(t, testkit.League("? ? ? ? 298"), input)
}

func TestStressKeepsTheVerdictWhileShrinking(t *testing.T) {
	t.Parallel()
	// It crashes on a row with a ?, and answers any other row wrongly.
	w := newWorkspace(t, map[string]string{"mine": "#!/bin/sh\n! grep -q '?'\n"})
	got := w.run("stress.sh", "-s", "1", "-o", ".", "liga", "--", "./mine")
	input, _ := w.savedCase()
	testkit.Equal(t, []int{1, 1}, []int{strings.Count(got.Stdout, "  RE: exit status 1\n"), strings.Count(input, "?")})
}

func TestStressIsRepeatable(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newWorkspace(t, nil)
	args := []string{"-o", ".", "cross", "--", testkit.Built(t, "tests/internal/planted"), "cross", "fills-lone-candidate"}
	first := untimed(w.run("stress.sh", args...))
	seed := strings.Fields(first.Stdout)[1]
	_, wait := w.start(append([]string{"env", "GOMAXPROCS=7", w.path("stress.sh"), "-s", seed}, args...)...)
	testkit.Equal(t, 1, first.Status)
	testkit.Equal(t, first, untimed(wait()))
	w.savedCase() // there is still only one
}

func TestStressQuotesItsCommands(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"a=b c": "#!/bin/sh\nprintf '[%s]' \"$@\"; cat\n"})
	report := w.run("stress.sh", "-o", "-it's $here", "liga", "--", "./a=b c", "", `"'\`, "*", "~", "--")
	testkit.Equal(t, testkit.Answer(`[]["'\][*][~][--]`+smallestIn), w.follow(report, "replay"))
	verdict, _, _ := strings.Cut(w.follow(report, "judge").Stdout, "\n")
	testkit.Equal(t, "WA   liga/"+smallestName+" TIME", verdict)
}

func TestStressSavesInTestdataByDefault(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newWorkspace(t, nil).withClone()
	w.write("a clone/cross/main.go", "package main\n\nfunc main() { println(\"mine\") }\n")
	report := w.run("stress.sh", "-n", "5", "cross", "liga")
	testkit.Equal(t, 1, report.Status)
	testkit.Equal(t, 1, strings.Count(report.Stdout, "\nliga: 5 cases passed"))
	saved := regexp.MustCompile(`saved: +(a clone/tests/testdata/cross/stress-\w+)\.in`).FindStringSubmatch(report.Stdout)
	if saved == nil {
		t.Fatalf("not saved in testdata: %+v", report)
	}
	testkit.Equal(t, testkit.Grid(""), testkit.ReadFile(t, w.dir, saved[1]+".out"))
	testkit.Equal(t, testkit.Outcome{Stderr: "mine\n"}, w.follow(report, "replay"))
	testkit.Equal(t, 1, strings.Count(w.follow(report, "judge").Stdout, "WA   cross/"+filepath.Base(saved[1])+" TIME"))
}

func TestStressNeverOverwrites(t *testing.T) {
	t.Parallel()
	files := map[string]string{smallestName + ".in": "mine", smallestName + "-2.out": "mine too"}
	w := newWorkspace(t, files)
	testkit.Equal(t, 1, w.run("stress.sh", "-o", ".", "liga", "--", "true").Status)
	files[smallestName+"-3.in"] = smallestIn
	files[smallestName+"-3.out"] = smallestOut
	testkit.Equal(t, files, w.files("."))
}

func TestStressRefusesMisuse(t *testing.T) {
	t.Parallel()
	checkMisuses(t, "stress.sh", map[string]string{"file": ""}, []misuse{
		{[]string{"-s"}, "-s needs a value"},
		{[]string{"-s", "x"}, `-s: "x" is not a 64-bit integer`},
		{[]string{"-n", "0"}, `-n: "0" is not a positive integer`},
		{[]string{"-t", "0"}, `-t: "0" is not a positive number of seconds`},
		{[]string{"-t", "2m"}, `-t: "2m" is not a positive number of seconds`},
		{[]string{"-o", "dir"}, "-o needs exactly one PROBLEM"},
		{[]string{"-o", "file", "liga"}, "-o: file is not a directory"},
	})
}
