package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
	"contest/tests/internal/problems/cross"
	"contest/tests/internal/problems/liga"
	"contest/tests/internal/problems/spreadsheet"
	"contest/tests/internal/testkit"
)

func TestReports(t *testing.T) {
	tests := []struct {
		name    string
		result  judge.Result
		verdict string
		details []string
	}{
		{"wrong answer", judge.Result{Stdout: "0 0 0 0 1\n"}, "WA", []string{
			"  output:",
			"    0 0 0 0 1",
			"  WA: team 1, points: got 1, want 0",
			"  why:",
			"    given: 0 0 0 0 0",
			"    got:   0 0 0 0 1",
			"    want:  0 0 0 0 0",
			"    The row gives points as 0, not 1.",
			"    points = 3*wins + draws, but 3*0 + 0 is 0, not 1.",
		}},
		{"failing exit", judge.Result{Stderr: "oh\x1b no", Status: 3}, "RE", []string{
			"  RE: exit status 3",
			"  standard error:",
			"    oh? no",
		}},
		{"signal", judge.Result{Status: 139}, "RE", []string{
			"  RE: exit status 139 (segmentation fault)",
			"  hint:   for C or C++, to see the line, build with these flags in place of -O2:",
			"          -O0 -g -Wall -fsanitize=address,undefined -fno-sanitize-recover=all",
			"          add -D_GLIBCXX_DEBUG for C++, or -fgnu89-inline for C; then put this before the replay command:",
			"          ASAN_OPTIONS=detect_leaks=0:handle_abort=1:stack_trace_format=%S UBSAN_OPTIONS=print_stacktrace=1",
			"          if the crash goes away, check the sizes of arrays: a string needs a byte for its NUL",
		}},
		{"hang", judge.Result{Used: judge.Usage{Wall: time.Hour, CPU: 1500 * time.Millisecond}}, "TLE", []string{
			"  TLE: still running after 2 s, having used 1.500 s of CPU time; the judge allows 0.6 s",
			"  usual causes:",
			"    Each of 1000 teams gets nested loops. One loop, over the wins, is enough.",
			"    Formulas are repeated until no ? is left. Some rows are decided only by the bounds on games.",
			"    Reading and printing 1000 rows is slow, as with Java's Scanner and printf.",
			"    The program is compiled in every run, or built without optimisation (-O2 for g++, -O for rustc).",
			"    A loop keeps reading after the input has ended.",
			"    A large table is built before any input is read.",
			"    A C++ function lacks its return, and g++ -O2 makes it run for ever. -Wall finds it.",
		}},
		{"wait", judge.Result{Used: judge.Usage{Wall: time.Hour, CPU: 600 * time.Millisecond}}, "TLE", []string{
			"  TLE: still running after 2 s, having used 0.600 s of CPU time",
			"  hint:   the program was idle for most of that time: it waits for something, or the machine is busy",
		}},
		{"flood", judge.Result{Stdout: "y" + strings.Repeat("\x00", 1000), Flooded: true}, "OLE", []string{
			"  output:",
			"    y" + strings.Repeat("?", 149) + " ... " + strings.Repeat("?", 150),
			"  OLE: over 8 MiB more output than expected",
		}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			heading := `^liga: ` + test.verdict + ` on case 1 \(shape one-team\) after .* cases/s\n`
			if test.verdict == "WA" {
				heading += "  score:  0 of 1 teams right, before shrinking\n"
			}
			details := "  shrunk input:\n    1\n    0 0 0 0 0\n" + testkit.Lines(test.details...) + testkit.Lines(
				"  saved:  DIR/stress-0d37777b.in and .out",
				"  replay: ./mine < DIR/stress-0d37777b.in",
			)
			tester := scripted(t, liga.Problem, settings{cases: 1}, func(c *call) { c.Result = test.result })
			checkRun(t, tester, heading+regexp.QuoteMeta(details)+`  judge:  \S*scripts/samples.sh -d DIR liga -- ./mine\n$`)
		})
	}
}

func TestTheReferenceGivesTheCrashHintsBuild(t *testing.T) {
	reference := testkit.ReadFile(t, testkit.Root(t), "scripts", "README.md")
	for _, advice := range []string{debugFlags, debugCppFlag, debugCFlag, debugOptions} {
		if !strings.Contains(reference, "`"+advice+"`") {
			t.Errorf("scripts/README.md lacks `%s`", advice)
		}
	}
}

