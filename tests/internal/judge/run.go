// Package judge builds programs and runs them as a judge would.
package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// Limits bound one run.
type Limits struct {
	Time   time.Duration
	Output int // bytes of standard output
	Stderr int // bytes of standard error that are kept; more is no fault
}

// A Result is what one run did.
type Result struct {
	Stdout, Stderr    string
	Status            int // as a shell gives it: 128+N for signal N
	TimedOut, Flooded bool
	Time              time.Duration
}

// Run runs a command with the input in a file on its standard input. However
// the run ends, the command's whole process group is gone when Run returns.
// An error means that the command could not start, or that ctx was cancelled.
func Run(ctx context.Context, command []string, input string, limits Limits) (Result, error) {
	stdin, err := inputFile(input)
	if err != nil {
		return Result{}, err
	}
	defer stdin.Close()
	outReader, outWriter, err := os.Pipe()
	if err != nil {
		return Result{}, err
	}
	defer outReader.Close()
	errReader, errWriter, err := os.Pipe()
	if err != nil {
		outWriter.Close()
		return Result{}, err
	}
	defer errReader.Close()

	began := time.Now()
	cmd, err := start(command, syscall.SysProcAttr{}, stdin, outWriter, errWriter)
	outWriter.Close()
	errWriter.Close()
	if err != nil {
		return Result{}, err
	}
	kill := func() { killGroup(cmd.Process.Pid) }
	stopWatching := context.AfterFunc(ctx, kill)
	defer stopWatching()
	timer := time.AfterFunc(limits.Time, kill)

	var result Result
	var readers sync.WaitGroup
	readers.Add(2)
	go func() {
		defer readers.Done()
		result.Stdout = readUpTo(outReader, limits.Output+1)
		result.Flooded = len(result.Stdout) > limits.Output
		if result.Flooded {
			kill()
		}
	}()
	go func() {
		defer readers.Done()
		result.Stderr = readUpTo(errReader, limits.Stderr)
		io.Copy(io.Discard, errReader)
	}()

	err = cmd.Wait()
	if cmd.ProcessState == nil {
		return Result{}, err
	}
	result.Time = time.Since(began)
	result.TimedOut = !timer.Stop()
	kill()
	// A child that left the group may hold the pipes open for ever.
	deadline := time.Now().Add(time.Second)
	outReader.SetReadDeadline(deadline)
	errReader.SetReadDeadline(deadline)
	readers.Wait()

	result.Status = cmd.ProcessState.ExitCode()
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		result.Status = 128 + int(status.Signal())
	}
	return result, ctx.Err()
}

// readUpTo stops early at the end of the pipe or at its deadline.
func readUpTo(pipe *os.File, size int) string {
	data, _ := io.ReadAll(io.LimitReader(pipe, int64(size)))
	return string(data)
}

// inputFile returns an open file that holds the input. The file has no name,
// so nothing is left on disk however this process ends.
func inputFile(input string) (*os.File, error) {
	file, err := os.CreateTemp("", "input")
	if err != nil {
		return nil, err
	}
	_, err = file.WriteAt([]byte(input), 0)
	err = errors.Join(err, os.Remove(file.Name()))
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

// start starts a command as the leader of a new process group.
func start(command []string, attr syscall.SysProcAttr, stdin, stdout, stderr *os.File) (*exec.Cmd, error) {
	cmd := exec.Command(command[0], command[1:]...)
	attr.Setpgid = true
	cmd.SysProcAttr = &attr
	cmd.Stdin = stdin
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", command[0], err)
	}
	return cmd, nil
}

// killGroup ends a started command and its children, if any are left.
func killGroup(leader int) { syscall.Kill(-leader, syscall.SIGKILL) }
