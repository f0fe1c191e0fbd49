package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"contest/tests/internal/problems"
)

// storedCases returns the cases in testdata that match a pattern, each as the
// path of its input less ".in". Finding none is a failure.
func storedCases(t *testing.T, pattern string) []string {
	t.Helper()
	stems, err := filepath.Glob(filepath.Join("testdata", pattern+".in"))
	must(t, err)
	if len(stems) == 0 {
		t.Fatalf("no cases match testdata/%s.in", pattern)
	}
	for i := range stems {
		stems[i] = strings.TrimSuffix(stems[i], ".in")
	}
	return stems
}

// TestStoredCases runs every NAME.in and NAME.out pair in testdata/PROBLEM.
func TestStoredCases(t *testing.T) {
	t.Parallel()
	for _, p := range problems.All {
		for _, stem := range storedCases(t, p.Name+"/*") {
			t.Run(p.Name+"/"+filepath.Base(stem), func(t *testing.T) {
				got := run(t, readFile(t, stem+".in"), built(t, p.Name))
				// A stored case may draw a warning, which no judge minds.
				equal(t, outcome{Stdout: readFile(t, stem+".out"), Stderr: got.Stderr}, got)
			})
		}
	}
}
