package main

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestMedians(t *testing.T) {
	tests := []struct {
		name      string
		got, want float64
	}{
		{"odd count", median([]float64{9, 1, 2}), 2},
		{"even count", median([]float64{9, 1, 4, 2}), 3},
		{"ratios are taken round by round", medianRatio([]float64{2, 8, 5}, []float64{1, 4, 5}), 2},
	}
	for _, test := range tests {
		if diff := cmp.Diff(test.want, test.got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.name, diff)
		}
	}
}
