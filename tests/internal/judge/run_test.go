package judge_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/testkit"
)

func TestRunKeepsBothEndsOfStandardError(t *testing.T) {
	tests := []struct{ written, want string }{
		{"abc", "abc"},
		{"abcdefgh", "abcdefgh"},
		{"abcd-efgh", "abcd ... efgh"},
		{"abcd" + strings.Repeat("-", 1<<20) + "efgh", "abcd ... efgh"},
	}
	for _, test := range tests {
		caps := judge.Caps{Time: testkit.HangLimit, Stderr: 4}
		result, err := judge.Run(context.Background(), []string{"sh", "-c", "cat >&2"}, test.written, caps)
		testkit.Must(t, err)
		testkit.Equal(t, test.want, result.Stderr)
		testkit.Equal(t, len(test.written), result.Used.StderrBytes)
		testkit.Equal(t, test.want != test.written, result.StderrWasCut)
	}
}

// TestRunMeasuresAProgramThatEnds has only lower bounds, which load cannot break.
func TestRunMeasuresAProgramThatEnds(t *testing.T) {
	command := []string{"sh", "-c", "sleep 0.05; " + testkit.Hungry}
	result, err := judge.Run(context.Background(), command, "", judge.Caps{Time: testkit.HangLimit, Stderr: 1000})
	testkit.Must(t, err)
	if result.Used.Wall < 50*time.Millisecond || result.Used.CPU == 0 || result.RoughPeak < 40000 {
		t.Errorf("got %+v, want at least 50 ms, some CPU time and 40000 KiB", result)
	}
}

// TestATLECountsTheCPUOfChildren gives more time until the child has had some CPU.
func TestATLECountsTheCPUOfChildren(t *testing.T) {
	testkit.NeedLinux(t)
	for limit := 100 * time.Millisecond; limit < testkit.HangLimit; limit *= 2 {
		result, err := judge.Run(context.Background(), []string{"sh", "-c", "while :; do :; done & wait"}, "", judge.Caps{Time: limit})
		testkit.Must(t, err)
		if result.Used.CPU >= 50*time.Millisecond {
			return
		}
	}
	t.Error("the child's CPU time was not counted")
}
