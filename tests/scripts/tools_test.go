package scripts

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// neededTools are the system's programs that samples.sh runs.
const neededTools = "awk cat cmp cut dd diff mkdir mkfifo rm sed sleep sort tail tr wc"

// TestSamplesIgnoresTheStatusOfDiff wraps diff, as people do to colour or page it.
func TestSamplesIgnoresTheStatusOfDiff(t *testing.T) {
	t.Parallel()
	const (
		samples  = `PATH=$PWD/bin:$PATH "$ROOT"/scripts/samples.sh -t 60 -d 'my cases' cross -- `
		realDiff = realTool + `diff "$@"`
	)
	tests := []struct{ name, script string }{
		{"it ends in a pipe", realDiff + " | cat"},
		{"it always fails", realDiff + "; exit 2"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w := newWorkspace(t, oneCase)
			w.write("bin/diff", testkit.Lines("#!/bin/sh", test.script))
			checkReport(t, w.shell(samples+"echo nonsense"), 1, `^WA (?s).*\+nonsense\n.*\n0 of 1 passed`)
			checkReport(t, w.shell(samples+`printf '1  2\n3'`), 0, `^AC .*whitespace differs\n1 of 1 passed`)
		})
	}
}

// macExec makes bash act as bash 3.2 does on a foreign binary, here ./foreign.
const macExec = `
exec() {
	[[ ${2-} == ./foreign ]] || builtin exec "$@"
	echo "${BASH_SOURCE[1]}: line 1: $2: cannot execute binary file" >&2
	exit 1
}`

// macDiff ends a line at a CR, as Apple's diff does.
const macDiff = `#!/bin/sh
tr '\r' '\n' <"$3" >left
tr '\r' '\n' <"$4" >right
` + realTool + `diff "$1" "$2" left right
`

func TestSamplesWithTheToolsOfMacOS(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{
		"functions": macExec,
		"bin/diff":  macDiff,
		"foreign":   "#!/bin/sh\n",
		"a.in":      "1\x002\n",
		"a.out":     "1\n2\n",
	})
	const samples = `BASH_ENV=./functions PATH=$PWD/bin:$PATH "$ROOT"/scripts/samples.sh -t 60 -d . liga -- `
	checkReport(t, w.shell(samples+"cat"), 1, `^WA (?s).*\+1\^@2\n`)
	testkit.Equal(t, "1\n2\n", testkit.ReadFile(t, w.dir, "left")) // macDiff has run
	refusal := testkit.Outcome{Stderr: "samples.sh: cannot run ./foreign: cannot execute binary file\n", Status: 2}
	testkit.Equal(t, refusal, w.shell(samples+"./foreign"))
}

// TestSamplesNamesAMissingTool takes each tool in turn out of a PATH that is just enough.
func TestSamplesNamesAMissingTool(t *testing.T) {
	t.Parallel()
	const (
		samples = `PATH=$PWD/bin "$ROOT"/scripts/samples.sh `
		args    = "-t 60 -d 'my cases' cross -- tr 3 4"
	)
	w := newWorkspace(t, oneCase)
	usage := w.run("samples.sh", "-h")
	link := `mkdir bin; for tool in bash readlink ` + neededTools + `; do ln -s "$(command -v $tool)" bin; done; `
	checkReport(t, w.shell(link+samples+args), 1, `^WA (?s).*\+4\n.*0 of 1 passed`)
	for _, tool := range strings.Fields(neededTools) {
		t.Run(tool, func(t *testing.T) {
			w.t = t
			w.shell("mv bin/" + tool + " .")
			message := "samples.sh: cannot judge without " + tool + ", which is not found in PATH\n"
			testkit.Equal(t, testkit.Outcome{Stderr: message, Status: 2}, w.shell(samples+args))
			testkit.Equal(t, usage, w.shell(samples+"-h"))
			w.write("bin/"+tool, "not executable")
			testkit.Equal(t, testkit.Outcome{Stderr: message, Status: 2}, w.shell(samples+args))
			w.shell("mv " + tool + " bin")
		})
	}
}

// userFunctions returns bash code that exports a function for every tool, and for some
// names that the scripts define too. Each function adds its name to the file "called".
func userFunctions() string {
	code := "set -a; : >called\n"
	for _, name := range strings.Fields(neededTools + " die finish launch seconds supervise") {
		code += fmt.Sprintf("%s() { echo %[1]s >>called; command %[1]s \"$@\"; }\n", name)
	}
	return code
}

// TestScriptsLeaveExportedFunctionsToTheProgram adds the function mine, a right Liga
// program that lists the functions that it has. Its needless backslash must arrive too.
func TestScriptsLeaveExportedFunctionsToTheProgram(t *testing.T) {
	t.Parallel()
	functions := userFunctions() + testkit.Lines(`mine() { declare -f >listed; "$BUILT"/\liga; }`)
	for _, script := range []string{"samples.sh -d .", "stress.sh -i a.in -o ."} {
		t.Run(script, func(t *testing.T) {
			w := newWorkspace(t, map[string]string{"a.in": testkit.League("3 1 1 ? ?"), "a.out": "3 1 1 1 4\n"})
			testkit.Equal(t, testkit.Answer("3 1 1 1 4\n"), w.bash(functions+"bash -c mine <a.in"))
			alone := testkit.ReadFile(t, w.dir, "listed")
			checkReport(t, w.bash(functions+`"$ROOT"/scripts/`+script+" -t 60 liga -- bash -c mine"), 0, " passed")
			testkit.Equal(t, alone, testkit.ReadFile(t, w.dir, "listed"))
			testkit.Equal(t, "", testkit.ReadFile(t, w.dir, "called"))
		})
	}
}

