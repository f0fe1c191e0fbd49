package scripts

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// oneCase is a case that cat gets right.
var oneCase = map[string]string{"my cases/a b.in": "1 2\n3\n", "my cases/a b.out": "1 2\n3\n", "spawn": spawner}

var suggestion = regexp.MustCompile(`    to shrink and explain it: (.*)\n`)

func TestSamplesSuggestsACommandUnderItsFirstFailure(t *testing.T) {
	t.Parallel()
	const input = "1\r\n? ? ? ? 298"
	w := newWorkspace(t, map[string]string{"it's/a.in": input, "it's/a.out": "", "it's/b.in": input, "it's/b.out": ""}).withClone()
	got := untimed(w.run("samples.sh", "-t", "60", "-d", "it's", "liga", "--", "sh", "-c", `echo "$0"`, "*"))
	checkReport(t, got, 1, `^WA .*\n(    .*\n)+WA .*\n(    [d ].*\n)+0 of 2 passed.*\n$`)
	pasted := w.shell(suggestion.FindStringSubmatch(got.Stdout)[1])
	checkReport(t, pasted, 1, `^note: .*\nliga: WA on it's/a.in\n(?s).*got:   \*\n.*samples.sh.? -t 60 `)
	testkit.Equal(t, input, testkit.ReadFile(t, w.dir, "it's/a.in"))
}

// TestSamplesGivesTheProgramACopy has a long input, then a short one that any
// tidying would change.
func TestSamplesGivesTheProgramACopy(t *testing.T) {
	testkit.NeedLinux(t) // where /dev/stdin opens the input's file anew
	t.Parallel()
	const (
		first  = "1 2 3 4 5 6 7 8 9 10 11 12\n"
		second = "\ufeff1 \r\n\x00\xff\x1a"
	)
	files := map[string]string{"a.in": first, "a.out": "", "b.in": second, "b.out": ""}
	tests := []struct{ name, then string }{
		{"a regular file", "test -f /dev/stdin"},
		{"overwritten", "echo debug >/dev/stdin"},
		{"appended to", "echo debug >>/dev/stdin"},
		{"a new file for each case", "test ! -x /dev/stdin && chmod 500 /dev/stdin"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newWorkspace(t, nil)
			for name, text := range files {
				w.write("mine/"+name, text)
			}
			got := w.run("samples.sh", "-t", "60", "-d", "mine", "liga", "--", "sh", "-c", "cat >>seen; "+test.then)
			checkReport(t, got, 0, "\n2 of 2 passed")
			testkit.Equal(t, first+second, testkit.ReadFile(t, w.dir, "seen"))
			testkit.Equal(t, files, testkit.ReadFiles(t, w.dir, "mine"))
		})
	}
}

func TestSamplesReports(t *testing.T) {
	t.Parallel()
	const diff = "    diff (- expected, + got):"
	tests := []struct {
		name, program, verdict, note string
		details                      []string
	}{
		{"exact", "cat", "AC", "", nil},
		{"other whitespace", `printf '\n 1 \t 2 \r\n\n3'`, "AC", "  whitespace differs", nil},
		{"debug output", `cat; printf 'x=\033 \303\251' >&2`, "AC", "", []string{"    standard error:", "      x=? é"}},
		{"flood of debug output", "yes debug | head -n 3000000 >&2; echo last >&2; cat", "AC", "", []string{
			"    standard error:", strings.Repeat("      debug\n", 10) + "      ...", strings.Repeat("      debug\n", 9) + "      last",
		}},
		{"one long line of debug output", "printf 'a%099999dz' 0 >&2; cat", "AC", "", []string{
			"    standard error:", "      a" + strings.Repeat("0", 99) + " ... " + strings.Repeat("0", 99) + "z",
		}},
		{"line break moved", `printf '1\n2 3\n'`, "WA", "", []string{
			diff, "      @@ -1,2 +1,2 @@", "      -1 2", "      -3", "      +1", "      +2 3",
		}},
		{"no output", "true", "WA", "", []string{diff, "      @@ -1,2 +0,0 @@", "      -1 2", "      -3"}},
		{"unprintable characters", `printf '1 2\n3\000\302\240\n'`, "WA", "", []string{
			diff, "      @@ -1,2 +1,2 @@", "       1 2", "      -3", "      +3^@M-BM- ",
		}},
		{"many wrong lines", "cat; yes | head -n 5000", "WA", "", []string{
			diff, "      @@ -1,2 +1,5002 @@", "       1 2", "       3", strings.Repeat("      +y\n", 10) + "      +[4990 more line(s)]",
		}},
		{"long wrong line", `cat; printf '%05000d' 0`, "WA", "", []string{
			diff, "      @@ -1,2 +1,3 @@", "       1 2", "       3", "      +" + strings.Repeat("0", 199),
		}},
		{"right answer, failing exit", "cat; exit 3", "RE", "  exit status 3", nil},
		{"killed", "kill -KILL $$", "RE", "  exit status 137 (SIGKILL)", nil},
		{"endless output", "exec yes", "OLE", "  over 8 MiB more output than expected", nil},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			want := testkit.Outcome{Status: 1}
			passed := "0"
			if test.verdict == "AC" {
				want.Status = 0
				passed = "1"
			}
			report := append([]string{(test.verdict + " ")[:3] + "  cross/a b TIME" + test.note}, test.details...)
			want.Stdout = testkit.Lines(append(report, passed+" of 1 passed; slowest: cross/a b, TIME")...)
			got := newWorkspace(t, oneCase).run("samples.sh", "-t", "60", "-d", "my cases", "cross", "--", "sh", "-c", test.program)
			testkit.Equal(t, test.verdict != "AC", suggestion.MatchString(got.Stdout))
			got.Stdout = suggestion.ReplaceAllString(got.Stdout, "")
			testkit.Equal(t, want, untimed(got))
		})
	}
}

