package tests

import (
	"regexp"
	"strings"
	"testing"

	"contest/tests/internal/problem"
	"contest/tests/internal/testkit"
)

// corrupt replaces a few short stretches of the input, and may cut its end off.
func corrupt(d problem.Dice, input string) string {
	for n := d.Between(1, 3); n > 0; n-- {
		from := d.Intn(len(input) + 1)
		to := min(from+problem.Pick(d, 0, 1, 1, 2, 20), len(input))
		junk := problem.Pick(d, "", " ", "\n", "\r", "+", "?", ".", "-", "0", "7", "J9", "\x00", "\x1a", "\xff\xfe",
			"\xc2", "\u0391", "9223372036854775807", string([]byte{byte(d.Intn(256))}))
		input = input[:from] + junk + input[to:]
	}
	if d.Intn(10) == 0 {
		return input[:d.Intn(len(input)+1)]
	}
	return input
}

func TestCorruptedInput(t *testing.T) {
	t.Parallel()
	for _, p := range withReader(t) {
		p := p
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			warnings := `^(` + p.Name + `: line \d+: warning: .+\n)*`
			stderrByStatus := map[int]*regexp.Regexp{
				0: regexp.MustCompile(warnings + `$`),
				1: regexp.MustCompile(warnings + p.Name + `: line \d+: .+ \(want .+\)\n$`),
			}
			seen := map[int]bool{}
			for i := 0; i < testkit.Effort(600); i++ {
				d := problem.NewDice(int64(i), 1)
				input := corrupt(d, problem.Pick(d, forms...).of(problem.Pick(d, p.Shapes...).Make(d)))
				got := runSolution(t, p.Name, input)
				seen[got.Status] = true
				stderr, ok := stderrByStatus[got.Status]
				if !ok || !stderr.MatchString(got.Stderr) {
					t.Fatalf("neither an answer nor a refusal: %+v\ninput: %q", got, input)
				}
				// Only Liga streams, and then only whole rows.
				if got.Status == 1 && got.Stdout != "" && !(p.Name == "liga" && strings.HasSuffix(got.Stdout, "\n")) {
					t.Fatalf("a refusal printed %q\ninput: %q", got.Stdout, input)
				}
			}
			testkit.Equal(t, map[int]bool{0: true, 1: true}, seen)
		})
	}
}
