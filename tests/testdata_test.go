package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"contest/tests/internal/catalog"
)

// TestStoredCases runs every NAME.in and NAME.out pair in testdata/PROBLEM.
func TestStoredCases(t *testing.T) {
	t.Parallel()
	for _, p := range catalog.Problems {
		inputs, err := filepath.Glob(filepath.Join("testdata", p.Name, "*.in"))
		must(t, err)
		if len(inputs) == 0 {
			t.Errorf("no cases in testdata/%s", p.Name)
		}
		for _, path := range inputs {
			stem := strings.TrimSuffix(path, ".in")
			t.Run(p.Name+"/"+filepath.Base(stem), func(t *testing.T) {
				got := run(t, readFile(t, path), built(t, p.Name))
				// A stored case may draw a warning, which no judge minds.
				equal(t, outcome{Stdout: readFile(t, stem+".out"), Stderr: got.Stderr}, got)
			})
		}
	}
}
