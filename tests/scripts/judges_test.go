package scripts

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/testkit"
)

// TestTheTwoJudgesAgree holds samples.sh and the Go judge to one rule book.
func TestTheTwoJudgesAgree(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	const (
		answer    = "1 ^A\nx\n"
		printIt   = `printf '1 ^A\nx\n'; `
		andBlanks = printIt + `yes '' | head -c `
	)
	tests := []struct {
		name, program string
		want          judge.Verdict
	}{
		{"exact", printIt, "AC"},
		{"no last line end", `printf '1 ^A\nx'`, "AC"},
		{"CRLF", `printf '1 ^A\r\nx\r\n'`, "AC"},
		{"CR", `printf '1 ^A\rx\r'`, "AC"},
		{"blanks and blank lines", `printf '\n\t1 \v\f^A \n \n x\n\n'`, "AC"},
		{"flood of standard error", printIt + "yes | head -c 3000000 >&2", "AC"},
		{"child left behind", printIt + "sleep 300 &", "AC"},
		{"8 MiB more output", andBlanks + "8388608", "AC"},

		{"nothing", "true", "WA"},
		{"lines joined", `printf '1 ^A x\n'`, "WA"},
		{"line broken", `printf '1\n^A\nx\n'`, "WA"},
		{"line break moved", `printf '1\n^A x\n'`, "WA"},
		{"tokens joined", `printf '1^A\nx\n'`, "WA"},
		{"extra line", printIt + "echo x", "WA"},
		{"letter case", `printf '1 ^A\nX\n'`, "WA"},
		{"leading zero", `printf '01 ^A\nx\n'`, "WA"},
		{"byte that is shown like the answer", `printf '1 \001\nx\n'`, "WA"},
		{"NUL at the end", printIt + `printf '\000'`, "WA"},
		{"NUL for a line end", `printf '1 ^A\000x\n'`, "WA"},
		{"no-break space", `printf '1\302\240^A\nx\n'`, "WA"},
		{"byte order mark", `printf '\357\273\277'; ` + printIt, "WA"},
		{"byte that is not UTF-8", printIt + `printf '\377'`, "WA"},

		{"right answer, failing exit", printIt + "exit 3", "RE"},
		{"the status of a failed start", "exit 126", "RE"},
		{"its own command is missing", "no-such-command", "RE"},
		{"writing to standard input", printIt + "echo x >&0", "RE"},
		{"signal", printIt + "kill -SEGV $$", "RE"},
		{"right answer, then a hang", printIt + "sleep 300", "TLE"},
		{"a byte over 8 MiB more output", andBlanks + "8388609", "OLE"},
		{"endless output", "exec yes", "OLE"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			limit := time.Minute
			if test.want == judge.TimeLimit {
				limit = 200 * time.Millisecond
			}
			command := []string{"sh", "-c", "ulimit -c 0; " + test.program}
			trial, err := judge.Try(context.Background(), command, "", answer, judge.Usage{Wall: limit})
			testkit.Must(t, err)

			w := newWorkspace(t, map[string]string{"a.in": "", "a.out": answer})
			args := []string{"-t", fmt.Sprint(limit.Seconds()), "-d", ".", "cross", "--"}
			got := w.run("samples.sh", append(args, command...)...)
			ofBash, _, _ := strings.Cut(got.Stdout, " ")

			type verdicts struct{ Go, Bash judge.Verdict }
			testkit.Equal(t, verdicts{test.want, test.want}, verdicts{trial.Verdict, judge.Verdict(ofBash)})
		})
	}
}

// TestTheTwoJudgesStartTheSamePrograms has a right Liga program in many guises.
func TestTheTwoJudgesStartTheSamePrograms(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	solve := "exec '" + testkit.Built(t, "liga") + "'\n"
	const (
		hasCR    = "its #! line ends in a carriage return; save it with LF line ends"
		isSource = "it is source code; compile it first, and name the compiled program"
	)
	tests := []struct {
		name, file, text string
		mode             os.FileMode
		command          string
		cause            string // a pattern, or "" if it runs
	}{
		{"no #! line", "sol", "[[ 1 ]] && " + solve, 0o755, "./sol", ""},
		{"found through . in PATH", "sol", "#!/bin/sh\n" + solve, 0o755, "PATH=.:$PATH sol", ""},
		{"the same, with no #! line", "sol", solve, 0o755, "PATH=.:$PATH sol", ""},
		{"#! with env", "sol", "#!/usr/bin/env sh\n" + solve, 0o755, "./sol", ""},
		{"source that runs itself", "sol.go", "//bin/sh -c : \"$0\"; " + solve, 0o755, "./sol.go", ""},

		{"CRLF", "sol", "#!/bin/sh\r\n" + solve, 0o755, "./sol", hasCR},
		{"CRLF with env", "sol", "#!/usr/bin/env sh\r\n" + solve, 0o755, "./sol", hasCR},
		{"no such interpreter", "sol", "#!/no/sh\n", 0o755, "./sol", "its #! line names /no/sh, which is not found"},
		{"the same, with env", "sol", "#!/usr/bin/env no-sh\n", 0o755, "./sol", "its #! line names no-sh, which is not found"},
		{"binary for another system", "sol", "\x7fELF\x00\x00\x00", 0o755, "./sol", "(exec format error|cannot execute binary file)"},
		{"source", "sol.cpp", "int main() {}\n", 0o644, "sol.cpp", isSource},
		{"executable source", "sol.cpp", "int main() {}\n", 0o755, "./sol.cpp", isSource},
		{"bare name", "sol", "#!/bin/sh\n" + solve, 0o755, "sol", "not found in PATH; did you mean [.]/sol[?]"},
		{"bare name, not executable", "sol", solve, 0o644, "sol", "not found in PATH, and ./sol is not executable"},
		{"Python", "sol.py", "print()\n", 0o644, "sol.py", "not executable; did you mean python3 -S sol[.]py[?]"},
	}
	for _, test := range tests {
		for _, script := range []string{"samples.sh", "stress.sh -n 2 -o ."} {
			t.Run(test.name+"/"+script, func(t *testing.T) {
				w := newWorkspace(t, map[string]string{test.file: test.text})
				testkit.Must(t, os.Chmod(filepath.Join(w.dir, test.file), test.mode))
				words := strings.Fields(test.command)
				program := words[len(words)-1]
				setting := strings.TrimSuffix(test.command, program)
				got := w.shell(setting + `"$ROOT"/scripts/` + script + " -t 60 liga -- " + program)

				if test.cause == "" {
					testkit.Equal(t, testkit.Answer(got.Stdout), got)
					return
				}
				message := regexp.MustCompile(`(?i)cannot run ` + regexp.QuoteMeta(program) + `: .*` + test.cause + "\n$")
				if got.Status != 2 || !message.MatchString(got.Stderr) {
					t.Errorf("got %+v, want status 2 and %q", got, test.cause)
				}
			})
		}
	}
}
