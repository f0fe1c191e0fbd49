package testkit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Root returns the repository's directory.
func Root(t testing.TB) string {
	t.Helper()
	root, err := findRoot()
	Must(t, err)
	return root
}

var findRoot = sync.OnceValues(func() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for dir != filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, watch(dir)
		}
		dir = filepath.Dir(dir)
	}
	return "", errors.New("no go.mod above the working directory")
})

// watch makes an edit anywhere in the repository void Go's cached test result.
// The cache sees the files that a running test looks at, but not those that its
// child processes do, such as the compiler and bash.
func watch(root string) error {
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
}

// ReadFile returns the text at a path, which may be given in parts.
func ReadFile(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	Must(t, err)
	return string(data)
}

// ReadFiles returns the text of each file in a folder, by its name.
func ReadFiles(t testing.TB, path ...string) map[string]string {
	t.Helper()
	dir := filepath.Join(path...)
	entries, err := os.ReadDir(dir)
	Must(t, err)
	texts := map[string]string{}
	for _, entry := range entries {
		texts[entry.Name()] = ReadFile(t, dir, entry.Name())
	}
	return texts
}

// A Case is a pair of files in tests/testdata.
type Case struct {
	Name          string // such as cross/sample1
	Input, Answer string
}

// StoredCases returns a problem's cases whose names match a pattern, such as
// "sample?". Finding none is a failure.
func StoredCases(t testing.TB, problem, pattern string) []Case {
	t.Helper()
	testdata := filepath.Join(Root(t), "tests", "testdata")
	paths, err := fs.Glob(os.DirFS(testdata), problem+"/"+pattern+".in")
	Must(t, err)
	if len(paths) == 0 {
		t.Fatalf("no cases match testdata/%s/%s.in", problem, pattern)
	}
	var cases []Case
	for _, path := range paths {
		name := strings.TrimSuffix(path, ".in")
		cases = append(cases, Case{name, ReadFile(t, testdata, path), ReadFile(t, testdata, name+".out")})
	}
	return cases
}

// Sample returns the first sample of a problem.
func Sample(t testing.TB, problem string) (input, answer string) {
	t.Helper()
	first := StoredCases(t, problem, "sample1")[0]
	return first.Input, first.Answer
}
