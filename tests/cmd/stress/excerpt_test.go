package main

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestShorten(t *testing.T) {
	tests := []struct {
		name, text string
		want       []string
	}{
		{"repeats stay if they fit", "a\na\na\na\na\n", []string{"a", "a", "a", "a", "a"}},
		{"repeats are folded", "a\na\nb\nb\nb\nb\nc", []string{"a", "a", "b", "[3 more of the same]", "c"}},
		{"the middle goes", "1\n2\n3\n4\n5\n6\n", []string{"1", "2", "[2 more]", "5", "6"}},
		{"a folded middle has more lines than it shows", "1\n2\n3\ny\ny\ny\n4\n5\n", []string{"1", "2", "[at least 3 more]", "4", "5"}},
		{"control characters", "a\x1b\tb\r\n", []string{"a?\tb"}},
		{
			"long line", strings.Repeat("a", 200) + strings.Repeat("z", 200),
			[]string{strings.Repeat("a", 150) + " ... " + strings.Repeat("z", 150)},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			testkit.Equal(t, test.want, shorten(test.text, 5, false))
		})
	}
}
