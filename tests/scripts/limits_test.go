package scripts

import (
	"testing"

	"contest/tests/internal/testkit"
)

// onHeavy runs a command on tables of 1000 teams, and then solves the table.
func onHeavy(command string) string {
	return `read teams; [ $teams != 1000 ] || { ` + command + `; }; { echo $teams; cat; } | "$SOLVE"`
}

func TestStressHoldsAProgramToTheJudgesLimits(t *testing.T) {
	testkit.NeedLinux(t)
	testkit.Slow(t)
	t.Parallel()
	const hungry = "dd if=/dev/zero of=/dev/null bs=40000k count=1 2>/dev/null"
	tests := []struct{ name, script, warning, fault string }{
		{
			"time", onHeavy("sleep 0.65"),
			`\S+ s of wall time is over the limit of 0.6 s`, `TLE: still running after 0.6 s(?s).*samples.sh.? -t 0.6 `,
		},
		{
			"memory", hungry + `; "$SOLVE"`,
			`4\d\.\d MB of memory is over the limit of 32 MB`, `\n    0 0 0 0 0\n  MLE: 4\d\.\d MB of memory(?s).*stress.sh.? -j -s 1 `,
		},
		{
			"standard error", `head -c 1048577 /dev/zero >&2; "$SOLVE"`,
			"1048577 bytes of standard error is over the limit of 1 MiB", "OLE: 1048577 bytes of standard error",
		},
	}
	for _, test := range tests {
		test := test
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			w := newLigaWorkspace(t, test.script)
			checkReport(t, w.stress("-n 2"), 0, `; the judge allows 0.6 s and 32 MB .*\n  warning: `+test.warning+", on a heavy input")
			testkit.Equal(t, 0, len(w.savedInputs()))
			checkReport(t, w.stress("-n 2 -j"), 1, test.fault)
			w.savedCase()
		})
	}
}

func TestStressAfterAPass(t *testing.T) {
	testkit.NeedLinux(t)
	t.Parallel()
	const figures = `  at worst, alone: \S+ s wall, \S+ s CPU, \S+ MB; the judge allows 0.6 s and 32 MB \(not confirmed\)\n`
	tests := []struct {
		name, script, options string
		status                int
		want                  string
	}{
		{"within the limits", `"$SOLVE"`, "-j -n 3", 0, "cases/s\n" + figures + "$"},
		{"one stall on a heavy input", onHeavy("mkdir stalled 2>/dev/null && sleep 1"), "-n 3", 0, "cases/s\n" + figures + "$"},
		{"wrong on a heavy input", onHeavy("exit 3"), "-n 3", 1, `\nliga: RE on a heavy input \(shape thousand-teams\)\n`},
		{
			"hungry on a light input", `read teams; [ $teams != 31 ] || dd if=/dev/zero of=/dev/null bs=90000k count=1 2>/dev/null
			{ echo $teams; cat; } | "$SOLVE"`,
			"-n 12", 0, `warning: \S+ MB of memory is over the limit of 32 MB, on case 12 \(shape every-pattern\)`,
		},
		{
			"sanitizer among debug output", "echo debug >&2; " + onHeavy("echo 'a.c:3: runtime error: index 1000' >&2"), "-n 14", 0,
			figures + `  standard error, from case 13 \(shape thousand-teams\):\n    debug\n    a.c:3: runtime error: index 1000\n$`,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			checkReport(t, newLigaWorkspace(t, test.script).stress(test.options), test.status, test.want)
		})
	}
}
