package tests

import (
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// TestBuildsAlone builds as a judge does. Outside a module, only the standard
// library can be imported.
func TestBuildsAlone(t *testing.T) {
	t.Parallel()
	for _, p := range problems.All {
		t.Run(p.Name, func(t *testing.T) {
			dir := t.TempDir()
			testkit.Must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(source(t, p.Name)), 0o644))
			cmd := exec.Command("go", "build", "-gcflags=-lang=go1.12", "-o", "solution", "main.go")
			cmd.Dir = dir
			if output, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			input, output := testkit.Sample(t, p.Name)
			testkit.Equal(t, testkit.Answer(output), testkit.Run(t, input, filepath.Join(dir, "solution")))
		})
	}
}

func TestSourceRules(t *testing.T) {
	banned := []struct{ why, pattern string }{
		{"judges want plain ASCII, with no byte order mark", `[^\t\n -~]`},
		{"DMOJ would take it for the start of a comment when it looks for package main", `/\*`},
		{"Go 1.12 lacks it", `io\.(ReadAll|Discard)|(strings|bytes)\.Cut|errors\.(Is|As)|math\.MaxInt\b|"(slices|maps|cmp)"`},
		{"it is not portable", `"(unsafe|syscall|C)"`},
	}
	for _, p := range problems.All {
		t.Run(p.Name, func(t *testing.T) {
			text := source(t, p.Name)
			for _, rule := range banned {
				if found := regexp.MustCompile(rule.pattern).FindString(text); found != "" {
					t.Errorf("found %q: %s", found, rule.why)
				}
			}
			if len(text) >= 20_000 {
				t.Errorf("%d bytes, want under 20,000", len(text))
			}
			file, err := parser.ParseFile(token.NewFileSet(), "main.go", text, parser.PackageClauseOnly)
			testkit.Must(t, err)
			testkit.Equal(t, "main", file.Name.Name)

			// Users keep cases and notes there, which do no harm.
			entries, err := os.ReadDir(filepath.Join(testkit.Root(t), p.Name))
			testkit.Must(t, err)
			for _, entry := range entries {
				name := entry.Name()
				isSource := filepath.Ext(name) == ".go" && !strings.HasPrefix(name, ".")
				if isSource && name != "main.go" {
					t.Errorf("%s stands beside main.go, which must be the whole solution", name)
				}
			}
		})
	}
}

func TestNoSlowScanners(t *testing.T) {
	for _, p := range withReader(t) {
		if found := regexp.MustCompile(`fmt\.[FS]?[Ss]can`).FindString(source(t, p.Name)); found != "" {
			t.Errorf("%s: found %q: fmt's scanners are slow", p.Name, found)
		}
	}
}

func TestSharedCodeIsIdentical(t *testing.T) {
	parts := []struct{ name, pattern string }{
		{"main", `(?s)\nfunc main\(\) \{\n.*?\n\}\n`},
		{"line reader", `(?s)` + readerHeading + `.*`},
	}
	for _, part := range parts {
		find := regexp.MustCompile(part.pattern).FindString
		want := find(source(t, "liga"))
		if want == "" {
			t.Fatalf("cannot find the %s", part.name)
		}
		for _, p := range withReader(t) {
			t.Run(part.name+"/"+p.Name, func(t *testing.T) { testkit.Equal(t, want, find(source(t, p.Name))) })
		}
	}
}
