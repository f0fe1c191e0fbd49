package tool

import (
	"fmt"
	"syscall"
	"time"

	"contest/tests/internal/problem"
	"contest/tests/internal/program"
)

// Fault says in one line why a trial under the given time limit failed.
func Fault(p problem.Problem, trial program.Trial, limit time.Duration) string {
	switch {
	case trial.Verdict == program.WrongAnswer:
		return p.Explain(trial.Input, program.Tokens(trial.Stdout), program.Tokens(trial.Answer))
	case trial.Verdict == program.TimeLimit:
		return fmt.Sprintf("still running after %g s", limit.Seconds())
	case trial.Verdict == program.OutputLimit:
		return "over 8 MiB more output than expected"
	case 128 < trial.Status && trial.Status < 160:
		return fmt.Sprintf("exit status %d (%v)", trial.Status, syscall.Signal(trial.Status-128))
	}
	return fmt.Sprintf("exit status %d", trial.Status)
}
