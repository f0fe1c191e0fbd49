package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Lines splits an input that is laid out as a judge's is: visible ASCII, single
// spaces between tokens, and LF after every line. What else it finds, it names.
func Lines(input string) ([]string, error) {
	if input == "" {
		return nil, errors.New("line 1: the file is empty")
	}
	body, hasLastEnd := strings.CutSuffix(input, "\n")
	lines := strings.Split(body, "\n")
	for i, line := range lines {
		if flaw := flawIn(line); flaw != "" {
			return nil, fmt.Errorf("line %d: %s", i+1, flaw)
		}
	}
	if !hasLastEnd {
		return nil, fmt.Errorf("line %d: no final line end (want LF after every line)", len(lines))
	}
	return lines, nil
}

func flawIn(line string) string {
	at := strings.IndexFunc(line, func(char rune) bool { return char < ' ' || char > '~' })
	switch {
	case at >= 0:
		return nameFirstCharacter(line[at:])
	case strings.TrimLeft(line, " ") == "":
		return "a blank line (want none)"
	case strings.HasPrefix(line, " "):
		return "a leading space (want none)"
	case strings.HasSuffix(line, " "):
		return "a trailing space (want none)"
	case strings.Contains(line, "  "):
		return "two spaces in a row (want one)"
	}
	return ""
}

var invisibles = []struct{ bytes, flaw string }{
	{"\r", "a carriage return (want LF alone at the end of a line)"},
	{"\t", "a tab (want single spaces)"},
	{"\u00a0", "a no-break space (want plain spaces)"},
	{"\ufeff", "a byte order mark (want plain ASCII)"},
	{"\xff\xfe", "the byte order mark of UTF-16 (want plain ASCII)"},
	{"\xfe\xff", "the byte order mark of UTF-16 (want plain ASCII)"},
	{"\x00", "a NUL byte, as in UTF-16 (want plain ASCII)"},
	{"\x1a", "a Ctrl-Z (want plain ASCII)"},
}

// nameFirstCharacter names the character that starts a text, which is not visible ASCII.
func nameFirstCharacter(text string) string {
	for _, invisible := range invisibles {
		if strings.HasPrefix(text, invisible.bytes) {
			return invisible.flaw
		}
	}
	char, size := utf8.DecodeRuneInString(text)
	if size == 1 {
		return fmt.Sprintf("the byte 0x%02X (want visible ASCII)", text[0])
	}
	return fmt.Sprintf("the character %#U (want plain ASCII)", char)
}

// Count fails unless there are as many lines as wanted. The error says what they
// should hold, such as "9 rows".
func Count(lines []string, wanted int, what string) error {
	switch {
	case len(lines) < wanted:
		return fmt.Errorf("line %d: the input ends too soon (want %s)", len(lines)+1, what)
	case len(lines) > wanted:
		return fmt.Errorf("line %d: one line too many (want %s)", wanted+1, what)
	}
	return nil
}

// Number parses an integer from lo to hi that has no sign and no leading zero.
func Number(token string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(token)
	switch {
	case err != nil || n < lo || n > hi:
		return 0, fmt.Errorf("%.40q is not an integer from %d to %d", token, lo, hi)
	case token[0] < '1' && token != "0":
		return 0, fmt.Errorf("%.40q has a sign or a leading zero (want %d)", token, n)
	}
	return n, nil
}
