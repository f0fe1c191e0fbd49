// Package tests checks the solutions and the scripts from the outside, as
// built programs.
package tests

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"contest/tests/internal/judge"
)

// hangLimit only keeps a hang from stalling the tests. It measures no speed.
const hangLimit = 2 * time.Minute

// root is the repository, and binDir holds the programs that the tests build.
var root, binDir string

func TestMain(m *testing.M) {
	var err error
	if root, err = filepath.Abs(".."); err == nil {
		binDir, err = os.MkdirTemp("", "tests")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(binDir)
	m.Run()
}

// watchSources makes an edit anywhere in the repository void Go's cached test
// result. The cache sees the files that a running test looks at, but not those
// that its child processes do, such as the compiler and bash.
var watchSources = sync.OnceValue(func() error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		_, err = os.Lstat(path)
		return err
	})
})

var builds sync.Map // from a package's path to the function that builds it once

// built returns the program built from a package, such as "cross".
func built(t testing.TB, path string) string {
	t.Helper()
	must(t, watchSources())
	build, _ := builds.LoadOrStore(path, sync.OnceValues(func() (string, error) {
		return judge.Build(context.Background(), root, path, binDir)
	}))
	binary, err := build.(func() (string, error))()
	must(t, err)
	return binary
}

// An outcome is all that a user sees of a run.
type outcome struct {
	Stdout, Stderr string
	Status         int
}

func run(t testing.TB, input string, command ...string) outcome {
	t.Helper()
	limits := judge.Limits{Time: hangLimit, Output: 1 << 28, Stderr: 1 << 28}
	result, err := judge.Run(context.Background(), command, input, limits)
	must(t, err)
	if result.TimedOut {
		t.Fatalf("%q hangs on %.500q", command, input)
	}
	return outcome{result.Stdout, result.Stderr, result.Status}
}

// An example is an input for a solution, with all that must come of it.
type example struct {
	name, input string
	want        outcome
}

func answer(stdout string) outcome { return outcome{Stdout: stdout} }

func refusal(message string) outcome { return outcome{Stderr: message + "\n", Status: 1} }

func checkExamples(t *testing.T, solution string, examples []example) {
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) { equal(t, e.want, run(t, e.input, built(t, solution))) })
	}
}

func equal[T any](t testing.TB, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("mismatch (-want +got):\n%s", diff)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

// sample returns the first sample of a problem.
func sample(t testing.TB, name string) (input, output string) {
	t.Helper()
	return readFile(t, "testdata", name, "sample1.in"), readFile(t, "testdata", name, "sample1.out")
}

// lines joins its arguments into a text, with LF after each.
func lines(each ...string) string { return strings.Join(each, "\n") + "\n" }

// slow is t.Parallel for a test that -short leaves out.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
	t.Parallel()
}

// effort is how much of a job to do: all of it, or a tenth under -short.
func effort(full int) int {
	if testing.Short() {
		return full / 10
	}
	return full
}
