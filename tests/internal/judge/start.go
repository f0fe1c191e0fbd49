package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// inputFile returns a file that holds the input. As on DMOJ, it is open for reading
// only. It loses its name before it is filled, so nothing is left on disk.
func inputFile(input string) (*os.File, error) {
	writer, err := os.CreateTemp("", "input")
	if err != nil {
		return nil, err
	}
	defer writer.Close()
	reader, openErr := os.Open(writer.Name())
	removeErr := os.Remove(writer.Name())
	_, writeErr := writer.WriteString(input)
	if err := errors.Join(openErr, removeErr, writeErr); err != nil {
		reader.Close()
		return nil, err
	}
	return reader, nil
}

// start starts a command as the leader of a new process group. As bash does, it
// takes a text file with no #! line for a bash script.
func start(command []string, attr syscall.SysProcAttr, stdin, stdout, stderr *os.File) (*exec.Cmd, error) {
	// A new session drops a Ctrl-Z that comes during the start. In a mere group the
	// child would stop before its exec, and hang this process and the terminal.
	attr.Setsid = true
	prepare := func(words []string) *exec.Cmd {
		cmd := exec.Command(words[0], words[1:]...)
		if errors.Is(cmd.Err, exec.ErrDot) {
			cmd.Err = nil // the user has put . in PATH, and a shell obeys that
		}
		cmd.SysProcAttr = &attr
		cmd.Stdin = stdin
		cmd.Stdout = stdout
		cmd.Stderr = stderr
		return cmd
	}
	cmd := prepare(command)
	err := cmd.Start()
	if errors.Is(err, syscall.ENOEXEC) && isText(cmd.Path) {
		cmd = prepare(append([]string{"bash", "--", cmd.Path}, command[1:]...))
		err = cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", command[0], err)
	}
	return cmd, nil
}

// isText applies bash's test: the first line has no NUL.
func isText(path string) bool {
	data, err := os.ReadFile(path)
	firstLine, _, _ := bytes.Cut(data, []byte("\n"))
	return err == nil && !bytes.Contains(firstLine, []byte{0})
}

// killGroup ends a started command and its children, if any are left.
func killGroup(leader int) {
	syscall.Kill(-leader, syscall.SIGKILL)
}

// RunHelper runs one of the tools' own helpers. Like any program that Run starts,
// it is out of reach of the terminal's signals, so Ctrl-C cannot look like its failure.
func RunHelper(ctx context.Context, command ...string) (Result, error) {
	return Run(ctx, command, "", Caps{Time: time.Hour, Output: 1 << 20, Stderr: 1 << 20})
}

// Build compiles the package at root/path into dir, and returns the program.
// It leaves out the debug information, which is slow to write, and the version
// stamp, which Git refuses in a clone of another user's.
func Build(ctx context.Context, root, path, dir string) (string, error) {
	binary := filepath.Join(dir, filepath.Base(path))
	setting := "GOTMPDIR=" + dir // an interrupted build leaves files there
	result, err := RunHelper(ctx, "env", setting, "go", "build", "-C", root, "-buildvcs=false", "-ldflags=-w", "-o", binary, "./"+path)
	if err == nil && result.Status != 0 {
		err = fmt.Errorf("cannot build %s:\n%s", path, strings.TrimSpace(result.Stderr))
	}
	return binary, err
}
