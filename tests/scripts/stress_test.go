package scripts

import (
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// These tests go end to end. Those in tests/cmd/stress try the tester's logic.

func TestStressPassesTheSolutions(t *testing.T) {
	t.Parallel()
	want := "seed 5\n"
	for _, p := range problems.All {
		want += p.Name + ": 30 cases passed in TIME, RATE\n  at worst, alone: FIGURES\n"
	}
	w := newWorkspace(t, nil).withClone() // a failure would save its case in the repository
	testkit.Equal(t, testkit.Answer(want), untimed(w.run("stress.sh", "-s", "5", "-n", "30", "-t", "60")))
}

func TestStressIgnoresWhitespaceAndDebugOutput(t *testing.T) {
	t.Parallel()
	noisy := `yes | head -n 2000 >&2; printf '\r\n\t'; "$0" | tr ' \n' '\t\r'`
	got := newWorkspace(t, nil).run("stress.sh", "-s", "5", "-n", "9", "-t", "60", "-o", ".", "liga/", "--", "sh", "-c", noisy, testkit.Built(t, "liga"))
	testkit.Equal(t, testkit.Answer(testkit.Lines(
		"seed 5",
		"liga: 9 cases passed in TIME, RATE",
		"  at worst, alone: FIGURES",
		"  standard error, from case 1 (shape one-team):",
		"    y",
		"    [1999 more of the same]",
	)), untimed(got))
}

func TestStressCatchesAPlantedMistake(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	for problem, mistake := range map[string]string{"cross": "misses-box-repeat", "liga": "no-cap", "spreadsheet": "two-paths-are-a-cycle"} {
		t.Run(problem, func(t *testing.T) {
			w := newWorkspace(t, nil)
			report := w.run("stress.sh", "-s", "1", "-t", "60", "-o", ".", problem, "--", testkit.Built(t, "tests/internal/planted"), problem, mistake)
			checkReport(t, report, 1, `\n  WA: .*\n  why:\n`)
			saved := w.savedCase()
			testkit.Equal(t, testkit.Answer(saved.Answer), testkit.Run(t, saved.Input, testkit.Built(t, problem)))
			checkReport(t, w.follow(report, "judge"), 1, "^WA ")
		})
	}
}

func TestPlantedHangsCrashesAndRefuses(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	planted := testkit.Built(t, "tests/internal/planted")
	w := newWorkspace(t, map[string]string{
		"a.in":  "1000\n" + strings.Repeat("? ? ? ? 298\n", 1000),
		"a.out": strings.Repeat("100 99 1 0 298\n", 1000),
	})
	tests := []struct{ mistake, limit, want string }{
		{"hangs-on-298", "0.3", `^TLE `},
		{"room-for-999", "60", `^RE .* exit status 2\n.*\n +panic: index out of range`},
		{"no-such", "60", `^RE .* exit status 2\n.*\n +planted: unknown mistake "no-such" \(want one of: no-cap .* none\)`},
		{"nine-terms", "60", `^RE (?s).*unknown mistake "nine-terms"`},
	}
	for _, test := range tests {
		checkReport(t, w.run("samples.sh", "-t", test.limit, "-d", ".", "liga", "--", planted, "liga", test.mistake), 1, test.want)
	}
}

// TestStressAppliesTheJudgesLimits takes a TLE too, since a busy machine can cause one.
func TestStressAppliesTheJudgesLimits(t *testing.T) {
	testkit.Slow(t)
	testkit.NeedLinux(t)
	t.Parallel()
	const hungry = testkit.Hungry + "; echo 0 0 0 0 0"
	w := newWorkspace(t, map[string]string{"zeros": testkit.League("0 0 0 0 0")})
	got := w.run("stress.sh", "-j", "-i", "zeros", "-o", ".", "liga", "--", "sh", "-c", hungry)
	checkReport(t, got, 1, `(?m)^liga: (MLE|TLE) on zeros$`)
}

// TestStressLeavesMemoryToJava has a hungry stand-in for Java. It leaves out -j,
// under which a busy machine could cause a TLE.
func TestStressLeavesMemoryToJava(t *testing.T) {
	testkit.Slow(t)
	testkit.NeedLinux(t)
	t.Parallel()
	w := newWorkspace(t, map[string]string{
		"java":  testkit.Lines("#!/bin/sh", testkit.Hungry+" 2>/dev/null", "echo 0 0 0 0 0"),
		"zeros": testkit.League("0 0 0 0 0"),
	})
	const stress = `"$ROOT"/scripts/stress.sh -i zeros -t 60 -o . liga -- `
	checkReport(t, w.shell(stress+"./java Main"), 0, `\n  warning: \S+ MB of memory .*\n  hint: .* -Xmx32m\b.*\n$`)
	checkReport(t, w.shell(stress+"./java -Xmx32m Main"), 0, `\n  the memory over 32 MB does not count: .*\n`)
}

// TestStressWarnsOfAFileThatFailsAsItIs has a program that reads a Cross grid by
// counting characters, which the trailing space in the statement's sample upsets.
func TestStressWarnsOfAFileThatFailsAsItIs(t *testing.T) {
	t.Parallel()
	got := newWorkspace(t, nil).shell(`"$ROOT"/scripts/stress.sh -i /dev/stdin -t 60 -o . cross -- sh -c 'head -c 89 | "$BUILT/cross"; true' ` +
		`<"$ROOT"/tests/testdata/cross/sample1.in`)
	checkReport(t, got, 0, `\ncross: only the tidied copy passed.*\n  warning: WA on /dev/stdin as it is; validate.sh says: line 6: a trailing space`)
}

func TestStressEndsAHang(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	w := newWorkspace(t, map[string]string{"spawn": spawner})
	checkReport(t, w.runOutOfTime("stress.sh", "-s", "1", "-o", "new/dir", "liga", "--", "./spawn", "wait"), 1, `TLE: still running after`)
	w.checkNoneSurvive()
}

// TestStressExcusesAScratchFile has a program whose first run holds a lock until
// another has run into it.
func TestStressExcusesAScratchFile(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"mine": testkit.Lines(
		"#!/bin/sh",
		"mkdir lock 2>/dev/null || exec touch clash",
		"until [ -e clash ]; do sleep 0.01; done",
		`"$BUILT/liga"`,
		"rmdir lock",
	)})
	got := w.shell(`GOMAXPROCS=2 "$ROOT"/scripts/stress.sh -n 5 -t 60 -o . liga -- ./mine`)
	checkReport(t, got, 0, `\nliga: case [12] \(shape \S+\) failed once \(WA\), but passes alone; going on one case at a time\nliga: 5 cases passed`)
	checkReport(t, got, 0, `\n  warning: WA on case [12] .* scratch file, or fail now and then\n  WA: team 1: got nothing.*\n$`)
}

