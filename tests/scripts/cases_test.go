package scripts

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// judged lists the cases that samples.sh passed, in its order.
func judged(got testkit.Outcome) (names []string) {
	for _, match := range regexp.MustCompile(`(?m)^AC +(.+) TIME`).FindAllStringSubmatch(untimed(got).Stdout, -1) {
		names = append(names, match[1])
	}
	return names
}

func TestSamplesFindsCasesAsContestsNameThem(t *testing.T) {
	t.Parallel()
	tests := []struct {
		name  string
		files string // each holds the same text, unless a ! marks it as a decoy
		want  string
	}{
		{"Kattis", "1.in 1.ans 2.in 2.ans", "1 2"},
		{".out outranks .ans", "1.in 1.out !1.ans", "1"},
		{
			"COCI", "liga.in.1 liga.out.1 liga.in.2a liga.out.2a liga.dummy.in.1 liga.dummy.out.1",
			"liga.dummy.in.1 liga.in.1 liga.in.2a",
		},
		{"COCI beside a plain pair", "a.in a.out liga.in.1 liga.out.1", "a liga.in.1"},
		{
			"backups", "a.in a.out !a.in~ !a.in.bak !a.in.1 !a.in.~1~ !liga.in.1~ !liga.out.1~ !liga.in.1.orig !#liga.in.1# !.liga.in.1.swp",
			"a",
		},
		{
			"only folders", "sample/1.in sample/1.ans secret/1.in secret/1.ans secret/g/h/x.in.1 secret/g/h/x.out.1 !.git/a.in !README",
			"sample/1 secret/1 secret/g/h/x.in.1",
		},
		{
			"Kattis's tests of validators",
			"secret/1.in secret/1.ans invalid_input/1.in !invalid_output/1.in invalid_output/1.ans valid_output/1.in valid_output/1.ans",
			"secret/1",
		},
		{
			"Kattis's other names for them",
			"secret/1.in secret/1.ans invalid_answer/1.in invalid_inputs/1.in invalid_outputs/1.in invalid_answers/1.in valid_outputs/1.in",
			"secret/1",
		},
		{"a package further down", "liga2/data/secret/1.in liga2/data/secret/1.ans liga2/data/invalid_input/1.in", "liga2/data/secret/1"},
		{
			"a user's own names, like Kattis's",
			"invalid_grids/1.in invalid_grids/1.out invalid_input_2/1.in invalid_input_2/1.out valid_grids/1.in valid_grids/1.out",
			"invalid_grids/1 invalid_input_2/1 valid_grids/1",
		},
		{
			"names like Kattis's, beside secret",
			"secret/README invalid_grids/1.in invalid_grids/1.out invalid_input_2/1.in invalid_input_2/1.out my_valid_output/1.in my_valid_output/1.out",
			"invalid_grids/1 invalid_input_2/1 my_valid_output/1",
		},
		{
			"Kattis's names, with no secret",
			"invalid_inputs/1.in invalid_inputs/1.out valid_inputs/1.in valid_inputs/1.out valid_output/1.in valid_output/1.out",
			"invalid_inputs/1 valid_inputs/1 valid_output/1",
		},
		{
			"Kattis's names, with secret in another parent",
			"secret/invalid_input/1.in secret/invalid_input/1.out mine/invalid_input/1.in mine/invalid_input/1.out",
			"mine/invalid_input/1 secret/invalid_input/1",
		},
		{"Kattis's names, beside a file named secret", "secret invalid_input/1.in invalid_input/1.out", "invalid_input/1"},
		{"cases of its own keep folders out", "a.in a.out old/b.in !old/b.out", "a"},
		{
			"numeric order", "s3.10.in s3.10.out s3.2.in s3.2.out s3.1.in s3.1.out s10.in s10.out s3.007.in s3.007.out",
			"s3.1 s3.2 s3.007 s3.10 s10",
		},
		{"numeric order of folders", "g10/a.in g10/a.out g9/a.in g9/a.out", "g9/a g10/a"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newWorkspace(t, nil)
			for _, file := range strings.Fields(test.files) {
				name, isDecoy := strings.CutPrefix(file, "!")
				w.write("data [1]/"+name, fmt.Sprintln(isDecoy))
			}
			got := w.run("samples.sh", "-t", "60", "-d", "data [1]/", "liga", "--", "cat")
			testkit.Equal(t, testkit.Answer(got.Stdout), got)
			testkit.Equal(t, test.want, strings.ReplaceAll(strings.Join(judged(got), " "), "liga/", ""))
		})
	}
}

func TestSamplesNamesTheFoldersThatItLeavesOut(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"data/notes/lone.in": ""})
	for _, name := range []string{"own", "sample/1", "secret/1", "secret/deep/2", "invalid_output/1"} {
		w.write("data/"+name+".in", "")
		w.write("data/"+name+".out", "")
	}
	testkit.Equal(t, testkit.Answer(testkit.Lines(
		"AC   liga/own TIME",
		"note: data/ has cases of its own, so 3 case(s) in its folders were left out: sample/ secret/",
		"1 of 1 passed; slowest: liga/own, TIME",
	)), untimed(w.run("samples.sh", "-t", "60", "-d", "data", "liga", "--", "cat")))
}

