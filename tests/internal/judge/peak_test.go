package judge_test

import (
	"context"
	"runtime"
	"strings"
	"testing"

	"contest/tests/internal/judge"
	"contest/tests/internal/testkit"
)

func TestPeakIsTheProgramsOwn(t *testing.T) {
	testkit.NeedLinux(t) // not in parallel: Peak must have no other children about
	const mib = 1024
	ballast := strings.Repeat("x", 128<<20) // what a careless method would report
	defer runtime.KeepAlive(ballast)
	tests := []struct {
		name        string
		command     []string
		least, most int
	}{
		{"small program", []string{"cat"}, 1, 16 * mib},
		{"hungry program", strings.Fields(testkit.Hungry), 39 * mib, 60 * mib},
		{"hungry child of a script", []string{"sh", "-c", testkit.Hungry + "; exit"}, 39 * mib, 60 * mib},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			kib, err := judge.Peak(context.Background(), test.command, "text\n", testkit.HangLimit)
			testkit.Must(t, err)
			if kib < test.least || kib > test.most {
				t.Errorf("peak of %d KiB, want %d to %d", kib, test.least, test.most)
			}
		})
	}
}
