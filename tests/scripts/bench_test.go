package scripts

import (
	"regexp"
	"testing"

	"contest/tests/internal/testkit"
)

// figuresMasked keeps a table's words, and puts N for each figure that is not zero.
func figuresMasked(table string) string {
	table = regexp.MustCompile(` +[\d.]*[1-9][\d.]*`).ReplaceAllString(table, " N")
	return regexp.MustCompile(` +`).ReplaceAllString(table, " ")
}

// TestBenchChecksAnswers gives a column to cat, which is right on a full grid only.
func TestBenchChecksAnswers(t *testing.T) {
	testkit.NeedLinux(t)
	testkit.Slow(t)
	t.Parallel()
	got := newWorkspace(t, nil).run("bench.sh", "cross", "--", "cat")
	got.Stdout = figuresMasked(got.Stdout)
	testkit.Equal(t, testkit.Outcome{Status: 1, Stdout: testkit.Lines(
		" floor solution COMMAND",
		"input runs ms MiB ms ratio MiB ms ratio MiB",
		"cross/full N N N N N N N N N",
		"cross/long-chain N N N N N N WA - -",
		" COMMAND: row N, column N: got ., want N",
	)}, got)
}