func TestSamplesFollowsLinksButNotInCircles(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"elsewhere/1.in": "", "elsewhere/1.ans": "", "data/notes": ""})
	testkit.Must(t, os.Symlink("../elsewhere", filepath.Join(w.dir, "data/secret")))
	testkit.Must(t, os.Symlink("../data", filepath.Join(w.dir, "elsewhere/back")))
	testkit.Equal(t, []string{"liga/secret/1"}, judged(w.run("samples.sh", "-t", "60", "-d", "data", "liga", "--", "cat")))
}

func TestSamplesTakesAnswersSavedOnWindows(t *testing.T) {
	t.Parallel()
	tests := []struct{ name, output, answer, want string }{
		{"UTF-8 mark", "1 2\n", "\ufeff1 2\r\n", "AC"},
		{"UTF-16LE", "1\n2\n", "\xff\xfe1\x00\r\x00\n\x002\x00", "AC"},
		{"UTF-16BE", "1 2\n", "\xfe\xff\x001\x00 \x002\x00\n", "AC"},
		{"Ctrl-Z", "1\n", "1\r\n\x1a", "AC"},
		{"wrong output", "2\n", "\xff\xfe1\x00", "WA"},
		{"mark in the output too", "\ufeff1\n", "\ufeff1\n", "WA"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newWorkspace(t, map[string]string{"a.in": test.output, "a.out": test.answer})
			verdict, _, _ := strings.Cut(w.run("samples.sh", "-t", "60", "-d", ".", "liga", "--", "cat").Stdout, " ")
			testkit.Equal(t, test.want, verdict)
		})
	}
}

func TestSamplesWarnsOfTwoAnswersThatDiffer(t *testing.T) {
	t.Parallel()
	const (
		right   = "1 2\n3\n"
		passes  = `^AC .*\nAC .*\n`
		summary = `\d of 2 passed; .*\n$`
	)
	warning := func(count int, first string) string {
		return regexp.QuoteMeta(testkit.Lines(
			fmt.Sprintf("warning: the .out and the .ans differ in %d case(s), first in -my data/%s.out and -my data/%[2]s.ans", count, first),
			"         The .out was used. Keep the official answer, and rename the other.",
		))
	}
	tests := []struct {
		name    string
		changed map[string]string // the other files of cases 9 and 10 hold the right answer
		status  int
		want    string // a pattern
	}{
		{"equal", nil, 0, passes + summary},
		{"line ends and blanks", map[string]string{"9.ans": "1  2 \r\n\r\n3"}, 0, passes + summary},
		{"a byte order mark", map[string]string{"9.out": "\ufeff" + right}, 0, passes + summary},
		{"UTF-16", map[string]string{"9.ans": "\xff\xfe1\x00 \x002\x00\n\x003\x00"}, 0, passes + summary},
		{"a wrong .ans", map[string]string{"10.ans": "1 2\n4\n"}, 0, passes + warning(1, "10") + summary},
		{"a wrong .out", map[string]string{"9.out": "1 2\n4\n"}, 1, `^WA (?s:.*)\nAC .*\n` + warning(1, "9") + summary},
		{"two cases", map[string]string{"9.ans": "", "10.ans": "1 2 3\n"}, 0, passes + warning(2, "9") + summary},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newWorkspace(t, nil)
			for _, name := range strings.Fields("9.in 9.out 9.ans 10.in 10.out 10.ans") {
				w.write("-my data/"+name, right)
			}
			for name, text := range test.changed {
				w.write("-my data/"+name, text)
			}
			checkReport(t, w.run("samples.sh", "-t", "60", "-d", "-my data", "liga", "--", "cat"), test.status, test.want)
		})
	}
}

func TestSamplesFindsStoredCases(t *testing.T) {
	t.Parallel()
	tests := []struct {
		args    []string
		pattern string
	}{
		{nil, "*"},
		{[]string{"cross/"}, "cross"},
		{[]string{"./liga"}, "liga"},
		{[]string{filepath.Join(testkit.Root(t), "liga"), "--", testkit.Built(t, "liga")}, "liga"},
	}
	for _, test := range tests {
		t.Run(test.pattern, func(t *testing.T) {
			var want []string
			for _, c := range testkit.StoredCases(t, test.pattern, "*") {
				want = append(want, c.Name)
			}
			got := newWorkspace(t, nil).run("samples.sh", append([]string{"-t", "60"}, test.args...)...)
			for _, name := range want {
				if !slices.Contains(judged(got), name) {
					t.Errorf("%s did not pass:\n%s", name, got.Stdout)
				}
			}
			testkit.Equal(t, testkit.Answer(got.Stdout), got)
		})
	}
}