func TestSamplesEndsChildren(t *testing.T) {
	t.Parallel()
	tests := []struct {
		then   string
		status int
		want   string
	}{
		{"cat", 0, "^AC   cross/a b TIME\n"},
		{"wait", 1, "^TLE  cross/a b TIME  still running after TIME\n"},
		{"yes", 1, "^OLE  cross/a b TIME  over 8 MiB more output than expected\n"},
	}
	for _, test := range tests {
		t.Run(test.then, func(t *testing.T) {
			w := newWorkspace(t, oneCase)
			args := []string{"-d", "my cases", "cross", "--", "./spawn", test.then}
			var got testkit.Outcome
			if test.then == "wait" {
				got = w.runOutOfTime("samples.sh", args...)
			} else {
				got = w.run("samples.sh", append([]string{"-t", "60"}, args...)...)
			}
			checkReport(t, untimed(got), test.status, test.want)
			w.checkNoneSurvive()
		})
	}
}

func TestSamplesGoesOnAfterAFailure(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"a.in": "exit 1", "a.out": "", "b.in": "sleep 0.1", "b.out": "", "c.in": "", "c.out": ""})
	got := w.run("samples.sh", "-t", "60", "-d", ".", "liga", "--", "sh")
	got.Stdout = suggestion.ReplaceAllString(got.Stdout, "")
	checkReport(t, untimed(got), 1, "^RE   liga/a TIME  exit status 1\nAC   liga/b TIME\nAC   liga/c TIME\n2 of 3 passed; .*\n$")

	// A busy machine can make any case the slowest, so go by the printed times.
	slowest := ""
	longest := -1.0
	for _, line := range strings.Split(got.Stdout, "\n")[:3] {
		var verdict, name string
		var seconds float64
		_, err := fmt.Sscan(line, &verdict, &name, &seconds)
		testkit.Must(t, err)
		if name == "liga/b" && seconds < 0.1 {
			t.Errorf("a sleep of 0.1 s took %.3f s", seconds)
		}
		if seconds > longest {
			slowest = name
			longest = seconds
		}
	}
	checkReport(t, got, 1, fmt.Sprintf("; slowest: %s, %.3f s\n$", slowest, longest))
}

func TestSamplesShowsAShortAnswerWhole(t *testing.T) {
	t.Parallel()
	const answer = "a b c d e f g h i j"
	tests := []struct{ name, output, want string }{
		{"every line wrong", "0 1 2 3 4 5 6 7 8 9", "-a -b -c -d -e -f -g -h -i -j +0 +1 +2 +3 +4 +5 +6 +7 +8 +9"},
		{"one line wrong", "0 b c d e f g h i j", "-a +0 b c d e f g h i j"},
		{"one word", "ERROR", "-a -b -c -d -e -f -g -h -i -j +ERROR"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newWorkspace(t, map[string]string{
				"a.in":  testkit.Lines(strings.Fields(test.output)...),
				"a.out": testkit.Lines(strings.Fields(answer)...),
			})
			got := w.run("samples.sh", "-t", "60", "-d", ".", "cross", "--", "cat")
			_, shown, _ := strings.Cut(got.Stdout, " @@\n")
			shown, _, _ = strings.Cut(shown, "to shrink")
			testkit.Equal(t, strings.Fields(test.want), strings.Fields(shown))
		})
	}
}

// TestSamplesShowsALongAnswerInParts has an answer with CRLF, which the diff must not show.
func TestSamplesShowsALongAnswerInParts(t *testing.T) {
	t.Parallel()
	output := testkit.Lines(strings.Fields("a b 0 d e f g h i 1 k l")...)
	answer := testkit.Lines(strings.Fields("a b c d e f g h i j k l")...)
	w := newWorkspace(t, map[string]string{"a.in": output, "a.out": strings.ReplaceAll(answer, "\n", "\r\n")})
	want := testkit.Lines(
		"WA   cross/a TIME",
		"    diff (- expected, + got):",
		"      @@ -2,3 +2,3 @@",
		"       b",
		"      -c",
		"      +0",
		"       d",
		"      @@ -9,3 +9,3 @@",
		"       i",
		"      -j",
		"      +1",
		"       k",
		"0 of 1 passed; slowest: cross/a, TIME",
	)
	got := w.run("samples.sh", "-t", "60", "-d", ".", "cross", "--", "cat")
	got.Stdout = suggestion.ReplaceAllString(got.Stdout, "")
	testkit.Equal(t, testkit.Outcome{Stdout: want, Status: 1}, untimed(got))
}

