package scripts

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problems"
	"contest/tests/internal/testkit"
)

// defaultSet returns the cases that generate.sh writes with no options, in order.
func defaultSet(t *testing.T, problem string) (set []testkit.Case) {
	w := newWorkspace(t, nil)
	got := w.run("generate.sh", "-o", "new/set", problem)
	files := w.files("new/set")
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

func TestDefaultSet(t *testing.T) {
	t.Parallel()
	plainName := regexp.MustCompile(`^\d\d-([a-z0-9-]+)$`)
	for _, p := range problems.All {
		t.Run(p.Name, func(t *testing.T) {
			set := defaultSet(t, p.Name)
			testkit.Equal(t, set, defaultSet(t, p.Name))
			shapes := map[string]bool{}
			inputs := map[string]bool{}
			for i, c := range set {
				match := plainName.FindStringSubmatch(c.Name)
				if match == nil || i > 0 && len(c.Input) < len(set[i-1].Input) {
					t.Fatalf("%s has no plain name, or is smaller than the case before it", c.Name)
				}
				shapes[match[1]] = true
				inputs[c.Input] = true
				testkit.Equal(t, testkit.Answer(c.Answer), testkit.Run(t, c.Input, testkit.Built(t, p.Name)))
			}
			testkit.Equal(t, len(p.Shapes), len(shapes))
			testkit.Equal(t, len(set), len(inputs))
			if len(set) > 50 {
				t.Errorf("%d cases, want at most 50", len(set))
			}
		})
	}
}

func TestDefaultSetFailsEveryPlantedMistake(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	sets := map[string][]testkit.Case{}
	for _, p := range problems.All {
		sets[p.Name] = defaultSet(t, p.Name)
	}
	check := func(problem, mistake string, limit time.Duration) {
		command := []string{testkit.Built(t, "tests/internal/planted"), problem, mistake}
		fails := func(c testkit.Case) bool {
			trial, err := judge.Try(context.Background(), command, c.Input, c.Answer, judge.Usage{Wall: limit})
			testkit.Must(t, err)
			return trial.Verdict != judge.Accepted
		}
		if !slices.ContainsFunc(sets[problem], fails) {
			t.Errorf("%s passes the set for %s", mistake, problem)
		}
	}
	for _, planted := range plantedMistakes {
		check(planted.problem, planted.mistake, testkit.HangLimit)
	}
	check("liga", "hangs-on-298", 3*time.Second)
}

func TestGenerateFollowsItsOptions(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, nil)
	testkit.Equal(t, testkit.Answer("liga: 120 case(s) in a\n"), w.run("generate.sh", "-n", "120", "-o", "a", "liga"))
	testkit.Equal(t, testkit.Answer("liga: 120 case(s) in b\n"), w.run("generate.sh", "-n", "120", "-s", "2", "-o", "b", "liga"))
	testkit.Equal(t, 240, len(w.files("a")))
	testkit.Equal(t, false, maps.Equal(w.files("a"), w.files("b")))
	testkit.Equal(t, 0, w.shell(`"$ROOT"/scripts/validate.sh liga a/001-*.in a/120-*.in b/*.in`).Status)
}

func TestGenerateChangesNoFile(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"again/notes": "mine", "taken/03-row-repeat.out": "mine"})
	for round := 0; round < 2; round++ {
		testkit.Equal(t, 0, w.run("generate.sh", "-n", "3", "-o", "again", "cross").Status)
		testkit.Equal(t, 7, len(w.files("again")))
	}
	refusal := testkit.Outcome{Stderr: "generate.sh: taken/03-row-repeat.out would change, so nothing was written\n", Status: 2}
	testkit.Equal(t, refusal, w.run("generate.sh", "-n", "3", "-o", "taken", "cross"))
	testkit.Equal(t, map[string]string{"03-row-repeat.out": "mine"}, w.files("taken"))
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
