package tests

import (
	"context"
	"encoding/binary"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"unicode/utf16"

	"contest/tests/internal/catalog"
)

const extraWarning = "ignored the text from here on: the input was already complete"

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// A form is a way to save a text that leaves its lines and their numbers alone.
type form struct {
	name string
	of   func(string) string
}

var forms = []form{
	{"LF", func(s string) string { return s }},
	{"CRLF", replacing("\n", "\r\n")},
	{"CR", replacing("\n", "\r")},
	{"mixed line ends", func(s string) string {
		each := strings.SplitAfter(s, "\n")
		for i := range each {
			each[i] = strings.Replace(each[i], "\n", []string{"\n", "\r", "\r\n"}[i%3], 1)
		}
		return strings.Join(each, "")
	}},
	{"spaces", func(s string) string { return "  " + replacing(" ", "   ", "\n", "  \n ")(s) }},
	{"tabs", func(s string) string { return "\t" + replacing(" ", "\t", "\n", "\t\n\t")(s) }},
	{"no-break spaces", func(s string) string { return "\u00a0" + replacing(" ", "\u00a0 ", "\n", " \u00a0\n")(s) }},
	{"UTF-8 mark", func(s string) string { return "\ufeff" + s }},
	{"UTF-16LE", func(s string) string { return inUTF16(binary.LittleEndian, replacing("\n", "\u00a0\r\n")(s)) }},
	{"UTF-16BE", func(s string) string { return inUTF16(binary.BigEndian, s) }},
	{"final Ctrl-Z", func(s string) string { return s + "\x1a" }},
	{"UTF-16LE and a Ctrl-Z byte", func(s string) string { return inUTF16(binary.LittleEndian, s) + "\x1a" }},
	{"UTF-16BE and a Ctrl-Z byte", func(s string) string { return inUTF16(binary.BigEndian, s) + "\x1a" }},
}

func TestEveryFormOfInput(t *testing.T) {
	t.Parallel()
	for _, p := range catalog.Problems {
		input, output := sample(t, p.Name)
		extraLine := strings.Count(input, "\n") + 2
		warned := outcome{Stdout: output, Stderr: warning(p.Name, extraLine, extraWarning)}
		for _, f := range forms {
			t.Run(p.Name+"/"+f.name, func(t *testing.T) {
				checkExamples(t, p.Name, []example{
					{"whole", f.of(input), answer(output)},
					{"no last line end", f.of(strings.TrimSuffix(input, "\n")), answer(output)},
					{"blank lines", f.of("\n \n" + strings.ReplaceAll(input, "\n", "\n\n\t\n")), answer(output)},
					{"extra text", f.of(input + "\nthe end\n"), warned},
					{"extra text beyond ASCII", f.of(input + "\n\u00a9"), warned},
					{"Greek alpha", f.of("\n\n\n\u0391"), refusal(p.Name + ": line 4: found U+0391 '\u0391' (want plain ASCII)")},
					{"NUL", f.of("\n1\x00"), refusal(p.Name + ": line 2: found U+0000 (want plain ASCII)")},
					// In UTF-16, each byte of this character is a digit.
					{"Hangul", f.of("\u3131"), refusal(p.Name + ": line 1: found U+3131 '\u3131' (want plain ASCII)")},
				})
			})
		}
	}
}

func TestLongLines(t *testing.T) {
	t.Parallel()
	for _, p := range catalog.Problems {
		input, output := sample(t, p.Name)
		padded := func(size int) string { return "\r\n" + strings.Repeat(" ", size-strings.Index(input, "\n")) + input }
		tooLong := refusal(p.Name + ": line 2: the line is too long (want at most 64 KiB)")
		t.Run(p.Name, func(t *testing.T) {
			checkExamples(t, p.Name, []example{
				{"64 KiB", padded(65536), answer(output)},
				{"one byte more", padded(65537), tooLong},
				{"one byte more, unpadded", "\n" + strings.Repeat("1", 65537) + "\n", tooLong},
				{"over 64 KiB of blank lines", strings.Repeat("\r\n", 70000) + input, answer(output)},
			})
			t.Run("the rest is not read", func(t *testing.T) {
				equal(t, tooLong, runOnOpenPipe(t, p.Name, "\n"+strings.Repeat("1", 65537)))
			})
		})
	}
}

func TestOpenPipe(t *testing.T) {
	t.Parallel()
	for _, p := range catalog.Problems {
		input, output := sample(t, p.Name)
		for _, f := range forms {
			t.Run(p.Name+"/"+f.name, func(t *testing.T) {
				equal(t, answer(output), runOnOpenPipe(t, p.Name, f.of(input)))
			})
		}
		t.Run(p.Name+"/unfinished extra line", func(t *testing.T) {
			want := outcome{Stdout: output, Stderr: warning(p.Name, strings.Count(input, "\n")+1, extraWarning)}
			equal(t, want, runOnOpenPipe(t, p.Name, input+"more\xc2"))
		})
	}
}

// runOnOpenPipe sends the input, and never ends it.
func runOnOpenPipe(t *testing.T, solution, input string) outcome {
	t.Helper()
	reader, writer, err := os.Pipe()
	must(t, err)
	defer reader.Close()
	defer writer.Close()
	go io.WriteString(writer, input)
	return runOnFiles(t, solution, reader, nil)
}

// runOnFiles captures standard output where stdout is nil.
func runOnFiles(t *testing.T, solution string, stdin, stdout *os.File) outcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), hangLimit)
	defer cancel()
	var out, log strings.Builder
	cmd := exec.CommandContext(ctx, built(t, solution))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, &out, &log
	if stdout != nil {
		cmd.Stdout = stdout
	}
	if err := cmd.Run(); cmd.ProcessState == nil || ctx.Err() != nil {
		t.Fatalf("%s did not start, or did not end: %v", solution, err)
	}
	return outcome{out.String(), log.String(), cmd.ProcessState.ExitCode()}
}

func TestFailedReadsAndWrites(t *testing.T) {
	t.Parallel()
	open := func(path string) *os.File {
		file, err := os.Open(path)
		must(t, err)
		t.Cleanup(func() { file.Close() })
		return file
	}
	for _, p := range catalog.Problems {
		t.Run(p.Name, func(t *testing.T) {
			equal(t, refusal(p.Name+": read /dev/stdin: is a directory"), runOnFiles(t, p.Name, open("testdata"), nil))
			input, readOnly := open("testdata/"+p.Name+"/sample1.in"), open(os.DevNull)
			equal(t, refusal(p.Name+": write /dev/stdout: bad file descriptor"), runOnFiles(t, p.Name, input, readOnly))
		})
	}
}
