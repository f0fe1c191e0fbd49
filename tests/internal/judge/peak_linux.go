package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// tracingTime is added to a time limit, since tracing slows a program down.
const tracingTime = 5 * time.Second

// Peak runs a command and returns its peak resident memory. If the command
// starts other processes, the figure is that of the largest.
//
// The figure from wait4 will not do. A child starts out in its parent's memory,
// and Linux carries that peak across exec. VmHWM in /proc starts afresh, but it
// goes with the process, so Peak traces each one and reads it just before exit.
// It waits for any child, so the caller must have no others running.
func Peak(ctx context.Context, command []string, input string, limit time.Duration) (kib int, err error) {
	ctx, cancel := context.WithTimeout(ctx, limit+tracingTime)
	defer cancel()
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread() // the tracer is a thread, and it ends with this goroutine
		kib, err = trace(ctx, command, input)
	}()
	<-done
	if err == nil && kib == 0 {
		err = errors.New("/proc gave no VmHWM")
	}
	if ctx.Err() != nil {
		return 0, errors.New("the traced run did not finish")
	}
	return kib, err
}

func trace(ctx context.Context, command []string, input string) (kib int, err error) {
	stdin, err := inputFile(input)
	if err != nil {
		return 0, err
	}
	defer stdin.Close()
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return 0, err
	}
	defer null.Close()
	cmd, err := start(command, syscall.SysProcAttr{Ptrace: true}, stdin, null, null)
	if err != nil {
		return 0, err
	}
	leader := cmd.Process.Pid
	defer cmd.Process.Release()
	defer killGroup(leader)
	stopWatching := context.AfterFunc(ctx, func() { killGroup(leader) })
	defer stopWatching()

	const options = syscall.PTRACE_O_TRACEEXIT | syscall.PTRACE_O_TRACECLONE |
		syscall.PTRACE_O_TRACEFORK | syscall.PTRACE_O_TRACEVFORK
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, syscall.WALL|syscall.WNOTHREAD, nil)
		switch {
		case err == syscall.EINTR:
		case err != nil:
			return 0, err
		case status.Stopped():
			if status.TrapCause() == syscall.PTRACE_EVENT_EXIT {
				kib = max(kib, highWaterMark(pid))
			}
			signal := status.StopSignal()
			if signal == syscall.SIGTRAP || signal == syscall.SIGSTOP {
				signal = 0 // tracing caused it, so the program must not see it
			}
			// These fail only if the process has been killed meanwhile.
			syscall.PtraceSetOptions(pid, options)
			syscall.PtraceCont(pid, int(signal))
		case pid == leader:
			return kib, nil
		}
	}
}

// highWaterMark returns VmHWM, or 0 for a process that has gone.
func highWaterMark(pid int) (kib int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, value, _ := strings.Cut(string(status), "VmHWM:")
	fmt.Sscan(value, &kib)
	return kib
}
