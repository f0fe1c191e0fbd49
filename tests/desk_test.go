package tests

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

// withClone gives the desk a repository of its own, which a test may change.
func (d desk) withClone() desk {
	d.t.Helper()
	d.root = filepath.Join(d.dir, "a clone")
	must(d.t, os.Mkdir(d.root, 0o755))
	command := []string{"cp", "-R"}
	for _, name := range []string{"go.mod", "go.sum", "scripts", "tests"} {
		command = append(command, filepath.Join(root, name))
	}
	for _, p := range problems.All {
		command = append(command, filepath.Join(root, p.Name))
	}
	equal(d.t, outcome{}, run(d.t, "", append(command, d.root)...))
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

// runQuickly is run, except that it skips launch.sh for a script that uses it,
// and so saves linking the script's Go command once more.
func (d desk) runQuickly(script string, args ...string) outcome {
	d.t.Helper()
	if !strings.Contains(readFile(d.t, d.path(script)), "launch.sh") {
		return d.run(script, args...)
	}
	work, err := os.MkdirTemp(d.tmp, "work")
	must(d.t, err)
	tool := built(d.t, "tests/cmd/"+strings.TrimSuffix(script, ".sh"))
	_, wait := d.start(append([]string{"env", "CONTEST_ROOT=" + d.root, "CONTEST_WORK=" + work, tool}, args...)...)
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
