package tests

import (
	"context"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"contest/tests/internal/judge"
)

// figuresMasked keeps a table's words, and puts N for each of its figures.
func figuresMasked(table string) string {
	table = regexp.MustCompile(` +\d[\d.]*`).ReplaceAllString(table, " N")
	return regexp.MustCompile(` +`).ReplaceAllString(table, " ")
}

func needLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("memory is measured on Linux only")
	}
}

// TestBenchChecksAnswers gives a column to cat, which is right on a full grid only.
func TestBenchChecksAnswers(t *testing.T) {
	needLinux(t)
	slow(t)
	got := newDesk(t, nil).run("bench.sh", "cross", "--", "cat")
	got.Stdout = figuresMasked(got.Stdout)
	equal(t, outcome{Status: 1, Stdout: lines(
		" floor solution COMMAND",
		"input runs ms MiB ms ratio MiB ms ratio MiB",
		"cross/full N N N N N N N N N",
		"cross/long-chain N N N N N N WA - -",
		" COMMAND: row N, column N: got ., want N",
	)}, got)
}

func TestPeakIsTheProgramsOwn(t *testing.T) {
	needLinux(t) // not in parallel: Peak must have no other children about
	const mib = 1024
	ballast := strings.Repeat("x", 128<<20) // what a careless method would report
	defer runtime.KeepAlive(ballast)
	hungry := "dd if=/dev/zero of=" + os.DevNull + " bs=40000k count=1"
	tests := []struct {
		name        string
		command     []string
		least, most int
	}{
		{"small program", []string{built(t, "tests/cmd/floor")}, 1, 16 * mib},
		{"hungry program", strings.Fields(hungry), 39 * mib, 60 * mib},
		{"hungry child of a script", []string{"sh", "-c", hungry + "; exit"}, 39 * mib, 60 * mib},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			kib, err := judge.Peak(context.Background(), test.command, "text\n")
			must(t, err)
			if kib < test.least || kib > test.most {
				t.Errorf("peak of %d KiB, want %d to %d", kib, test.least, test.most)
			}
		})
	}
}
