// Package cli is the frame of the commands that the scripts launch: their
// arguments, signals, temporary files and exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"contest/tests/internal/judge"
)

// A Job is what the user asked of a tool.
type Job struct {
	Root        string   // the repository
	Operands    []string // the words that are not options
	AfterDashes []string // the words after --, or nil if there is no --
	work        string
}

// Build compiles a package of the repository into a temporary program.
func (j Job) Build(ctx context.Context, path string) ([]string, error) {
	binary, err := judge.Build(ctx, j.Root, path, j.work)
	return []string{binary}, err
}

// An interruption is the signal that ended a run.
type interruption syscall.Signal

func (i interruption) Error() string { return syscall.Signal(i).String() }

// Main parses the arguments and calls run. It exits with status 0 if all passed,
// 1 if not, 2 on an error, and 128+N after signal N.
func Main(script string, options Options, run func(context.Context, Job) (passed bool, err error)) {
	job := Job{Root: os.Getenv("CONTEST_ROOT"), work: os.Getenv("CONTEST_WORK")}
	if job.Root == "" || job.work == "" {
		fmt.Fprintf(os.Stderr, "start this program with scripts/%s\n", script)
		os.Exit(2)
	}
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM, syscall.SIGPIPE)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		received := <-signals
		cancel(interruption(received.(syscall.Signal)))
	}()

	passed := false
	err := job.parse(os.Args[1:], options)
	if err == nil {
		passed, err = run(ctx, job)
	}
	os.RemoveAll(job.work)

	var sig interruption
	switch {
	case errors.As(context.Cause(ctx), &sig):
		os.Exit(128 + int(sig))
	case err != nil:
		fmt.Fprintf(os.Stderr, "%s: %v\n", script, err)
		os.Exit(2)
	case !passed:
		os.Exit(1)
	}
}