// TestSamplesSetsItsOwnOptions starts bash with each option that could change a result.
// The inputs are programs for sh.
func TestSamplesSetsItsOwnOptions(t *testing.T) {
	t.Parallel()
	const passed = `^AC   liga/a TIME  whitespace differs\nAC   liga/b TIME\n2 of 2 passed; .*\n$`
	files := map[string]string{
		"right/a.in":  "echo '1 '",
		"right/a.out": "1\n",
		"right/b.in":  "echo $limit", // under -a, the script's variable would reach it
		"right/b.out": "\n",
		"flood/a.in":  "exec yes",
		"flood/a.out": "1\n",

		// These are no cases.
		"right/.hidden.in":  "",
		"right/PLUG.IN":     "",
		"right/old.in.1BAK": "",
	}
	tests := []struct {
		option, dir string
		status      int
		want        string
	}{
		{"-a", "right", 0, passed},
		{"+B", "right", 0, passed}, // the first case can pass by luck, but not the second
		{"-C", "right", 0, passed},
		{"-e", "right", 0, passed},
		{"-f", "right", 0, passed},
		{"+h", "right", 0, passed},
		{"-k", "right", 0, passed},
		{"--posix", "flood", 1, `^OLE `},
		{"-O dotglob", "right", 0, passed},
		{"-O failglob", "flood", 1, `^OLE `},
		{"-O nocaseglob", "right", 0, passed},
		{"-O nocasematch", "right", 0, passed},
	}
	for _, test := range tests {
		t.Run(test.option, func(t *testing.T) {
			w := newWorkspace(t, files)
			if test.option == "--posix" && w.shell(`bash --posix -c ': <(:)'`).Status != 0 {
				t.Skip("in POSIX mode, this bash cannot start the script")
			}
			line := fmt.Sprintf(`bash %s "$ROOT"/scripts/samples.sh -t 60 -d %s liga -- sh`, test.option, test.dir)
			checkReport(t, untimed(w.shell(line)), test.status, test.want)
		})
	}
}

// TestSamplesWithOtherDecimalPoints compiles each locale, since few machines have them.
// The input is a program for sh, which takes at least 0.1 s and names its locale.
func TestSamplesWithOtherDecimalPoints(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	tests := []struct{ language, point string }{
		{"de_DE", ","},
		{"ps_AF", "\u066b"}, // two bytes, of which bash 5 prints one
	}
	for _, test := range tests {
		t.Run(test.language, func(t *testing.T) {
			locale := test.language + ".UTF-8"
			w := newWorkspace(t, map[string]string{"a.in": "sleep 0.1; echo $LC_ALL", "a.out": locale + "\n"})
			w.shell("localedef -f UTF-8 -i " + test.language + " ./" + locale)
			w.env = append(w.env, "LOCPATH="+w.dir, "LC_ALL="+locale)
			if w.shell("locale decimal_point").Stdout != test.point+"\n" {
				t.Skip("needs the locale " + locale)
			}
			got := w.run("samples.sh", "-t", "60", "-d", ".", "liga", "--", "sh")
			checkReport(t, got, 0, `^AC   liga/a +(0\.[1-9]\d\d|[1-9]\d*\.\d{3}) s\n1 of 1 passed`)
		})
	}
}

// An interactive bash passes on its history options after "export SHELLOPTS".
func TestSamplesNeitherExpandsNorWritesHistory(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"history": "ls\n"})
	w.env = append(w.env, "SHELLOPTS=histexpand:history", "HISTFILE=history")
	checkReport(t, w.run("samples.sh", "-t", "60", "liga"), 0, " passed")
	testkit.Equal(t, "ls\n", testkit.ReadFile(t, w.dir, "history"))
}

func TestSamplesRefusesMisuse(t *testing.T) {
	t.Parallel()
	files := map[string]string{"none/a.out": "", "half/a.in": "", "half/a.out": "", "half/b.in": "", "coci/liga.in.1": ""}
	checkMisuses(t, "samples.sh", files, []misuse{
		{[]string{"-t"}, "-t needs a value"},
		{[]string{"-t", "0.0"}, `-t: "0.0" is not a positive number of seconds`},
		{[]string{"-t", "2s"}, `-t: "2s" is not a positive number of seconds`},
		{[]string{"-d", "half"}, "-d needs exactly one PROBLEM"},
		{[]string{"-d", "gone", "cross"}, "gone is not a directory"},
		{[]string{"-d", "none", "cross"}, "no cases (NAME.in and NAME.out) in none"},
		{[]string{"-d", "half", "cross"}, "half/b.in has no readable half/b.out"},
		{[]string{"-d", "coci", "cross"}, "coci/liga.in.1 has no readable coci/liga.out.1"},
	})
}
