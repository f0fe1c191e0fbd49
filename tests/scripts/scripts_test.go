package scripts

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// runners are the scripts that run a program. They share their arguments, exit
// statuses and clean-up.
var runners = []string{"samples.sh", "stress.sh", "bench.sh"}

var scripts = append([]string{"generate.sh", "validate.sh"}, runners...)

func TestScriptsPrintUsage(t *testing.T) {
	t.Parallel()
	for _, script := range scripts {
		t.Run(script, func(t *testing.T) {
			got := newWorkspace(t, nil).run(script, "-h")
			checkReport(t, got, 0, `^usage: scripts/`+script+` [^#]*\n\n  PROBLEM [^#]*\nExit status: .*\n$`)
		})
	}
}

func TestScriptsWorkThroughLinks(t *testing.T) {
	t.Parallel()
	links := []struct{ name, make, path string }{
		{"to the script", `mkdir bin; ln -s "$ROOT/scripts/$script" first; ln -s ../first bin/second`, "bin/second"},
		{"to its folder", `ln -s "$ROOT/scripts" tools`, `tools/"$script"`},
	}
	for _, script := range scripts {
		for _, link := range links {
			t.Run(script+"/"+link.name, func(t *testing.T) {
				// To list the problems, a script must have found the repository.
				args := " sudoku"
				if script == "validate.sh" {
					args += " a.in"
				}
				got := newWorkspace(t, nil).shell("script=" + script + "; " + link.make + "; " + link.path + args)
				got.Stderr, _, _ = strings.Cut(got.Stderr, " (want one of: ")
				testkit.Equal(t, testkit.Outcome{Stderr: script + `: unknown problem "sudoku"`, Status: 2}, got)
			})
		}
	}
}

// A misuse is a command line that must end with status 2 and a message.
type misuse struct {
	args    []string
	message string
}

func checkMisuses(t *testing.T, script string, files map[string]string, misuses []misuse) {
	w := newWorkspace(t, files)
	for _, m := range misuses {
		t.Run(script+" "+strings.Join(m.args, " "), func(t *testing.T) {
			w.t = t
			testkit.Equal(t, testkit.Outcome{Stderr: script + ": " + m.message + "\n", Status: 2}, w.run(script, m.args...))
		})
	}
}

func TestScriptsRefuseMisuse(t *testing.T) {
	t.Parallel()
	var names []string
	for _, p := range problems.All {
		names = append(names, p.Name)
	}
	wantProblem := " (want one of: " + strings.Join(names, " ") + ")"
	const forgotten = "./liga is a file, not a PROBLEM (a program goes after --)"
	for _, script := range runners {
		checkMisuses(t, script, map[string]string{"notes.txt": "", "mine/cross": "#!/bin/sh\n", "liga": "#!/bin/sh\n"}, []misuse{
			{[]string{"-x"}, "unknown option -x (-h prints the usage)"},
			{[]string{"sudoku"}, `unknown problem "sudoku"` + wantProblem},
			{[]string{"mine/cross"}, `unknown problem "mine/cross"` + wantProblem},
			{[]string{"liga", "./sol"}, `unknown problem "./sol"` + wantProblem + "; a program goes after --"},
			{[]string{"liga", "python3", "sol.py"}, `unknown problem "python3"` + wantProblem + "; a program goes after --"},
			{[]string{"sudoku", "liga"}, `unknown problem "sudoku"` + wantProblem},
			{[]string{"liga", "sudoku", "--", "cat"}, `unknown problem "sudoku"` + wantProblem},
			{[]string{"liga", "sudoku", "--"}, `unknown problem "sudoku"` + wantProblem},
			{[]string{"liga", "./liga"}, forgotten},
			{[]string{"./liga"}, forgotten},
			{[]string{"./liga", "--"}, "no COMMAND after --"},
			{[]string{"cross", "--"}, "no COMMAND after --"},
			{[]string{"--", "cat"}, "COMMAND needs exactly one PROBLEM"},
			{[]string{"cross", "liga", "--", "cat"}, "COMMAND needs exactly one PROBLEM"},
			{[]string{"cross", "--", "no-such-command"}, "cannot run no-such-command: not found, or not executable"},
			{[]string{"cross", "--", "./notes.txt"}, "cannot run ./notes.txt: not found, or not executable"},
		})
	}
}

func TestScriptsTakeAProblemBesideItsNamesake(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"liga": "#!/bin/sh\nexec \"$BUILT/liga\"\n", "cross/notes.txt": ""})
	for _, script := range []string{"samples.sh", "stress.sh -n 1 -o ."} {
		for _, args := range []string{"liga", "./liga -- ./liga", "./spreadsheet", "cross/"} {
			checkReport(t, w.shell(`"$ROOT"/scripts/`+script+" -t 60 "+args), 0, " passed")
		}
	}
}

