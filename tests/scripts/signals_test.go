package scripts

import (
	"math/rand"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"contest/tests/internal/testkit"
)

// TestScriptsCleanUpAfterSignals gives samples.sh and stress.sh a time limit that
// outlasts the test's own wait, so that only their clean-up can end the program.
// The limit of bench.sh is always 10 s, so there the limit could end it too.
func TestScriptsCleanUpAfterSignals(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"samples.sh -t 300", "stress.sh -t 300", "bench.sh"} {
		for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM} {
			t.Run(script+"/"+sig.String(), func(t *testing.T) {
				w := newWorkspace(t, map[string]string{"spawn": spawner})
				cmd, wait := w.start("sh", "-c", `exec "$ROOT"/scripts/`+script+" cross -- ./spawn wait")
				w.awaitProgram()
				testkit.Must(t, syscall.Kill(-cmd.Process.Pid, sig)) // to the group, as a terminal does
				got := wait()
				testkit.Equal(t, testkit.Outcome{Stdout: got.Stdout, Status: 128 + int(sig)}, got)
				w.checkNoneSurvive()
			})
		}
	}
}

// startStuckBuild starts a script with a compiler that hangs on Cross, and waits
// until it does. It returns what start does, and the compiler's process group.
func (w workspace) startStuckBuild(script string) (cmd *exec.Cmd, wait func() testkit.Outcome, group int) {
	w.t.Helper()
	w.write("bin/go", testkit.Lines(
		"#!/bin/sh",
		`case $* in *./cross) ;; *) exec "$ROOT"/tests/scripts/testdata/go "$@" ;; esac`,
		`echo $$ >>"$HERE/pids"`,
		"exec sleep 300",
	))
	cmd, wait = w.start("sh", "-c", `HERE=$PWD PATH=$PWD/bin:$PATH exec "$ROOT"/scripts/`+script+" cross")
	w.awaitProgram()
	pid, err := strconv.Atoi(w.spawned()[0])
	testkit.Must(w.t, err)
	group, err = syscall.Getpgid(pid)
	testkit.Must(w.t, err)
	return cmd, wait, group
}

// TestScriptsStopDuringABuild checks that a signal reaches the compiler only through
// the script, which could otherwise report a failed build. samples.sh judges Liga
// first: a trap left over from that would make its worker wait for the compiler.
func TestScriptsStopDuringABuild(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"samples.sh -t 60 liga", "stress.sh", "bench.sh"} {
		w := newWorkspace(t, nil)
		cmd, wait, group := w.startStuckBuild(script)
		if group == cmd.Process.Pid {
			t.Errorf("%s: the compiler is in the script's process group", script)
		}
		testkit.Must(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGINT))
		checkReport(t, wait(), 130, "")
		w.checkNoneSurvive()
	}
}

// TestSamplesKillsAStuckWorker stops the worker during a build, where it leads the
// compiler's group. During a case, the case's timer would outlive the test.
func TestSamplesKillsAStuckWorker(t *testing.T) {
	testkit.Slow(t)
	testkit.NeedLinux(t)
	t.Parallel()
	w := newWorkspace(t, nil)
	cmd, wait, worker := w.startStuckBuild("samples.sh")
	testkit.Must(t, syscall.Kill(worker, syscall.SIGSTOP))
	eventually(t, "the worker's stop", func() bool { return isInState(strconv.Itoa(worker), "T") })
	testkit.Must(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGINT))
	testkit.Equal(t, testkit.Outcome{Stderr: "samples.sh: its worker process did not stop, and was killed\n", Status: 130}, wait())
	w.checkNoneSurvive()
}

// waiter is a right Liga program that says it has begun, and waits for the word to go on.
const waiter = "#!/bin/sh\necho $$ >>pids\nuntil [ -e go-on ]; do sleep 0.01; done\nexec \"$BUILT/liga\"\n"

func TestScriptsKeepGoingUnderNohup(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"samples.sh", "stress.sh -n 1 -o ."} {
		w := newWorkspace(t, map[string]string{"mine": waiter})
		cmd, wait := w.start("sh", "-c", `exec nohup "$ROOT"/scripts/`+script+" -t 60 liga -- ./mine")
		w.awaitProgram()
		testkit.Must(t, cmd.Process.Signal(syscall.SIGHUP))
		w.write("go-on", "")
		checkReport(t, wait(), 0, `\d (cases )?passed`)
	}
}

