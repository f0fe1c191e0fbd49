package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"contest/tests/internal/problems"
)

// Options map a flag, such as "-n", to the function that takes its value.
type Options map[string]func(value string) error

// parse reads [OPTION VALUE]... [PROBLEM...] [-- COMMAND...] as samples.sh does.
func (j *Job) parse(args []string, options Options) error {
	for ; len(args) > 0 && j.Command == nil; args = args[1:] {
		switch arg, set := args[0], options[args[0]]; {
		case arg == "--":
			if j.Command = args[1:]; len(j.Command) == 0 {
				return errors.New("no COMMAND after --")
			}
		case set != nil:
			if args = args[1:]; len(args) == 0 || args[0] == "" {
				return fmt.Errorf("%s needs a value", arg)
			}
			if err := set(args[0]); err != nil {
				return fmt.Errorf("%s: %w", arg, err)
			}
		case strings.HasPrefix(arg, "-"):
			return fmt.Errorf("unknown option %s (-h prints the usage)", arg)
		default:
			if err := j.addProblem(arg); err != nil {
				return err
			}
		}
	}
	if j.Command != nil {
		if len(j.Problems) != 1 {
			return errors.New("COMMAND needs exactly one PROBLEM")
		}
		if _, err := exec.LookPath(j.Command[0]); err != nil {
			return fmt.Errorf("cannot run %s: not found, or not executable", j.Command[0])
		}
	}
	if j.Problems == nil {
		j.Problems = problems.All
	}
	return nil
}

// addProblem takes a problem's name, or a path to its directory.
func (j *Job) addProblem(arg string) error {
	var names []string
	for _, p := range problems.All {
		if filepath.Clean(arg) == p.Name || sameFile(arg, filepath.Join(j.Root, p.Name)) {
			j.Problems = append(j.Problems, p)
			return nil
		}
		names = append(names, p.Name)
	}
	return fmt.Errorf("unknown problem %q (want one of: %s)", arg, strings.Join(names, " "))
}

// sameFile reports whether two paths lead to one file that exists.
func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