// TestScriptsNameABadTemporaryFolder stands in for a full disk with a limit on the
// size of files, or with names that lead nowhere, and for noexec with a compiler
// whose programs cannot be run.
func TestScriptsNameABadTemporaryFolder(t *testing.T) {
	t.Parallel()
	const (
		full    = `trap '' XFSZ; ulimit -f 0; "$ROOT"/scripts/samples.sh -t 60 `
		tight   = `trap '' XFSZ; ulimit -f 8; "$ROOT"/scripts/samples.sh -t 60 `
		noFiles = `PATH=$PWD/no-files:$PATH "$ROOT"/scripts/samples.sh -t 0.1 `
		noexec  = `PATH=$PWD/bin:$PATH "$ROOT"/scripts/`
	)
	tests := []struct{ line, want string }{
		{full + "liga -- cat", "it may be full"},
		{full + "-d . liga -- cat", "it may be full"},
		{tight + "-d large liga -- true", "it may be full"},
		{noFiles + "liga -- sleep 3600", "it may be full"},
		{noexec + "samples.sh liga", "it may be mounted noexec"},
		{noexec + "stress.sh liga", "it may be mounted noexec"},
	}
	w := newWorkspace(t, map[string]string{
		"a.in":        "",
		"a.out":       "",
		"large/a.in":  strings.Repeat("1\n", 10_000),
		"large/a.out": "",
		"bin/go":      "#!/bin/sh\nuntil [ $1 = -o ]; do shift; done\n: >\"$2\"\n",
		"no-files/mkfifo": testkit.Lines(
			"#!/bin/sh",
			`work=${1%/*}`,
			`ln -s no/room "$work/TLE"`,
			`ln -s no/room "$work/room"`,
			realTool+`mkfifo "$@"`,
		),
	})
	for _, test := range tests {
		got := w.shell(test.line)
		if got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, w.tmp+": "+test.want) {
			t.Errorf("%s: got %+v, want status 2 and %q", test.line, got, test.want)
		}
	}
}

func TestScriptsRaiseTheStack(t *testing.T) {
	t.Parallel()
	tests := []struct{ before, want string }{
		{"ulimit -S -s 8192", "65520"},
		{"ulimit -s 20000; ulimit -S -s 8192", "20000"},
		{"ulimit -S -s 70000", "70000"},
		{"ulimit -S -s unlimited", "unlimited"},
	}
	for _, test := range tests {
		for _, script := range []string{"samples.sh", "stress.sh -n 1 -o ."} {
			t.Run(script+" after "+test.before, func(t *testing.T) {
				w := newWorkspace(t, nil)
				// Bash 3.2 can answer "unlimited" with status 0 and the hard limit.
				readBack := w.shell("ulimit -S -s " + test.want + "; ulimit -S -s").Stdout
				if readBack != test.want+"\n" {
					t.Skip("the hard limit is lower")
				}
				got := w.shell(test.before + `; "$ROOT"/scripts/` + script + ` -t 60 liga -- sh -c 'ulimit -S -s >stack; "$BUILT/liga"'`)
				checkReport(t, got, 0, " passed")
				testkit.Equal(t, test.want+"\n", testkit.ReadFile(t, w.dir, "stack"))
			})
		}
	}
}

// TestScriptsKeepTheirOptionsFromTheProgram exports each variable in which bash lists
// its options. A wrapper that inherited monitor would put its child out of a kill's reach.
func TestScriptsKeepTheirOptionsFromTheProgram(t *testing.T) {
	t.Parallel()
	wrapper := testkit.Lines(
		"#!/usr/bin/env bash",
		`{ set -o; shopt; } >options`,
		`exec "$BUILT/liga"`,
	)
	for _, exported := range []string{"SHELLOPTS=braceexpand", "BASHOPTS=cmdhist"} {
		for _, script := range []string{"samples.sh", "stress.sh -n 1 -o ."} {
			t.Run(script+" with "+exported, func(t *testing.T) {
				w := newWorkspace(t, map[string]string{"mine": wrapper})
				w.env = append(w.env, exported)
				testkit.Equal(t, testkit.Outcome{}, w.shell("echo 0 | ./mine"))
				alone := testkit.ReadFile(t, w.dir, "options")
				checkReport(t, w.shell(`"$ROOT"/scripts/`+script+" -t 60 liga -- ./mine"), 0, " passed")
				testkit.Equal(t, alone, testkit.ReadFile(t, w.dir, "options"))
			})
		}
	}
}

func TestScriptsOnATerminal(t *testing.T) {
	t.Parallel()
	if exec.Command("script", "-qec", "true", os.DevNull).Run() != nil {
		t.Skip("needs the script command of util-linux, to provide a terminal")
	}
	const (
		samples = `"$ROOT"/scripts/samples.sh -t 60 cross`
		stress  = `"$ROOT"/scripts/stress.sh -n 1 -t 60 -o . liga -- `
		counted = `^seed \d+\r\n\rliga: 0 of 1 cases\r +\rliga: 1 cases passed`
	)
	tests := []struct{ name, line, want string }{
		{"colour", samples, `\x1b\[32mAC \x1b\[0m  cross/sample1`},
		{"NO_COLOR", "NO_COLOR=1 " + samples, `^AC [^\x1b]+$`},
		{"the counter, with no width set", "stty cols 0; " + stress + "./patient", counted},
		{"the counter, on another session's terminal", "setsid -w " + stress + "./patient", counted},
		{"the counter, in 15 columns", "stty cols 15; " + stress + "./patient", `\n\rliga: 0 of 1 c\r {14}\rliga: 1 cases passed`},
		{"no counter in the background", "set -m; " + stress + "./slow & wait $!", `^seed \d+\r\nliga: 1 cases passed`},
	}
	// Both are right Liga programs. One answers only once the counter is on the
	// screen. The other's first run outlasts the counter's delay.
	programs := map[string]string{
		"patient": testkit.Lines(
			"#!/bin/sh",
			"until grep -q 'liga: 0 of 1' typescript; do sleep 0.01; done",
			`exec "$BUILT/liga"`,
		),
		"slow": testkit.Lines(
			"#!/bin/sh",
			"[ -e begun ] || sleep 0.3",
			"touch begun",
			`exec "$BUILT/liga"`,
		),
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newWorkspace(t, programs)
			_, wait := w.start("env", "NO_COLOR=", "SHELL=/bin/sh", "script", "-qefc", test.line, "typescript")
			if got := wait(); got.Status != 0 || !regexp.MustCompile(test.want).MatchString(got.Stdout) {
				t.Errorf("got %#v, want a match for %s", got, test.want)
			}
		})
	}
}
