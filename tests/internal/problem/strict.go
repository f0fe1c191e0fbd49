package problem

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A LineError names a line of an input, and the rule that it breaks.
type LineError struct {
	Line int
	Rule string
}

func (e LineError) Error() string {
	return fmt.Sprintf("line %d: %s", e.Line, e.Rule)
}

// A Reader hands out the lines of an input that is laid out as a judge's is:
// visible ASCII, single spaces between tokens, and LF after every line. An oracle
// that checks each line before it takes the next blames the first that is wrong.
type Reader struct {
	rest string
	line int
}

// NewReader starts at the input's first line.
func NewReader(input string) *Reader {
	return &Reader{rest: input}
}

// Next returns the next line. If there is none, the error says what the input
// should hold, such as "9 rows".
func (r *Reader) Next(want string) (string, error) {
	r.line++
	line, rest, hasEnd := strings.Cut(r.rest, "\n")
	flaw := flawIn(line)
	switch {
	case r.rest == "" && r.line == 1:
		return "", r.Blame("the file is empty")
	case r.rest == "":
		return "", r.Blame("the input ends too soon (want " + want + ")")
	case flaw != "":
		return "", r.Blame(flaw)
	case !hasEnd:
		return "", r.Blame("no final line end (want LF after every line)")
	}
	r.rest = rest
	return line, nil
}

// End fails if a line is left.
func (r *Reader) End(want string) error {
	if r.rest == "" {
		return nil
	}
	if _, err := r.Next(want); err != nil {
		return err
	}
	return r.Blame("one line too many (want " + want + ")")
}

// Blame returns an error that names the latest line.
func (r *Reader) Blame(rule string) error {
	return LineError{r.line, rule}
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

// Number parses an integer from lo to hi that has no needless sign or leading zero.
func Number(token string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(token)
	switch {
	case err != nil || n < lo || n > hi:
		return 0, fmt.Errorf("%.40q is not an integer from %d to %d", token, lo, hi)
	case token != strconv.Itoa(n):
		return 0, fmt.Errorf("%.40q has a sign or a leading zero (want %d)", token, n)
	}
	return n, nil
}
