package tests

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"contest/tests/internal/catalog"
)

// A desk is a user's working directory, with spaces and a quote in its path.
type desk struct {
	t        *testing.T
	dir, tmp string
	root     string // the repository whose scripts are run
}

// newDesk makes a desk with the given files. One that starts with #! can be run.
func newDesk(t *testing.T, files map[string]string) desk {
	t.Helper()
	must(t, watchSources())
	base := t.TempDir()
	d := desk{t, filepath.Join(base, "user's desk"), filepath.Join(base, "temp files"), root}
	must(t, os.Mkdir(d.dir, 0o755))
	must(t, os.Mkdir(d.tmp, 0o755))
	for name, text := range files {
		d.write(name, text)
	}
	return d
}

func (d desk) write(name, text string) {
	d.t.Helper()
	path, mode := filepath.Join(d.dir, name), os.FileMode(0o644)
	if strings.HasPrefix(text, "#!") {
		mode = 0o755
	}
	must(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	// A child writes the file. If this process had it open while another test
	// forked, running it could fail with "text file busy".
	equal(d.t, outcome{}, run(d.t, text, "sh", "-c", `cat >"$1"`, "sh", path))
	must(d.t, os.Chmod(path, mode))
}

// withClone gives the desk a repository of its own, with other code for Cross.
func (d desk) withClone(crossSource string) desk {
	d.t.Helper()
	d.root = filepath.Join(d.dir, "a clone")
	must(d.t, os.Mkdir(d.root, 0o755))
	command := []string{"cp", "-R"}
	for _, name := range []string{"go.mod", "go.sum", "scripts", "tests"} {
		command = append(command, filepath.Join(root, name))
	}
	for _, p := range catalog.Problems {
		command = append(command, filepath.Join(root, p.Name))
	}
	equal(d.t, outcome{}, run(d.t, "", append(command, d.root)...))
	d.write("a clone/cross/main.go", crossSource)
	return d
}

// start starts a command at the desk. The function that it returns waits for
// the end, and checks that no temporary file is left.
func (d desk) start(command ...string) (*exec.Cmd, func() outcome) {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), hangLimit)
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = d.dir, &stdout, &stderr
	cmd.Env = append(cmd.Environ(), "TMPDIR="+d.tmp)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = 10 * time.Second
	must(d.t, cmd.Start())
	return cmd, func() outcome {
		d.t.Helper()
		defer cancel()
		if err := cmd.Wait(); ctx.Err() != nil {
			d.t.Fatalf("%q hangs: %v", command, err)
		}
		left, err := os.ReadDir(d.tmp)
		must(d.t, err)
		for _, entry := range left {
			d.t.Errorf("temporary file left: %s", entry.Name())
		}
		return outcome{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
	}
}

func (d desk) path(script string) string { return filepath.Join(d.root, "scripts", script) }

func (d desk) run(script string, args ...string) outcome {
	d.t.Helper()
	_, wait := d.start(append([]string{d.path(script)}, args...)...)
	return wait()
}

// untimed masks the figures that differ from run to run, and evens out the
// padding of columns.
func untimed(o outcome) outcome {
	o.Stdout = regexp.MustCompile(` +\d+\.\d+ s\b`).ReplaceAllString(o.Stdout, " TIME")
	o.Stdout = regexp.MustCompile(`\d+ cases/s`).ReplaceAllString(o.Stdout, "RATE")
	return o
}

// spawner is a program that starts a child, notes both, and then runs its $1.
const spawner = "#!/bin/sh\nsleep 300 &\necho $$ $! >>pids\n$1\n"

// eventually waits for something that another process is about to do.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(hangLimit); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (d desk) spawned() []string {
	pids, _ := os.ReadFile(filepath.Join(d.dir, "pids")) // absent until spawner runs
	return strings.Fields(string(pids))
}

func (d desk) checkNoneSurvive() {
	d.t.Helper()
	if len(d.spawned()) == 0 {
		d.t.Fatal("the program never ran")
	}
	for _, pid := range d.spawned() {
		eventually(d.t, "the end of process "+pid, func() bool {
			// A zombie has ended, even if nothing ever collects it.
			stat, _ := os.ReadFile("/proc/" + pid + "/stat")
			return strings.Contains(string(stat), ") Z ") || run(d.t, "", "sh", "-c", "kill -0 "+pid).Status != 0
		})
	}
}