func TestATLEGetsAReason(t *testing.T) {
	const (
		ms   = time.Millisecond
		idle = `  hint:   the program was idle .*\n`
	)
	causes := func(own ...string) string {
		pattern := `  usual causes:\n`
		for _, words := range append(own, "without optimisation", "keeps reading", "large table", "lacks its return") {
			pattern += `    .*` + words + `.*\n`
		}
		return pattern
	}
	ligaCauses := causes("nested loops", "bounds on games", "Scanner and printf")
	noCauses := liga.Problem
	noCauses.TLECauses = nil
	plain := settings{cases: 1}
	strict := settings{cases: 1, strict: true}
	file := settings{file: "../../testdata/liga/sample1.in"}
	busy := judge.Usage{Wall: time.Hour, CPU: 2 * time.Second}
	tests := []struct {
		name     string
		problem  problem.Problem
		settings settings
		used     judge.Usage
		want     string // a pattern
	}{
		{"Spreadsheet", spreadsheet.Problem, plain, busy, causes("each path", "cycle")},
		{"Cross", cross.Problem, plain, busy, causes("places nothing", "backtracks")},
		{"a problem that lists none", noCauses, plain, busy, causes()},
		{"with -i", liga.Problem, file, busy, ligaCauses},
		{"with -j, over in CPU time alone", liga.Problem, strict, judge.Usage{Wall: 400 * ms, CPU: 800 * ms}, ligaCauses},
		{"a third of 0.6 s, though killed later", liga.Problem, strict, judge.Usage{Wall: time.Hour, CPU: 200 * ms}, ligaCauses},
		{"just under a third", liga.Problem, strict, judge.Usage{Wall: time.Hour, CPU: 199 * ms}, idle},
		{"idle, yet over the judge's limit", liga.Problem, plain, judge.Usage{Wall: time.Hour, CPU: 650 * ms}, idle},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			tester := scripted(t, test.problem, test.settings, func(c *call) { c.Used = test.used })
			checkRun(t, tester, `\n  TLE: .*\n`+test.want+`  saved: `)
		})
	}
}

func TestALongReportIsCutShort(t *testing.T) {
	var numbers string
	for n := 1; n <= 100; n++ {
		numbers += fmt.Sprintln(n)
	}
	longWinded := onHeavy(func(c *call) {
		c.Used.Wall = time.Second
		c.Stdout = numbers
		c.Stderr = numbers + "RecursionError\n"
	})
	checkScenarios(t, []scenario{
		{"wrong answer", settings{cases: 13}, longWinded, `(?s)\[999 more of the same\].*\n    100\n.*\n    RecursionError\n  saved:`, `^1000\n`},
	})
}

func TestACutTextGetsLowerBounds(t *testing.T) {
	repeats := strings.Repeat("again\n", 100)
	noRepeats := strings.Repeat("ping\npong\n", 50)
	noisy := func(c *call) {
		c.Stderr = repeats + noRepeats
		c.StderrWasCut = true
	}
	flood := func(output string) func(*call) {
		return func(c *call) { c.Result = judge.Result{Stdout: output, Flooded: true} }
	}
	crash := func(c *call) {
		noisy(c)
		c.crashIf(true)
	}
	hang := func(c *call) {
		noisy(c)
		c.hangIf(true)
	}
	wrong := func(c *call) {
		noisy(c)
		c.printNothingIf(true)
	}
	untidy := filepath.Join(t.TempDir(), "crlf.in")
	testkit.Must(t, os.WriteFile(untidy, []byte("1\r\n0 0 0 0 0\r\n"), 0o644))
	const folded = `:\n    again\n    \[at least 99 more of the same\]\n(?s).*`
	checkScenarios(t, []scenario{
		{"a pass", settings{cases: 1}, noisy, folded + `\[at least 82 more\]\n`, ""},
		{"a crash", settings{cases: 1}, crash, folded + `\[at least 42 more\]\n`, smallestInput},
		{"a hang", settings{cases: 1}, hang, folded + `\[at least 82 more\]\n`, smallestInput},
		{"a wrong answer", settings{cases: 1}, wrong, folded + `\[at least 96 more\]\n`, smallestInput},
		{"a crash on an untidy file", settings{file: untidy}, onCR(crash), folded + `\[at least 42 more\]\n`, ""},
		{"a wrong answer to an untidy file", settings{file: untidy}, onCR(wrong), folded + `\[at least 82 more\]\n`, ""},
		{"a flood of one line", settings{cases: 1}, flood(repeats), `\[at least 99 more of the same\]\n  OLE: `, smallestInput},
		{"a flood with nothing to fold", settings{cases: 1}, flood(noRepeats), `\[at least 90 more\]\n`, smallestInput},
	})
}

func TestSavingNeverOverwrites(t *testing.T) {
	tester := scripted(t, liga.Problem, settings{}, nil)
	stem := filepath.Join(tester.dir, "stress-0d37777b")
	testkit.Must(t, os.WriteFile(stem+".in", []byte("mine"), 0o644))
	testkit.Must(t, os.WriteFile(stem+"-2.out", []byte("mine too"), 0o644))
	path, err := tester.save(judge.Trial{Input: "1\n0 0 0 0 0\n", Answer: "0 0 0 0 0\n"})
	testkit.Must(t, err)
	testkit.Equal(t, stem+"-3.in", path)
	testkit.Equal(t, map[string]string{
		"stress-0d37777b.in":    "mine",
		"stress-0d37777b-2.out": "mine too",
		"stress-0d37777b-3.in":  "1\n0 0 0 0 0\n",
		"stress-0d37777b-3.out": "0 0 0 0 0\n",
	}, testkit.ReadFiles(t, tester.dir))
}
