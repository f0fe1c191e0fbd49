// Package judge builds programs and runs them as a judge would.
package judge

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// Caps keep one run from taking the machine over.
type Caps struct {
	Time   time.Duration
	Output int // bytes of standard output
	Stderr int // bytes that are kept from each end of standard error
}

// A Result is what one run did.
type Result struct {
	Stdout, Stderr    string
	Status            int // as a shell gives it: 128+N for signal N
	TimedOut, Flooded bool
	StderrWasCut      bool  // Stderr holds only the two ends
	Used              Usage // Run leaves PeakKiB at 0; Peak measures it

	// RoughPeak can include the parent's memory, so it only serves to rank runs.
	RoughPeak int64
}

// Signal returns the signal that ended the program, or 0.
func (r Result) Signal() syscall.Signal {
	if 128 < r.Status && r.Status < 160 {
		return syscall.Signal(r.Status - 128)
	}
	return 0
}

// Run runs a command with the input in a file on its standard input. However
// the run ends, the command's whole process group is gone when Run returns.
// An error means that the command could not start, or that ctx was cancelled.
func Run(ctx context.Context, command []string, input string, caps Caps) (Result, error) {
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
	var cpuAtLimit atomic.Int64
	timer := time.AfterFunc(caps.Time, func() {
		cpuAtLimit.Store(int64(groupCPU(cmd.Process.Pid)))
		kill()
	})
	defer timer.Stop()

	var result Result
	var readers sync.WaitGroup
	readers.Add(2)
	go func() {
		defer readers.Done()
		result.Stdout = readUpTo(outReader, caps.Output+1)
		result.Flooded = len(result.Stdout) > caps.Output
		if result.Flooded {
			kill()
		}
	}()
	go func() {
		defer readers.Done()
		result.Stderr, result.Used.StderrBytes, result.StderrWasCut = readBothEnds(errReader, caps.Stderr)
	}()

	err = cmd.Wait()
	if cmd.ProcessState == nil {
		return Result{}, err
	}
	result.Used.Wall = time.Since(began)
	result.TimedOut = result.Used.Wall > caps.Time
	kill()
	// A child that left the group may hold the pipes open for ever.
	deadline := time.Now().Add(time.Second)
	outReader.SetReadDeadline(deadline)
	errReader.SetReadDeadline(deadline)
	readers.Wait()

	result.Used.CPU = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	result.Used.CPU = max(result.Used.CPU, time.Duration(cpuAtLimit.Load()))
	result.RoughPeak = int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	result.Status = cmd.ProcessState.ExitCode()
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		result.Status = 128 + int(status.Signal())
	}
	return result, ctx.Err()
}

// groupCPU adds up the CPU time of a process group that is still running. Once it
// is killed, only the leader's is known, and that may be a script that only waits.
// Where there is no /proc, the result is 0.
func groupCPU(leader int) (total time.Duration) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path)
		// After the name, field 2 is the group. Fields 11 to 14 are the user and
		// system times of the process and of its ended children, in 1/100 s.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) < 15 || fields[2] != strconv.Itoa(leader) {
			continue
		}
		for _, field := range fields[11:15] {
			ticks, _ := strconv.Atoi(field)
			total += time.Duration(ticks) * time.Second / 100
		}
	}
	return total
}

// readUpTo stops early at the end of the pipe or at its deadline.
func readUpTo(pipe *os.File, size int) string {
	data, _ := io.ReadAll(io.LimitReader(pipe, int64(size)))
	return string(data)
}

// readBothEnds reads all of a pipe, and keeps size bytes from each end.
func readBothEnds(pipe *os.File, size int) (kept string, total int, wasCut bool) {
	first := readUpTo(pipe, size)
	last := tail{size: size}
	if len(first) == size {
		io.Copy(&last, pipe)
	}
	total = len(first) + last.written
	wasCut = last.written > size
	if wasCut {
		first += " ... "
	}
	return first + string(last.kept), total, wasCut
}

// A tail keeps the last bytes that were written to it.
type tail struct {
	size, written int
	kept          []byte
}

func (t *tail) Write(data []byte) (int, error) {
	t.written += len(data)
	t.kept = append(t.kept, data...)
	t.kept = t.kept[max(0, len(t.kept)-t.size):]
	return len(data), nil
}
