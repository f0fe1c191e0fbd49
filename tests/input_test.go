// These tests of the line reader run on Liga alone, since every copy of the reader
// is the same. TestOpenPipe tries the forms of input on the other solutions too.

package tests

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"contest/tests/internal/testkit"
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
	input, output := testkit.Sample(t, "liga")
	extraLine := strings.Count(input, "\n") + 2
	warned := testkit.Outcome{Stdout: output, Stderr: warning("liga", extraLine, extraWarning)}
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			checkExamples(t, "liga", []example{
				{"whole", f.of(input), testkit.Answer(output)},
				{"no last line end", f.of(strings.TrimSuffix(input, "\n")), testkit.Answer(output)},
				{"blank lines", f.of("\n \n" + strings.ReplaceAll(input, "\n", "\n\n\t\n")), testkit.Answer(output)},
				{"extra text", f.of(input + "\nthe end\n"), warned},
				{"extra text beyond ASCII", f.of(input + "\n\u00a9"), warned},
				{"Greek alpha", f.of("\n\n\n\u0391"), refusal("liga: line 4: found U+0391 '\u0391' (want plain ASCII)")},
				{"NUL", f.of("\n1\x00"), refusal("liga: line 2: found U+0000 (want plain ASCII)")},
				{"Delete", f.of("\x7f"), refusal("liga: line 1: found U+007F (want plain ASCII)")},
				{"replacement character", f.of("\ufffd"), refusal("liga: line 1: found U+FFFD '\ufffd' (want plain ASCII)")},
				// In UTF-16, each byte of this character is a digit.
				{"Hangul", f.of("\u3131"), refusal("liga: line 1: found U+3131 '\u3131' (want plain ASCII)")},
			})
		})
	}
}

func TestOnlyTheFirstLineEndsInCR(t *testing.T) {
	t.Parallel()
	input, output := testkit.Sample(t, "liga")
	mixed := strings.Replace(input, "\n", "\r", 1)
	warned := testkit.Outcome{Stdout: output, Stderr: warning("liga", strings.Count(input, "\n")+3, extraWarning)}
	checkExamples(t, "liga", []example{
		{"answer", mixed, testkit.Answer(output)},
		{"line numbers", mixed + " \n\nthe end", warned},
	})
}

func TestBytesThatAreNotText(t *testing.T) {
	t.Parallel()
	found := func(what string) testkit.Outcome {
		return refusal("liga: line 2: found " + what + " (want plain ASCII)")
	}
	checkExamples(t, "liga", []example{
		{"dash from Windows-1252", "\n1 \x96 2\n", found("byte 0x96")},
		{"no-break space from Windows-1252", "\n1\xa02\n", found("byte 0xA0")},
		{"character cut short", "\n1\xc2", found("byte 0xC2")},
		{"NUL between digits", "\n1\x002\n", found("U+0000")},
		{"emoji in UTF-16", inUTF16(binary.LittleEndian, "\n\U0001F600"), found("U+D83D")},
		{"odd last byte in UTF-16", inUTF16(binary.BigEndian, "\n") + "\x01", found("U+0001")},
	})
}

// TestLineOfTheEnd checks which line is blamed when the input is only blanks.
func TestLineOfTheEnd(t *testing.T) {
	t.Parallel()
	tests := []struct {
		input string
		line  int
	}{
		{" ", 1}, {"\ufeff", 1}, {"\xff\xfe", 1},
		{"\n", 2}, {"\r", 2}, {"\r\n", 2}, {"\n ", 2}, {"\r\n ", 2},
		{"\n\r", 3}, {"\r\r", 3}, {"\r\n\n", 3}, {"\r \n", 3},
	}
	for _, test := range tests {
		t.Run(fmt.Sprintf("%q", test.input), func(t *testing.T) {
			got, _, _ := strings.Cut(runSolution(t, "liga", test.input).Stderr, " (want")
			testkit.Equal(t, fmt.Sprintf("liga: line %d: found the end of the input", test.line), got)
		})
	}
}

func TestExtraTextAfterALongInput(t *testing.T) {
	t.Parallel()
	input, output := testkit.Sample(t, "liga")
	want := testkit.Outcome{Stdout: output, Stderr: warning("liga", strings.Count(input, "\n")+1, extraWarning)}
	for _, size := range []int{4096, 8192, 32768} { // where a buffer might end
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			padding := strings.Repeat(" ", size-len(input))
			testkit.Equal(t, want, runSolution(t, "liga", padding+input+"x"))
		})
	}
}

func TestLongLines(t *testing.T) {
	t.Parallel()
	input, output := testkit.Sample(t, "liga")
	padded := func(blank string, size int) string {
		return "\r\n" + strings.Repeat(blank, size-strings.Index(input, "\n")) + input
	}
	tooLong := refusal("liga: line 2: the line is too long (want at most 65536 characters)")
	checkExamples(t, "liga", []example{
		{"longest", padded(" ", 65536), testkit.Answer(output)},
		{"longest, of three-byte characters", padded("\ufeff", 65536), testkit.Answer(output)},
		{"longest, in UTF-16", inUTF16(binary.LittleEndian, padded(" ", 65536)), testkit.Answer(output)},
		{"one more", padded(" ", 65537), tooLong},
		{"one more, of three-byte characters", padded("\ufeff", 65537), tooLong},
		{"endless character", "\n" + strings.Repeat("\x80", 300_000), refusal("liga: line 2: found byte 0x80 (want plain ASCII)")},
		{"one more, unpadded", "\n" + strings.Repeat("1", 65537) + "\n", tooLong},
		{"many blank lines", strings.Repeat("\r\n", 70000) + input, testkit.Answer(output)},
	})
	t.Run("the rest is not read", func(t *testing.T) {
		testkit.Equal(t, tooLong, runOnOpenPipe(t, "liga", "\n"+strings.Repeat("1", 65537)))
	})
}
