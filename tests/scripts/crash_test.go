package scripts

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// TestACrashShowsBothEndsOfItsTrace has a plain text in place of a C++ trace, whose
// 16th line can be the first that names the user's file.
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
		{samples, 41, frames(1, 41)},
		{samples, 42, frames(1, 20) + "...\n" + frames(23, 42)},
		{stress, 41, frames(1, 41)},
		{stress, 42, frames(1, 20) + "[2 more]\n" + frames(23, 42)},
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
