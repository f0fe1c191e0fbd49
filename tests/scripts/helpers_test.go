// Package scripts checks the scripts from the outside, as their users run them.
package scripts

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

func TestMain(m *testing.M) {
	// A background job ignores Ctrl-C, and $(...) ignores Ctrl-Z. Children would
	// inherit that, but they do not inherit a handler.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGTSTP)
	if signal.Ignored(os.Interrupt) {
		signal.Notify(caught, os.Interrupt)
	}
	testkit.Main(m)
}

// A workspace is a user's working directory, with spaces and a quote in its path.
type workspace struct {
	t        *testing.T
	dir, tmp string
	root     string   // the repository whose scripts are run
	env      []string // added to the environment of every command
}

// newWorkspace makes a workspace with the given files. One that starts with #! can
// be run. The scripts find testdata/go in place of the compiler.
func newWorkspace(t *testing.T, files map[string]string) workspace {
	t.Helper()
	base := t.TempDir()
	w := workspace{t: t, dir: filepath.Join(base, "user's files"), tmp: filepath.Join(base, "temp files"), root: testkit.Root(t)}
	testkit.Must(t, os.Mkdir(w.dir, 0o755))
	testkit.Must(t, os.Mkdir(w.tmp, 0o755))
	for name, text := range files {
		w.write(name, text)
	}

	for _, command := range []string{"bench", "floor", "generate", "stress", "validate"} {
		testkit.Built(t, "tests/cmd/"+command)
	}
	for _, p := range problems.All {
		testkit.Built(t, p.Name)
	}
	w.env = []string{
		"BUILT=" + filepath.Dir(testkit.Built(t, "liga")),
		"PATH=" + filepath.Join(w.root, "tests/scripts/testdata") + ":" + os.Getenv("PATH"),
	}
	return w
}

func (w workspace) write(name, text string) {
	w.t.Helper()
	path := filepath.Join(w.dir, name)
	mode := os.FileMode(0o644)
	if strings.HasPrefix(text, "#!") {
		mode = 0o755
	}
	testkit.Must(w.t, os.MkdirAll(filepath.Dir(path), 0o755))
	// If another test forked while the file is open, running the file could fail
	// with "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	testkit.Must(w.t, os.WriteFile(path, []byte(text), mode))
}

// withClone copies the repository into the workspace, as "a clone".
func (w workspace) withClone() workspace {
	w.t.Helper()
	root := w.root
	w.root = filepath.Join(w.dir, "a clone")
	testkit.Must(w.t, os.Mkdir(w.root, 0o755))
	command := []string{"cp", "-R"}
	for _, name := range []string{"go.mod", "go.sum", "scripts", "tests"} {
		command = append(command, filepath.Join(root, name))
	}
	for _, p := range problems.All {
		command = append(command, filepath.Join(root, p.Name))
	}
	testkit.Equal(w.t, testkit.Outcome{}, testkit.Run(w.t, "", append(command, w.root)...))
	return w
}

// start starts a command in the workspace. The function that it returns waits for
// the end, and checks that no temporary file is left.
func (w workspace) start(command ...string) (*exec.Cmd, func() testkit.Outcome) {
	w.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), testkit.HangLimit)
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir = w.dir
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	cmd.Env = append(cmd.Environ(), "TMPDIR="+w.tmp, "ROOT="+w.root)
	cmd.Env = append(cmd.Env, w.env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = 10 * time.Second
	testkit.Must(w.t, cmd.Start())
	return cmd, func() testkit.Outcome {
		w.t.Helper()
		defer cancel()
		err := cmd.Wait()
		if ctx.Err() != nil {
			w.t.Fatalf("%q hangs: %v", command, err)
		}
		left, err := os.ReadDir(w.tmp)
		testkit.Must(w.t, err)
		for _, entry := range left {
			w.t.Errorf("temporary file left: %s", entry.Name())
		}
		return testkit.Outcome{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}
	}
}

func (w workspace) path(script string) string { return filepath.Join(w.root, "scripts", script) }

func (w workspace) run(script string, args ...string) testkit.Outcome {
	w.t.Helper()
	_, wait := w.start(append([]string{w.path(script)}, args...)...)
	return wait()
}

// shell runs a command line, in which $ROOT is the repository.
func (w workspace) shell(line string) testkit.Outcome {
	w.t.Helper()
	_, wait := w.start("sh", "-c", line)
	return wait()
}