// scripts share their arguments, exit statuses and clean-up.
var scripts = []string{"samples.sh"}

func TestScriptsPrintUsage(t *testing.T) {
	t.Parallel()
	for _, script := range scripts {
		t.Run(script, func(t *testing.T) {
			got := newDesk(t, nil).run(script, "-h")
			got.Stdout, _, _ = strings.Cut(got.Stdout, " [")
			equal(t, answer("usage: scripts/"+script), got)
		})
	}
}

// A misuse is a command line that must end with status 2 and a message.
type misuse struct {
	args    []string
	message string
}

func checkMisuses(t *testing.T, script string, files map[string]string, misuses []misuse) {
	d := newDesk(t, files)
	for _, m := range misuses {
		t.Run(script+" "+strings.Join(m.args, " "), func(t *testing.T) {
			d.t = t
			equal(t, outcome{Stderr: script + ": " + m.message + "\n", Status: 2}, d.run(script, m.args...))
		})
	}
}

func TestScriptsRefuseMisuse(t *testing.T) {
	t.Parallel()
	var names []string
	for _, p := range catalog.Problems {
		names = append(names, p.Name)
	}
	wantProblem := " (want one of: " + strings.Join(names, " ") + ")"
	for _, script := range scripts {
		checkMisuses(t, script, map[string]string{"notes.txt": "", "mine/cross": "#!/bin/sh\n"}, []misuse{
			{[]string{"-x"}, "unknown option -x (-h prints the usage)"},
			{[]string{"sudoku"}, `unknown problem "sudoku"` + wantProblem},
			{[]string{"mine/cross"}, `unknown problem "mine/cross"` + wantProblem},
			{[]string{"cross", "--"}, "no COMMAND after --"},
			{[]string{"--", "cat"}, "COMMAND needs exactly one PROBLEM"},
			{[]string{"cross", "liga", "--", "cat"}, "COMMAND needs exactly one PROBLEM"},
			{[]string{"cross", "--", "no-such-command"}, "cannot run no-such-command: not found, or not executable"},
			{[]string{"cross", "--", "./notes.txt"}, "cannot run ./notes.txt: not found, or not executable"},
		})
	}
}

func TestScriptsReportBuildFailure(t *testing.T) {
	t.Parallel()
	d := newDesk(t, nil).withClone("package main\n\nfunc main() { missing() }\n")
	for _, script := range scripts {
		got := d.run(script, "cross")
		if got.Status != 2 || !strings.Contains(got.Stderr, "cannot build cross") || !strings.Contains(got.Stderr, "undefined: missing") {
			t.Errorf("%s: got %+v, want status 2 and the compiler's message", script, got)
		}
	}
}

func TestScriptsCleanUpAfterSignals(t *testing.T) {
	t.Parallel()
	if signal.Ignored(os.Interrupt) { // as in a background job; children would inherit that
		signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	}
	for _, script := range scripts {
		for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
			t.Run(script+"/"+sig.String(), func(t *testing.T) {
				d := newDesk(t, map[string]string{"spawn": spawner})
				cmd, wait := d.start(d.path(script), "cross", "--", "./spawn", "wait")
				eventually(t, "the program's start", func() bool { return len(d.spawned()) > 0 })
				must(t, syscall.Kill(-cmd.Process.Pid, sig)) // to the group, as a terminal does
				got := wait()
				equal(t, outcome{Stdout: got.Stdout, Status: 128 + int(sig)}, got)
				d.checkNoneSurvive()
			})
		}
	}
}

func TestScriptsOnATerminal(t *testing.T) {
	t.Parallel()
	if exec.Command("script", "-qec", "true", os.DevNull).Run() != nil {
		t.Skip("needs the script command of util-linux, to provide a terminal")
	}
	tests := []struct {
		name, noColor, command, want string
	}{
		{"colour", "", "samples.sh cross", `\x1b\[32mAC \x1b\[0m  cross/sample1`},
		{"NO_COLOR", "1", "samples.sh cross", `^AC [^\x1b]+$`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			_, wait := newDesk(t, nil).start("env", "NO_COLOR="+test.noColor, "ROOT="+root, "SHELL=/bin/sh",
				"script", "-qec", `"$ROOT"/scripts/`+test.command, os.DevNull)
			if got := wait(); got.Status != 0 || !regexp.MustCompile(test.want).MatchString(got.Stdout) {
				t.Errorf("got %#v, want a match for %s", got, test.want)
			}
		})
	}
}