func TestStressPrintsASeedThatRepeatsTheRun(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, nil)
	// The program passes, and shows its input as debug output.
	args := []string{"-n", "1", "-t", "60", "-o", ".", "liga", "--", "sh", "-c", `tee copy | "$BUILT/liga"; cat copy >&2`}
	first := untimed(w.run("stress.sh", args...))
	checkReport(t, first, 0, `^seed \d+\n(?s).*standard error, from case 1 `)
	seed := strings.Fields(first.Stdout)[1]
	testkit.Equal(t, first, untimed(w.run("stress.sh", append([]string{"-s", seed}, args...)...)))
}

func TestStressQuotesItsCommands(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"a=b c": "#!/bin/sh\nprintf '[%s]' \"$@\"; cat\n"})
	report := w.run("stress.sh", "-t", "60", "-o", "-it's $here", "liga", "--", "./a=b c", "", `"'\`, "*", "~", "--")
	checkReport(t, w.follow(report, "replay"), 0, `^`+regexp.QuoteMeta(`[]["'\][*][~][--]`)+`\d+\n`)
	checkReport(t, w.follow(report, "judge"), 1, `^WA   liga/stress-\w+ TIME\n`)
}

func TestStressRefusesMisuse(t *testing.T) {
	t.Parallel()
	checkMisuses(t, "stress.sh", map[string]string{"file": "\r\n0\r\n"}, []misuse{
		{[]string{"-s"}, "-s needs a value"},
		{[]string{"-s", "x"}, `-s: "x" is not a 64-bit integer`},
		{[]string{"-n", "0"}, `-n: "0" is not a positive integer`},
		{[]string{"-t", "0"}, `-t: "0" is not a positive number of seconds`},
		{[]string{"-t", "2m"}, `-t: "2m" is not a positive number of seconds`},
		{[]string{"-o", "dir"}, "-o needs exactly one PROBLEM"},
		{[]string{"-o", "file", "liga"}, "-o: file is not a directory"},
		{[]string{"-i", "file"}, "-i needs exactly one PROBLEM"},
		{[]string{"-i", "file", "liga"}, `file: line 2: the number of teams: "0" is not an integer from 1 to 1000`},
		{[]string{"-i", "gone", "liga"}, "open gone: no such file or directory"},
		{[]string{"-i", "/dev/zero", "liga"}, "/dev/zero is over the limit of 16 MiB"},
	})
}
