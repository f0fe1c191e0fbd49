package main

import (
	"testing"

	"contest/tests/internal/testkit"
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
		t.Run(test.name, func(t *testing.T) {
			testkit.Equal(t, test.want, test.got)
		})
	}
}
