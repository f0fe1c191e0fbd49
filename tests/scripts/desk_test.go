// Package scripts checks the scripts from the outside, as their users run them.
package scripts

import (
	"context"
	"os"
	"os/exec"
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
	testkit.Main(m)
}

// A desk is a user's working directory, with spaces and a quote in its path.
type desk struct {
	t        *testing.T
	dir, tmp string
	root     string // the repository whose scripts are run
}

// newDesk makes a desk with the given files. One that starts with #! can be run.
func newDesk(t *testing.T, files map[string]string) desk {
	t.Helper()
	base := t.TempDir()
	d := desk{t, filepath.Join(base, "user's desk"), filepath.Join(base, "temp files"), testkit.Root(t)}
	testkit.Must(t, os.Mkdir(d.dir, 0o755))
	testkit.Must(t, os.Mkdir(d.tmp, 0o755))
	for name, text := range files {
		d.write(name, text)
	}
	return d
}

func (d desk) write(name, text string) {
	d.t.Helper()
	path := filepath.Join(d.dir, name)
	mode := os.FileMode(0o644)
	if strings.HasPrefix(text, "#!") {
		mode = 0o755
	}
	testkit.Must(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	// A child writes the file. If this process had it open while another test
	// forked, running it could fail with "text file busy".
	testkit.Equal(d.t, testkit.Outcome{}, testkit.Run(d.t, text, "sh", "-c", `cat >"$1"`, "sh", path))
	testkit.Must(d.t, os.Chmod(path, mode))
}

// files returns the text of each file in one of the desk's folders, by its name.
func (d desk) files(folder string) map[string]string {
	d.t.Helper()
	entries, err := os.ReadDir(filepath.Join(d.dir, folder))
	testkit.Must(d.t, err)
	texts := map[string]string{}
	for _, entry := range entries {
		texts[entry.Name()] = testkit.ReadFile(d.t, d.dir, folder, entry.Name())
	}
	return texts
}

// withClone gives the desk a repository of its own, which a test may change.
func (d desk) withClone() desk {
	d.t.Helper()
	root := d.root
	d.root = filepath.Join(d.dir, "a clone")
	testkit.Must(d.t, os.Mkdir(d.root, 0o755))
	command := []string{"cp", "-R"}
	for _, name := range []string{"go.mod", "go.sum", "scripts", "tests"} {
		command = append(command, filepath.Join(root, name))
	}
	for _, p := range problems.All {
		command = append(command, filepath.Join(root, p.Name))
	}
	testkit.Equal(d.t, testkit.Outcome{}, testkit.Run(d.t, "", append(command, d.root)...))
	return d
}

// start starts a command at the desk. The function that it returns waits for
// the end, and checks that no temporary file is left.
func (d desk) start(command ...string) (*exec.Cmd, func() testkit.Outcome) {
	d.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), testkit.HangLimit)
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir = d.dir
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	cmd.Env = append(cmd.Environ(), "TMPDIR="+d.tmp)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = 10 * time.Second
	testkit.Must(d.t, cmd.Start())
	return cmd, func() testkit.Outcome {
		d.t.Helper()
		defer cancel()
		err := cmd.Wait()
		if ctx.Err() != nil {
			d.t.Fatalf("%q hangs: %v", command, err)
		}
		left, err := os.ReadDir(d.tmp)
		testkit.Must(d.t, err)
		for _, entry := range left {
			d.t.Errorf("temporary file left: %s", entry.Name())
		}
		return testkit.Outcome{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}
	}
}

func (d desk) path(script string) string { return filepath.Join(d.root, "scripts", script) }

func (d desk) run(script string, args ...string) testkit.Outcome {
	d.t.Helper()
	_, wait := d.start(append([]string{d.path(script)}, args...)...)
	return wait()
}

// shell runs a command line, in which $ROOT is the repository.
func (d desk) shell(line string) testkit.Outcome {
	d.t.Helper()
	_, wait := d.start("env", "ROOT="+d.root, "sh", "-c", line)
	return wait()
}

// untimed masks the figures that differ from run to run, and evens out the
// padding of columns.
func untimed(o testkit.Outcome) testkit.Outcome {
	o.Stdout = regexp.MustCompile(`at worst, alone: .*\n(  memory not measured.*\n)?`).ReplaceAllString(o.Stdout, "at worst, alone: FIGURES\n")
	o.Stdout = regexp.MustCompile(` +\d+\.\d+ s\b`).ReplaceAllString(o.Stdout, " TIME")
	o.Stdout = regexp.MustCompile(`\d+ cases/s`).ReplaceAllString(o.Stdout, "RATE")
	return o
}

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
			return strings.Contains(string(stat), ") Z ") || testkit.Run(d.t, "", "sh", "-c", "kill -0 "+pid).Status != 0
		})
	}
}
