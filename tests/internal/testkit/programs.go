package testkit

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"contest/tests/internal/judge"
)

// HangLimit only keeps a hang from stalling the tests. It measures no speed.
const HangLimit = 2 * time.Minute

// Hungry is a command that fills 40000 KiB of memory, and ends.
const Hungry = "dd if=/dev/zero of=/dev/null bs=40000k count=1"

var (
	binDir string   // holds the programs that the tests build
	builds sync.Map // from a package's path to the function that builds it once
)

// Main runs the tests. A package that calls Built must call it from TestMain.
func Main(m *testing.M) {
	var err error
	binDir, err = os.MkdirTemp("", "tests")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

// Built returns the program built from a package, such as "cross".
func Built(t testing.TB, path string) string {
	t.Helper()
	root := Root(t)
	build, _ := builds.LoadOrStore(path, sync.OnceValues(func() (string, error) {
		return judge.Build(context.Background(), root, path, binDir)
	}))
	binary, err := build.(func() (string, error))()
	Must(t, err)
	return binary
}

// An Outcome is all that a user sees of a run.
type Outcome struct {
	Stdout, Stderr string
	Status         int
}

// Answer returns the outcome of a run with this output, no errors and status 0.
func Answer(stdout string) Outcome {
	return Outcome{Stdout: stdout}
}

// Run runs a command on an input.
func Run(t testing.TB, input string, command ...string) Outcome {
	t.Helper()
	caps := judge.Caps{Time: HangLimit, Output: 1 << 28, Stderr: 1 << 28}
	result, err := judge.Run(context.Background(), command, input, caps)
	Must(t, err)
	if result.TimedOut {
		t.Fatalf("%q hangs on %.500q", command, input)
	}
	return Outcome{result.Stdout, result.Stderr, result.Status}
}

// NeedLinux skips a test on any other system.
func NeedLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux")
	}
}
