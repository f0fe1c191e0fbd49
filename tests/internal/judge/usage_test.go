package judge_test

import (
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

func TestOver(t *testing.T) {
	limits := judge.Strict(problem.Limits{Time: time.Second, MB: 32})
	tests := []struct {
		name         string
		used, limits judge.Usage
		want         []judge.Excess
	}{
		{"at every limit", limits, limits, nil},
		{"no limits", limits, judge.Usage{}, nil},
		{"wall", judge.Usage{Wall: 1001 * time.Millisecond}, limits, []judge.Excess{{Verdict: "TLE", Text: "1.001 s of wall time is over the limit of 1 s"}}},
		{"CPU", judge.Usage{CPU: 1500 * time.Millisecond}, limits, []judge.Excess{{Verdict: "TLE", Text: "1.500 s of CPU time is over the limit of 1 s"}}},
		{"memory", judge.Usage{PeakKiB: 33 * 1024}, limits, []judge.Excess{{Verdict: "MLE", Text: "33.0 MB of memory is over the limit of 32 MB"}}},
		{"standard error", judge.Usage{StderrBytes: 1<<20 + 1}, limits, []judge.Excess{{Verdict: "OLE", Text: "1048577 bytes of standard error is over the limit of 1 MiB"}}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			testkit.Equal(t, test.want, test.used.Over(test.limits))
		})
	}
}
