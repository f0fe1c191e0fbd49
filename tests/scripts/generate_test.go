package scripts

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"contest/tests/internal/mistakes"
	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// defaultSet returns the cases that generate.sh writes with no options, in order.
func defaultSet(t *testing.T, problem string) (set []testkit.Case) {
	w := newWorkspace(t, nil)
	got := w.run("generate.sh", "-o", "new/set", problem)
	files := testkit.ReadFiles(t, w.dir, "new/set")
	for file, input := range files {
		if name, isInput := strings.CutSuffix(file, ".in"); isInput {
			set = append(set, testkit.Case{Name: name, Input: input, Answer: files[name+".out"]})
		}
	}
	slices.SortFunc(set, func(a, b testkit.Case) int { return strings.Compare(a.Name, b.Name) })
	testkit.Equal(t, testkit.Answer(fmt.Sprintf("%s: %d case(s) in new/set\n", problem, len(set))), got)
	testkit.Equal(t, 2*len(set), len(files))
	return set
}

// releasedSets pins the default sets, which users rely on. Each hash covers every
// case's name, a line end, its input and its answer, in order.
var releasedSets = map[string]string{
	"cross":       "3fe8bcaf1af10215a709918ff8d21b1c064e0bf377cf6f7d72799f3dbdbc5839",
	"liga":        "8d5f6b438b3523abee86464dea122bcf65c401ecc8aca06062f07ec010d3ff62",
	"spreadsheet": "6b33fcd786b18e9607e3076e814375885a9a8f8a84914a69201c22a9c6a8bfdc",
}

func TestDefaultSet(t *testing.T) {
	t.Parallel()
	plainName := regexp.MustCompile(`^\d\d-([a-zA-Z0-9-]+)$`)
	for _, p := range problems.All {
		t.Run(p.Name, func(t *testing.T) {
			set := defaultSet(t, p.Name)
			hash := sha256.New()
			shapes := map[string]bool{}
			inputs := map[string]bool{}
			for i, c := range set {
				match := plainName.FindStringSubmatch(c.Name)
				if match == nil || i > 0 && len(c.Input) < len(set[i-1].Input) {
					t.Fatalf("%s has no plain name, or is smaller than the case before it", c.Name)
				}
				shapes[match[1]] = true
				inputs[c.Input] = true
				io.WriteString(hash, c.Name+"\n"+c.Input+c.Answer)
				testkit.Equal(t, testkit.Answer(c.Answer), testkit.Run(t, c.Input, testkit.Built(t, p.Name)))
			}
			if want, isReleased := releasedSets[p.Name]; isReleased {
				testkit.Equal(t, want, hex.EncodeToString(hash.Sum(nil)))
			} else {
				testkit.Equal(t, set, defaultSet(t, p.Name))
			}
			testkit.Equal(t, len(p.Shapes), len(shapes))
			testkit.Equal(t, len(set), len(inputs))
			if len(set) > 50 {
				t.Errorf("%d cases, want at most 50", len(set))
			}
			for _, m := range mistakes.All {
				fails := func(c testkit.Case) bool {
					output, err := mistakes.Solve(m.Problem, m.Name, c.Input)
					return err != nil || output != c.Answer
				}
				needsATrap := m.Name == "budget-of-100"
				if m.Problem == p.Name && !needsATrap && !slices.ContainsFunc(set, fails) {
					t.Errorf("%s passes the set", m.Name)
				}
			}
		})
	}
}

func TestGenerateFollowsItsOptions(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, nil)
	testkit.Equal(t, testkit.Answer("liga: 120 case(s) in a\n"), w.run("generate.sh", "-n", "120", "-o", "a", "liga"))
	testkit.Equal(t, testkit.Answer("liga: 120 case(s) in b\n"), w.run("generate.sh", "-n", "120", "-s", "2", "-o", "b", "liga"))
	testkit.Equal(t, 240, len(testkit.ReadFiles(t, w.dir, "a")))
	testkit.Equal(t, false, maps.Equal(testkit.ReadFiles(t, w.dir, "a"), testkit.ReadFiles(t, w.dir, "b")))
	testkit.Equal(t, 0, w.shell(`"$ROOT"/scripts/validate.sh liga a/001-*.in a/120-*.in b/*.in`).Status)
}

func TestGenerateCountsTheOtherCases(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, nil)
	for _, name := range strings.Fields("a.in a.out b.in b.ans c.in.1 c.out.1 a.in.1 a.in~ lone.out .d.in .d.out") {
		w.write(name, "")
	}
	want := "liga: 2 case(s) in .\nnote: 3 other case(s) are there too, and samples.sh will judge them all\n"
	testkit.Equal(t, testkit.Answer(want), w.run("generate.sh", "-n", "2", "-o", ".", "liga"))
}

func TestGenerateChangesNoFile(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"again/notes": "mine", "taken/03-row-repeat.out": "mine"})
	for round := 0; round < 2; round++ {
		testkit.Equal(t, 0, w.run("generate.sh", "-n", "3", "-o", "again", "cross").Status)
		testkit.Equal(t, 7, len(testkit.ReadFiles(t, w.dir, "again")))
	}
	refusal := testkit.Outcome{Stderr: "generate.sh: taken/03-row-repeat.out would change, so nothing was written\n", Status: 2}
	testkit.Equal(t, refusal, w.run("generate.sh", "-n", "3", "-o", "taken", "cross"))
	testkit.Equal(t, map[string]string{"03-row-repeat.out": "mine"}, testkit.ReadFiles(t, w.dir, "taken"))
}

func TestGenerateRefusesMisuse(t *testing.T) {
	t.Parallel()
	checkMisuses(t, "generate.sh", map[string]string{"file": ""}, []misuse{
		{[]string{"cross"}, "give a folder to write to, with -o DIR"},
		{[]string{"-o", "dir"}, "give exactly one PROBLEM (-h prints the usage)"},
		{[]string{"-o", "dir", "cross", "liga"}, "give exactly one PROBLEM (-h prints the usage)"},
		{[]string{"-o", "file/dir", "cross"}, "-o: file/dir is not a directory"},
	})
}
