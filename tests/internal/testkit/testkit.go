// Package testkit holds the helpers that tests in several packages share.
package testkit

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Equal fails the test, and lets it go on, if two values differ.
func Equal[T any](t testing.TB, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("mismatch (-want +got):\n%s", diff)
	}
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Slow skips a test under -short.
func Slow(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow for -short")
	}
}

// Effort returns the full count, or a tenth of it under -short.
func Effort(full int) int {
	if testing.Short() {
		return full / 10
	}
	return full
}
