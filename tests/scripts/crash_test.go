package scripts

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// TestACrashShowsBothEndsOfItsTrace has a plain text in place of a C++ trace, which
// can take nearly 30 lines to reach the user's own code.
func TestACrashShowsBothEndsOfItsTrace(t *testing.T) {
	t.Parallel()
	frames := func(first, last int) string {
		var text string
		for n := first; n <= last; n++ {
			text += fmt.Sprintf("frame %d\n", n)
		}
		return text
	}
	const (
		samples = "samples.sh -d ."
		stress  = "stress.sh -n 1 -o ."
	)
	tests := []struct {
		script string
		lines  int
		want   string
	}{
		{samples, 61, frames(1, 61)},
		{samples, 62, frames(1, 30) + "...\n" + frames(33, 62)},
		{stress, 61, frames(1, 61)},
		{stress, 62, frames(1, 30) + "[2 more]\n" + frames(33, 62)},
	}
	for _, test := range tests {
		t.Run(fmt.Sprintf("%s/%d lines", test.script, test.lines), func(t *testing.T) {
			w := newWorkspace(t, map[string]string{
				"a.in":  "",
				"a.out": "",
				"trace": frames(1, test.lines),
				"crash": "#!/bin/sh\ncat trace >&2\nexit 1\n",
			})
			got := w.shell(`"$ROOT"/scripts/` + test.script + " -t 60 liga -- ./crash")
			excerpt := regexp.QuoteMeta("standard error:\n" + test.want)
			checkReport(t, got, 1, strings.ReplaceAll(excerpt, "\n", `\n +`))
		})
	}
}
