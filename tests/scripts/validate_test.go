package scripts

import (
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

func TestValidate(t *testing.T) {
	t.Parallel()
	crossSample, _ := testkit.Sample(t, "cross")
	w := newWorkspace(t, map[string]string{
		"good.in":   testkit.SheetOf("1001 6666"),
		"-a b.in":   testkit.Sheet(),
		"large.in":  testkit.SheetOf("0 0 0 0 0 0 0 0 0 0 7000"),
		"sample.in": crossSample,
	})
	const (
		good  = "good.in: legal\n"
		large = `large.in: line 2: cell B2: "7000" is not an integer from 0 to 1000, or to 6666 as in the contest's own tests` + "\n"
	)
	tests := []struct {
		args []string
		want testkit.Outcome
	}{
		{[]string{"spreadsheet/", "good.in", "--", "-a b.in"}, testkit.Answer(good + "-a b.in: legal\n")},
		{[]string{"spreadsheet", "large.in", "good.in"}, testkit.Outcome{Stdout: large + good, Status: 1}},
		{[]string{"cross", "sample.in"}, testkit.Outcome{Stdout: "sample.in: line 6: a trailing space (want none)\n", Status: 1}},
		{
			[]string{"spreadsheet", "gone.in", "large.in"},
			testkit.Outcome{Stdout: large, Stderr: "validate.sh: open gone.in: no such file or directory\n", Status: 2},
		},
	}
	for _, test := range tests {
		t.Run(strings.Join(test.args, " "), func(t *testing.T) {
			w.t = t
			testkit.Equal(t, test.want, w.run("validate.sh", test.args...))
		})
	}
}

func TestValidateRefusesMisuse(t *testing.T) {
	t.Parallel()
	checkMisuses(t, "validate.sh", nil, []misuse{
		{[]string{"cross"}, "give a PROBLEM and at least one FILE (-h prints the usage)"},
		{[]string{"cross", "."}, "read .: is a directory"},
		{[]string{"cross", "/dev/zero"}, "/dev/zero is over the limit of 16 MiB"},
	})
}