// TestStressCleansUpIfItsCommandCannotStart has a compiler that builds for another
// system. The start fails when the user's functions are already back.
func TestStressCleansUpIfItsCommandCannotStart(t *testing.T) {
	t.Parallel()
	compiler := testkit.Lines(
		"#!/bin/sh",
		`until [ "$1" = -o ]; do shift; done`,
		`printf '\177ELF\0' >"$2"`,
		`chmod +x "$2"`,
	)
	w := newWorkspace(t, map[string]string{"bin/go": compiler})
	got := w.bash(userFunctions() + `PATH=$PWD/bin:$PATH "$ROOT"/scripts/stress.sh liga`)
	if got.Status != 2 || !strings.Contains(got.Stderr, "cannot execute binary file") {
		t.Errorf("got %+v, want status 2 and bash's message", got)
	}
	testkit.Equal(t, "", testkit.ReadFile(t, w.dir, "called"))
}

// TestSamplesWithABrokenTool puts in a script for each tool in turn. Status 127 is
// that of a program that cannot start. The inputs are programs for sh. The first
// prints a stray space, so that even its verdict needs the tokens.
func TestSamplesWithABrokenTool(t *testing.T) {
	t.Parallel()
	const (
		cannotStart = "exit 127"
		noOrder     = "cannot judge, since awk, sort or cut failed"
		noTimer     = "cannot keep a time limit, since sleep fails on a fraction of a second"
		noRoom      = "cannot write in "
	)
	files := map[string]string{
		"a.in":  "printf %0200000d 0 >&2 && echo ' 1'", // more than a pipe holds
		"a.out": "1\n",
		"b.in":  "echo 1",
		"b.out": "1\n",
		"c.in":  "echo 2",
		"c.out": "1\n",
	}
	tests := []struct {
		tool, script string
		refusal      string // its start, or nothing if the verdicts are the usual ones
	}{
		{"awk", cannotStart, noOrder},
		{"cat", cannotStart, noRoom},
		{"cmp", cannotStart, "cannot judge, since cmp failed"},
		{"cmp", "exit 2", "cannot judge, since cmp failed"},
		{"cut", cannotStart, noOrder},
		{"dd", cannotStart, ""},
		{"diff", cannotStart, ""},
		{"mkdir", cannotStart, "cannot make a temporary directory"},
		{"mkfifo", cannotStart, noRoom},
		{"rm", `[ "$1" = -rf ] || exit 127; ` + realTool + `rm "$@"`, "cannot judge, since rm failed"}, // it still cleans up
		{"sed", cannotStart, "cannot judge, since sed failed"},
		{"sleep", cannotStart, noTimer},
		{"sleep", `case $1 in *.*) exit 1 ;; esac; ` + realTool + `sleep "$1"`, noTimer},
		{"sort", cannotStart, noOrder},
		{"sort", realTool + `sort "$@" | sed 1d; exit 2`, noOrder},
		{"tail", cannotStart, ""},
		{"tr", cannotStart, noRoom},
		{"tr", `[ "$1" != -s ] || exit 1; ` + realTool + `tr "$@"`, noRoom},
		{"wc", cannotStart, "cannot judge, since wc failed"},
	}
	verdict := regexp.MustCompile(`(?m)^[A-Z]+\b`)
	for _, test := range tests {
		t.Run(test.tool, func(t *testing.T) {
			w := newWorkspace(t, files)
			w.write("bin/"+test.tool, testkit.Lines("#!/bin/sh", test.script))
			got := w.shell(`PATH=$PWD/bin:$PATH "$ROOT"/scripts/samples.sh -t 60 -d . liga -- sh`)
			if test.refusal == "" {
				testkit.Equal(t, []string{"AC", "AC", "WA"}, verdict.FindAllString(got.Stdout, -1))
				testkit.Equal(t, 1, got.Status)
			} else if got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, "samples.sh: "+test.refusal) {
				t.Errorf("got %+v, want status 2, no verdict and %q", got, test.refusal)
			}
		})
	}
}

// TestSamplesWithABrokenCmpAndTwoAnswers has a program that crashes, so cmp is first
// needed for the two answers. Its failure must not read as a difference between them.
func TestSamplesWithABrokenCmpAndTwoAnswers(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"a.in": "", "a.out": "1\n", "a.ans": "1\n", "bin/cmp": "#!/bin/sh\nexit 127\n"})
	got := w.shell(`PATH=$PWD/bin:$PATH "$ROOT"/scripts/samples.sh -t 60 -d . liga -- false`)
	testkit.Equal(t, "samples.sh: cannot judge, since cmp failed\n", got.Stderr)
	testkit.Equal(t, 2, got.Status)
}
