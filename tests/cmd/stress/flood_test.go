package main

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problems/liga"
)

// TestALongOutputTakesLittleMemory counts the bytes allocated, which do not depend
// on when garbage is collected. A slice of all the lines would reach the bound by itself.
func TestALongOutputTakesLittleMemory(t *testing.T) {
	const (
		lines = 4_000_000
		bound = 16 * lines // each string in a slice takes 16 bytes
	)
	digits := strings.Repeat("0\n1\n", lines/2)
	blanks := strings.Repeat("\n", lines)
	tests := []struct {
		name   string
		result judge.Result
		report string // a pattern
	}{
		{"OLE", judge.Result{Stdout: digits, Flooded: true}, `\[at least 3999990 more\]\n(?s).*  OLE: `},
		{"RE", judge.Result{Stdout: digits, Status: 3}, `\[3999990 more\]\n(?s).*  RE: `},
		{"TLE", judge.Result{Stdout: digits, Used: judge.Usage{Wall: time.Hour}}, `\[3999990 more\]\n(?s).*  TLE: `},
		{"blank lines", judge.Result{Stdout: blanks, Status: 3}, `\[3999999 more of the same\]\n  RE: `},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			tester := scripted(t, liga.Problem, settings{cases: 1}, func(c *call) { c.Result = test.result })
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			checkRun(t, tester, test.report)
			runtime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; allocated >= bound {
				t.Errorf("allocated %d bytes, want under %d", allocated, bound)
			}
		})
	}
}

func TestALongWrongAnswerIsCountedWhole(t *testing.T) {
	extra := strings.Repeat("0\n", 50_000)
	tester := scripted(t, liga.Problem, settings{cases: 1}, func(c *call) { c.Stdout += extra })
	checkRun(t, tester, `The output has 50001 line\(s\), not 1\.`)
}
