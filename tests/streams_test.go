package tests

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"contest/tests/internal/testkit"
)

func TestOpenPipe(t *testing.T) {
	t.Parallel()
	for _, p := range withReader(t) {
		input, output := testkit.Sample(t, p.Name)
		for _, f := range forms {
			t.Run(p.Name+"/"+f.name, func(t *testing.T) {
				testkit.Equal(t, testkit.Answer(output), runOnOpenPipe(t, p.Name, f.of(input)))
			})
		}
		t.Run(p.Name+"/unfinished extra line", func(t *testing.T) {
			want := testkit.Outcome{Stdout: output, Stderr: warning(p.Name, strings.Count(input, "\n")+1, extraWarning)}
			testkit.Equal(t, want, runOnOpenPipe(t, p.Name, input+"more\xc2"))
		})
	}
}

func TestTerminal(t *testing.T) {
	t.Parallel()
	const ctrlD = ""
	input, output := testkit.Sample(t, "liga")
	firstLine, _, _ := strings.Cut(input, "\n")
	tests := []struct {
		name   string
		pieces []string
		want   testkit.Outcome
	}{
		{"Ctrl-D at once", []string{ctrlD}, runSolution(t, "liga", "")},
		{"Ctrl-D after one byte", []string{" ", ctrlD}, runSolution(t, "liga", " ")},
		{"Ctrl-D after one line", []string{firstLine, ctrlD}, runSolution(t, "liga", firstLine)},
		{"Ctrl-D for the last line end", []string{strings.TrimSpace(input), ctrlD}, testkit.Answer(output)},
		{"CRLF, a byte at a time", eachByte(replacing("\n", "\r\n")(input)), testkit.Answer(output)},
		{"UTF-16, a byte at a time", eachByte(inUTF16(binary.LittleEndian, input)), testkit.Answer(output)},
		{"UTF-16, Ctrl-Z and Ctrl-D", []string{inUTF16(binary.LittleEndian, strings.TrimSpace(input)) + "\x1a", ctrlD}, testkit.Answer(output)},
		{"UTF-16 and half a character", []string{inUTF16(binary.LittleEndian, input) + " "}, testkit.Answer(output)},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			testkit.Equal(t, test.want, runOnPieces(t, "liga", test.pieces))
		})
	}
}

func eachByte(text string) (pieces []string) {
	for i := 0; i < len(text); i++ {
		pieces = append(pieces, text[i:i+1])
	}
	return pieces
}

// runOnPieces stands in for a terminal, with a datagram socket: each read gets
// one piece, an empty piece reads as the end, and a read after that waits again.
func runOnPieces(t *testing.T, solution string, pieces []string) testkit.Outcome {
	t.Helper()
	ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_DGRAM, 0)
	testkit.Must(t, err)
	screen := os.NewFile(uintptr(ends[0]), "screen")
	keyboard := os.NewFile(uintptr(ends[1]), "keyboard")
	defer screen.Close()
	defer keyboard.Close()
	go func() {
		for _, piece := range pieces {
			_, err := keyboard.WriteString(piece)
			for errors.Is(err, syscall.ENOBUFS) { // macOS's answer to a full queue, where Linux waits
				time.Sleep(time.Millisecond)
				_, err = keyboard.WriteString(piece)
			}
		}
	}()
	return runOnFiles(t, solution, screen, nil)
}

// runOnOpenPipe sends the input, and never ends it.
func runOnOpenPipe(t *testing.T, solution, input string) testkit.Outcome {
	t.Helper()
	reader, writer, err := os.Pipe()
	testkit.Must(t, err)
	defer reader.Close()
	defer writer.Close()
	go io.WriteString(writer, input)
	return runOnFiles(t, solution, reader, nil)
}

// runOnFiles captures standard output where stdout is nil.
func runOnFiles(t *testing.T, solution string, stdin, stdout *os.File) testkit.Outcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), testkit.HangLimit)
	defer cancel()
	var out, log strings.Builder
	cmd := exec.CommandContext(ctx, testkit.Built(t, solution))
	cmd.Stdin = stdin
	cmd.Stdout = &out
	cmd.Stderr = &log
	if stdout != nil {
		cmd.Stdout = stdout
	}
	err := cmd.Run()
	if cmd.ProcessState == nil || ctx.Err() != nil {
		t.Fatalf("%s did not start, or did not end: %v", solution, err)
	}
	return testkit.Outcome{Stdout: out.String(), Stderr: log.String(), Status: cmd.ProcessState.ExitCode()}
}

func TestFailedReadsAndWrites(t *testing.T) {
	t.Parallel()
	open := func(path string) *os.File {
		file, err := os.Open(path)
		testkit.Must(t, err)
		t.Cleanup(func() { file.Close() })
		return file
	}
	for _, p := range withReader(t) {
		t.Run(p.Name, func(t *testing.T) {
			testkit.Equal(t, refusal(p.Name+": read /dev/stdin: is a directory"), runOnFiles(t, p.Name, open("testdata"), nil))
			input := open("testdata/" + p.Name + "/sample1.in")
			readOnly := open(os.DevNull)
			testkit.Equal(t, refusal(p.Name+": write /dev/stdout: bad file descriptor"), runOnFiles(t, p.Name, input, readOnly))
		})
	}
}

// TestAReadErrorIsNotTheEnd cuts an input at each byte. A socket whose other end was
// closed with data unread gives one error, and then reads as the end.
func TestAReadErrorIsNotTheEnd(t *testing.T) {
	testkit.NeedLinux(t) // not in parallel: another test's child would hold the socket open
	const input = "01\n? ? 0 0 30"
	for _, text := range []string{input, inUTF16(binary.LittleEndian, input), inUTF16(binary.BigEndian, input)} {
		for cut := 0; cut <= len(text); cut++ {
			ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
			testkit.Must(t, err)
			stdin := os.NewFile(uintptr(ends[0]), "stdin")
			sender := os.NewFile(uintptr(ends[1]), "sender")
			stdin.WriteString("never read")
			sender.WriteString(text[:cut])
			sender.Close()
			testkit.Equal(t, refusal("liga: read /dev/stdin: connection reset by peer"), runOnFiles(t, "liga", stdin, nil))
			stdin.Close()
		}
	}
}
