package main

import (
	"strings"
	"testing"

	"contest/tests/internal/problems/liga"
	"contest/tests/internal/problems/spreadsheet"
)

// running returns the settings for one case of a command, without -j and with it.
func running(command string) (plain, strict settings) {
	plain = settings{cases: 1, command: strings.Fields(command)}
	strict = plain
	strict.strict = true
	return plain, strict
}

func TestWhoseMemoryCounts(t *testing.T) {
	const (
		figures = `  at worst, alone: .*, 40.0 MB; the judge allows 0.6 s and 32 MB\n`
		note    = `  the memory over 32 MB does not count: the judge limits only Java's heap, as -Xmx32m does here\n`
		hint    = `  hint:   the judge limits only Java's heap, so drop any other -Xmx and give java -Xss128m -Xmx32m -XX:\+UseSerialGC\n`
		warning = `  warning: 40.0 MB of memory is over the limit of 32 MB, on .*\n`
		mle     = `  MLE: 40.0 MB of memory is over the limit of 32 MB\n`
	)
	tests := []struct {
		command       string
		plain, strict string // patterns
	}{
		{"java -Xss128m -Xmx32m Main", figures + note + "$", figures + note + "$"},
		{"java -Xmx32M Main", figures + note + "$", figures + note + "$"},
		{"env java -Xmx32m Main", figures + note + "$", figures + note + "$"},
		{"java Main", figures + warning + hint + "$", mle + hint + "  saved: "},
		{"jdk/bin/java -Xmx1g Main", figures + warning + hint + "$", mle + hint + "  saved: "},
		{"java -Xmx256m Main", figures + warning + hint + "$", mle + hint + "  saved: "},
		{"java -Xms32m Main", figures + warning + hint + "$", mle + hint + "  saved: "},
		{"./not-java", figures + warning + "$", mle + "  saved: "},
	}
	for _, test := range tests {
		t.Run(test.command, func(t *testing.T) {
			plain, strict := running(test.command)
			checkRun(t, scripted(t, liga.Problem, plain, taking(40)), test.plain)
			checkRun(t, scripted(t, liga.Problem, strict, taking(40)), test.strict)
		})
	}
}

func TestTheHeapLimitIsTheProblemsOwn(t *testing.T) {
	tests := []struct{ command, want string }{
		{"java -Xmx256m Main", `  the memory over 256 MB does not count: .* -Xmx256m does here\n$`},
		{"java -Xmx32m Main", `  MLE: .*\n  hint: .* give java -Xss128m -Xmx256m -XX:\+UseSerialGC\n`},
	}
	for _, test := range tests {
		_, strict := running(test.command)
		checkRun(t, scripted(t, spreadsheet.Problem, strict, taking(300)), test.want)
	}
}

func TestJavaIsOtherwiseJudgedAsUsual(t *testing.T) {
	_, limited := running("java -Xmx32m Main")
	unlimited, _ := running("java Main")
	outOfMemory := func(c *call) {
		c.Status = 1
		c.Stderr = "java.lang.OutOfMemoryError\n"
	}
	noisy := func(c *call) { c.Used.StderrBytes = 1<<20 + 1 }
	checkScenarios(t, []scenario{
		{"no note at the limit", limited, taking(32), `32.0 MB; the judge allows .*\n$`, ""},
		{"a full heap", limited, outOfMemory, `  RE: exit status 1\n  standard error:\n    java.lang.OutOfMemoryError\n  saved: `, smallestInput},
		{"the other limits hold", limited, noisy, `  OLE: 1048577 bytes`, smallestInput},
		{"no hint under another warning", unlimited, noisy, `  warning: 1048577 bytes .*\n$`, ""},
		{"no hint under another verdict", unlimited, outOfMemory, `  RE: exit status 1\n  standard error:\n`, smallestInput},
	})
}

func TestOurOwnSolutionGetsNoHint(t *testing.T) {
	tester := scripted(t, liga.Problem, settings{cases: 1}, taking(40))
	tester.command = nil
	checkRun(t, tester, `  warning: 40.0 MB of memory .*\n$`)
}
