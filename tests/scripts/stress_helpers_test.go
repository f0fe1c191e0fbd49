package scripts

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// newSolverDesk has a script, ./mine, in which $SOLVE is the Liga solution.
func newSolverDesk(t *testing.T, script string) desk {
	head := "#!/bin/sh\nSOLVE='" + testkit.Built(t, "liga") + "'\n"
	return newDesk(t, map[string]string{"mine": head + script + "\n"})
}

// stress tries ./mine on Liga, two cases at a time.
func (d desk) stress(options ...string) testkit.Outcome {
	d.t.Helper()
	return d.shell(`GOMAXPROCS=2 "$ROOT"/scripts/stress.sh -s 1 -o . ` + strings.Join(options, " ") + " liga -- ./mine")
}

func checkReport(t *testing.T, got testkit.Outcome, status int, pattern string) {
	t.Helper()
	if got.Status != status || got.Stderr != "" || !regexp.MustCompile(pattern).MatchString(got.Stdout) {
		t.Fatalf("got status %d and\n%s%s\nwant status %d and %s", got.Status, got.Stdout, got.Stderr, status, pattern)
	}
}

// savedInputs returns the paths of the inputs that the stress tester has saved on the desk.
func (d desk) savedInputs() []string {
	d.t.Helper()
	paths, err := filepath.Glob(filepath.Join(d.dir, "stress-*.in"))
	testkit.Must(d.t, err)
	return paths
}

// savedCase returns the only case that it has saved.
func (d desk) savedCase() (input, output string) {
	d.t.Helper()
	paths := d.savedInputs()
	if len(paths) != 1 {
		d.t.Fatalf("saved %q, want one case", paths)
	}
	return testkit.ReadFile(d.t, paths[0]), testkit.ReadFile(d.t, strings.TrimSuffix(paths[0], ".in")+".out")
}

// follow runs the command that a report gives after a label.
func (d desk) follow(report testkit.Outcome, label string) testkit.Outcome {
	d.t.Helper()
	match := regexp.MustCompile(`(?m)^  ` + label + `: +(.*)$`).FindStringSubmatch(report.Stdout)
	if match == nil {
		d.t.Fatalf("no %s in %+v", label, report)
	}
	return untimed(d.shell(match[1]))
}