// bash runs code that sh may not understand. As in shell, $ROOT is the repository.
func (w workspace) bash(code string) testkit.Outcome {
	w.t.Helper()
	_, wait := w.start("bash", "-c", code)
	return wait()
}

// untimed masks the figures that differ from run to run, and evens out the
// padding of columns. It drops a warning of slowness, which a busy machine can cause.
func untimed(o testkit.Outcome) testkit.Outcome {
	o.Stdout = regexp.MustCompile(`at worst, alone: .*\n(  memory not measured.*\n)?`).ReplaceAllString(o.Stdout, "at worst, alone: FIGURES\n")
	o.Stdout = regexp.MustCompile(`  warning: \S+ s of .*\n`).ReplaceAllString(o.Stdout, "")
	o.Stdout = regexp.MustCompile(` +\d+\.\d+ s\b`).ReplaceAllString(o.Stdout, " TIME")
	o.Stdout = regexp.MustCompile(`\d+ cases/s`).ReplaceAllString(o.Stdout, "RATE")
	return o
}

// realTool goes before a tool's name in a stand-in for it. It drops the first folder
// of PATH, which holds the stand-in.
const realTool = `PATH=${PATH#*:} env `

// spawner is a program that starts a child, notes both, and then runs its $1.
const spawner = "#!/bin/sh\nsleep 300 &\necho $$ $! >>pids\n$1\n"

// eventually waits for something that another process is about to do.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(testkit.HangLimit)
	for !done() {
		time.Sleep(10 * time.Millisecond)
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (w workspace) spawned() []string {
	pids, _ := os.ReadFile(filepath.Join(w.dir, "pids")) // absent until spawner runs
	return strings.Fields(string(pids))
}

func (w workspace) awaitProgram() {
	w.t.Helper()
	eventually(w.t, "the program's start", func() bool { return len(w.spawned()) > 0 })
}

// runOutOfTime runs a script on spawner, which hangs, with a short time limit. On
// a busy machine that can end spawner before it has begun, so the limit grows.
func (w workspace) runOutOfTime(script string, args ...string) (got testkit.Outcome) {
	w.t.Helper()
	for limit := 0.05; len(w.spawned()) == 0 && limit < 60; limit *= 2 {
		got = w.run(script, append([]string{"-t", fmt.Sprint(limit)}, args...)...)
	}
	return got
}

// isInState reports whether Linux gives a process this state: Z for a zombie, T for stopped.
func isInState(pid, state string) bool {
	stat, _ := os.ReadFile("/proc/" + pid + "/stat")
	return strings.Contains(string(stat), ") "+state+" ")
}

func (w workspace) checkNoneSurvive() {
	w.t.Helper()
	if len(w.spawned()) == 0 {
		w.t.Fatal("the program never ran")
	}
	for _, pid := range w.spawned() {
		eventually(w.t, "the end of process "+pid, func() bool {
			// A zombie has ended, even if nothing ever collects it.
			return isInState(pid, "Z") || testkit.Run(w.t, "", "sh", "-c", "kill -0 "+pid).Status != 0
		})
	}
}

func checkReport(t *testing.T, got testkit.Outcome, status int, pattern string) {
	t.Helper()
	if got.Status != status || got.Stderr != "" || !regexp.MustCompile(pattern).MatchString(got.Stdout) {
		t.Fatalf("got status %d and\n%s%s\nwant status %d and %s", got.Status, got.Stdout, got.Stderr, status, pattern)
	}
}

// savedCase returns the only case that the stress tester has saved in the workspace.
func (w workspace) savedCase() testkit.Case {
	w.t.Helper()
	paths, err := filepath.Glob(filepath.Join(w.dir, "stress-*.in"))
	testkit.Must(w.t, err)
	if len(paths) != 1 {
		w.t.Fatalf("saved %q, want one case", paths)
	}
	stem := strings.TrimSuffix(paths[0], ".in")
	return testkit.Case{Name: filepath.Base(stem), Input: testkit.ReadFile(w.t, stem+".in"), Answer: testkit.ReadFile(w.t, stem+".out")}
}

// follow runs the command that a report gives after a label.
func (w workspace) follow(report testkit.Outcome, label string) testkit.Outcome {
	w.t.Helper()
	match := regexp.MustCompile(`(?m)^  ` + label + `: +(.*)$`).FindStringSubmatch(report.Stdout)
	if match == nil {
		w.t.Fatalf("no %s in %+v", label, report)
	}
	return untimed(w.shell(match[1]))
}
