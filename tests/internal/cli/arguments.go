package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
	"contest/tests/internal/problems"
)

// parse reads [OPTION [VALUE]]... [OPERAND...] [-- WORD...] as samples.sh does.
func (j *Job) parse(args []string, options Options) error {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			j.AfterDashes = args
			return nil
		case options[arg].on != nil:
			*options[arg].on = true
		case options[arg].set != nil:
			if len(args) == 0 || args[0] == "" {
				return fmt.Errorf("%s needs a value", arg)
			}
			if err := options[arg].set(args[0]); err != nil {
				return fmt.Errorf("%s: %w", arg, err)
			}
			args = args[1:]
		case strings.HasPrefix(arg, "-"):
			return fmt.Errorf("unknown option %s (-h prints the usage)", arg)
		default:
			j.Operands = append(j.Operands, arg)
		}
	}
	return nil
}

// Words returns the operands, for a tool in which -- only ends the options.
func (j Job) Words() []string {
	return append(slices.Clone(j.Operands), j.AfterDashes...)
}

// Targets reads the job's words as [PROBLEM...] [-- COMMAND...]. No PROBLEM
// means all of them. The command is nil if there is none.
func (j Job) Targets(ctx context.Context) (chosen []problem.Problem, command []string, err error) {
	var files []string // such as ./cross, which may be a program that lacks its --
	for _, operand := range j.Operands {
		p, err := j.Problem(operand)
		if err != nil && chosen != nil && j.AfterDashes == nil {
			return nil, nil, fmt.Errorf("%w; a program goes after --", err)
		}
		if err != nil {
			return nil, nil, err
		}
		chosen = append(chosen, p)
		if operand != p.Name && isRegularFile(operand) {
			files = append(files, operand)
		}
	}
	switch {
	case j.AfterDashes == nil && files != nil:
		return nil, nil, fmt.Errorf("%s is a file, not a PROBLEM (a program goes after --)", files[0])
	case j.AfterDashes == nil && chosen == nil:
		return problems.All, nil, nil
	case j.AfterDashes == nil:
		return chosen, nil, nil
	case len(j.AfterDashes) == 0:
		return nil, nil, errors.New("no COMMAND after --")
	case len(chosen) != 1:
		return nil, nil, errors.New("COMMAND needs exactly one PROBLEM")
	}
	return chosen, j.AfterDashes, j.checkStartable(ctx, j.AfterDashes[0])
}

// checkStartable asks the same script as samples.sh does, so that they agree.
func (j Job) checkStartable(ctx context.Context, program string) error {
	script := filepath.Join(j.Root, "scripts", "lib", "startable.sh")
	result, err := judge.RunHelper(ctx, "bash", script, program)
	if err == nil && result.Status != 0 {
		return fmt.Errorf("cannot run %s: %s", program, strings.TrimSpace(result.Stdout+result.Stderr))
	}
	return err
}

// Problem finds a problem by its name, or by a path to its directory.
func (j Job) Problem(operand string) (problem.Problem, error) {
	var names []string
	for _, p := range problems.All {
		if filepath.Clean(operand) == p.Name || sameFile(operand, filepath.Join(j.Root, p.Name)) {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return problem.Problem{}, fmt.Errorf("unknown problem %q (want one of: %s)", operand, strings.Join(names, " "))
}

func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// sameFile reports whether two paths lead to one file that exists.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
