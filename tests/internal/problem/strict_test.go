package problem_test

import (
	"fmt"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

func TestReaderNamesWhatCannotBeSeen(t *testing.T) {
	tests := []struct{ input, want string }{
		{"1 2\n3\n", "line 3: the input ends too soon"},
		{"", "line 1: the file is empty"},
		{"1\n2", "line 2: no final line end"},
		{"1\n2\r\n", "line 2: a carriage return"},
		{"1\r2\r", "line 1: a carriage return"},
		{"1\n2 \n", "line 2: a trailing space"},
		{" 1\n", "line 1: a leading space"},
		{"1  2\n", "line 1: two spaces in a row"},
		{"1\n\n", "line 2: a blank line"},
		{"1\n \n2\n", "line 2: a blank line"},
		{"1\t2\n", "line 1: a tab"},
		{"1\u00a02\n", "line 1: a no-break space"},
		{"\ufeff1\n", "line 1: a byte order mark"},
		{"\xff\xfe1\x00\n\x00", "line 1: the byte order mark of UTF-16"},
		{"\xfe\xff\x001\x00\n", "line 1: the byte order mark of UTF-16"},
		{"1\x00\n\x00", "line 1: a NUL byte, as in UTF-16"},
		{"1\n\x1a", "line 2: a Ctrl-Z"},
		{"1\x96\n", "line 1: the byte 0x96"},
		{"\x7f\n", "line 1: the byte 0x7F"},
		{"\u03911\n", "line 1: the character U+0391 '\u0391'"},
	}
	for _, test := range tests {
		t.Run(test.want, func(t *testing.T) {
			in := problem.NewReader(test.input)
			_, err := in.Next("")
			for err == nil {
				_, err = in.Next("")
			}
			got, _, _ := strings.Cut(fmt.Sprint(err), " (want")
			testkit.Equal(t, test.want, got)
		})
	}
}

func TestNumber(t *testing.T) {
	tests := []struct{ token, want string }{
		{"-1", "-1"},
		{"0", "0"},
		{"+7", `"+7" has a sign or a leading zero (want 7)`},
		{"-0", `"-0" has a sign or a leading zero (want 0)`},
		{"07", `"07" has a sign or a leading zero (want 7)`},
		{"-07", `"-07" has a sign or a leading zero (want -7)`},
		{"-10", `"-10" is not an integer from -9 to 9`},
	}
	for _, test := range tests {
		n, err := problem.Number(test.token, -9, 9)
		got := fmt.Sprint(n)
		if err != nil {
			got = err.Error()
		}
		testkit.Equal(t, test.want, got)
	}
}
