package cli

import (
	"fmt"
	"syscall"
	"time"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// Fault says in one line why a trial under the given time limit failed.
func Fault(p problem.Problem, trial judge.Trial, limit time.Duration) string {
	switch {
	case trial.Verdict == judge.WrongAnswer:
		return p.Explanation(trial.Failure())
	case trial.Verdict == judge.TimeLimit:
		return fmt.Sprintf("still running after %g s", limit.Seconds())
	case trial.Verdict == judge.OutputLimit:
		return "over 8 MiB more output than expected"
	case 128 < trial.Status && trial.Status < 160:
		return fmt.Sprintf("exit status %d (%v)", trial.Status, syscall.Signal(trial.Status-128))
	}
	return fmt.Sprintf("exit status %d", trial.Status)
}