// TestSamplesStopsAtAnyMoment sends Ctrl-C while bash is busy with its own work.
// The last case never ends, so every run is interrupted.
func TestSamplesStopsAtAnyMoment(t *testing.T) {
	t.Parallel()
	const noteIt = "echo $$ >>pids\n"
	files := map[string]string{"a.in": noteIt, "a.out": "", "b.in": "", "b.out": "1", "c.in": noteIt + "exec sleep 300", "c.out": ""}
	random := rand.New(rand.NewSource(1))
	for round := 0; round < testkit.Effort(20); round++ {
		w := newWorkspace(t, files)
		cmd, wait := w.start(w.path("samples.sh"), "-t", "60", "-d", ".", "liga", "--", "sh")
		w.awaitProgram()
		time.Sleep(time.Duration(random.Intn(80)) * time.Millisecond)
		testkit.Must(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGINT))
		checkReport(t, wait(), 130, "")
		w.checkNoneSurvive()
	}
}

// suspend sends Ctrl-Z, and waits as a shell does until the command has stopped.
func suspend(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	testkit.Must(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGTSTP))
	var status syscall.WaitStatus
	_, err := syscall.Wait4(cmd.Process.Pid, &status, syscall.WUNTRACED, nil)
	if err != nil || !status.Stopped() {
		t.Fatalf("it did not stop: status %#x, error %v", status, err)
	}
}

// TestStressPausesOnCtrlZ tries often enough to catch a program as it starts.
func TestStressPausesOnCtrlZ(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"mine": waiter, "go-on": ""})
	cmd, wait := w.start(w.path("stress.sh"), "-n", "1000000", "-t", "60", "-o", ".", "liga", "--", "./mine")
	w.awaitProgram()
	for round := 0; round < 50; round++ {
		suspend(t, cmd)
		testkit.Must(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGCONT))
		time.Sleep(2 * time.Millisecond)
	}
	testkit.Must(t, cmd.Process.Signal(syscall.SIGTERM))
	checkReport(t, wait(), 143, `\nliga: stopped by a signal; \d+ cases had passed`)
}

func TestSamplesPausesOnCtrlZ(t *testing.T) {
	t.Parallel()
	w := newWorkspace(t, map[string]string{"mine": waiter, "a.in": "0\n", "a.out": "", "b.in": "0\n", "b.out": ""})
	cmd, wait := w.start(w.path("samples.sh"), "-t", "60", "-d", ".", "liga", "--", "./mine")
	w.awaitProgram()
	suspend(t, cmd)
	w.write("go-on", "")
	time.Sleep(300 * time.Millisecond) // a script that went on would now start b
	testkit.Equal(t, 1, len(w.spawned()))
	testkit.Must(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGCONT))
	checkReport(t, wait(), 0, "2 of 2 passed")
}

func TestScriptsStopAtAClosedPipe(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"samples.sh", "stress.sh -o .", "bench.sh"} {
		// The script starts only when nothing can read from the pipe any more.
		got := newWorkspace(t, nil).shell(`{ yes; "$ROOT"/scripts/` + script + ` cross; echo $? >&2; } | true`)
		testkit.Equal(t, testkit.Outcome{Stderr: "141\n"}, got)
	}
}

// TestStressSavesACaseAtAClosedPipe has a program that prints nothing for the case,
// and hangs on any other, so the shrinking lasts until the signal is seen.
func TestStressSavesACaseAtAClosedPipe(t *testing.T) {
	t.Parallel()
	input := testkit.League("3 1 1 ? ?")
	w := newWorkspace(t, map[string]string{"case": input, "mine": "#!/bin/sh\ncmp -s - case || exec sleep 300\n"})
	got := w.shell(`{ yes; "$ROOT"/scripts/stress.sh -i case -t 60 -o . liga -- ./mine; echo $? >&2; } | true`)
	testkit.Equal(t, testkit.Outcome{Stderr: "141\n"}, got)
	testkit.Equal(t, input, w.savedCase().Input)
}
