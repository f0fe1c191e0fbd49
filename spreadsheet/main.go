// Spreadsheet (CCC 2004 Senior 3; DMOJ ccc04s3): each cell of a 10 by 9 sheet
// is a number or a sum of other cells. Print every value, or * for a cell that
// is on a cycle of references or depends on one.
//
// Idea: a depth-first search that remembers its results. A cell counts as
// undefined until all of its terms are known, so a search that comes back to
// an unfinished cell reads "undefined", and on a cycle that is the answer.
//
// Time and memory: O(cells + terms), since each cell is evaluated once.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
)

const problem = "spreadsheet"

func main() {
	in, out := newInput(os.Stdin, os.Stderr), bufio.NewWriter(os.Stdout)
	err := solve(in, out)
	if writeErr := out.Flush(); err == nil { // Flush reports any earlier failure too
		err = writeErr
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", problem, err)
		os.Exit(1)
	}
	in.warnOfExtraText()
}

const (
	rows, columns = 10, 9
	undefined     = -1
)

type cell struct {
	value int64
	terms []uint8 // the cells to add up; nil for a number, or once visited
	line  int64   // where the input gave it
}

// A sheet holds its cells row by row: A1 is 0, A2 is 1, B1 is 9.
type sheet [rows * columns]cell

// evaluate gives cell i its value. It fails if a defined sum overflows.
func (s *sheet) evaluate(i int) error {
	terms := s[i].terms
	if terms == nil {
		return nil
	}
	s[i].terms, s[i].value = nil, undefined
	for _, t := range terms {
		if err := s.evaluate(int(t)); err != nil || s[t].value == undefined {
			return err
		}
	}
	var sum int64
	for _, t := range terms {
		if s[t].value > math.MaxInt64-sum {
			return refusal(s[i].line, label(i)+"the sum is too large", "less than 2^63")
		}
		sum += s[t].value
	}
	s[i].value = sum
	return nil
}

func solve(in *input, out *bufio.Writer) error {
	var s sheet
	if err := s.read(in); err != nil {
		return err
	}
	text := make([]byte, 0, 1024) // held back, since any cell can still fail
	for i := range s {
		if err := s.evaluate(i); err != nil {
			return err
		}
		if s[i].value == undefined {
			text = append(text, '*', ' ')
		} else {
			text = append(strconv.AppendInt(text, s[i].value, 10), ' ')
		}
		if i%columns == columns-1 {
			text[len(text)-1] = '\n'
		}
	}
	_, err := out.Write(text)
	return err
}

func (s *sheet) read(in *input) error {
	for first := 0; first < len(s); first += columns {
		text, err := in.need("10 rows of 9 cells")
		if err != nil {
			return err
		}
		tokens := strings.Fields(strings.ReplaceAll(strings.ReplaceAll(string(text), " +", "+"), "+ ", "+"))
		for j := 0; j < len(tokens) && j < columns; j++ {
			s[first+j].line = in.line
			if found, want := s[first+j].parse(tokens[j]); found != "" {
				return refusal(in.line, label(first+j)+found, want)
			}
		}
		if len(tokens) != columns {
			return refusal(in.line, fmt.Sprintf("found %d cell(s)", len(tokens)), "9")
		}
	}
	return nil
}

// parse fills c from its token, or says what is wrong with the token.
func (c *cell) parse(token string) (found, want string) {
	if token[0] < 'A' && !strings.Contains(token, "+") {
		n, err := strconv.ParseUint(token, 10, 63)
		if c.value = int64(n); err != nil {
			return fmt.Sprintf("%.40q is not a valid number", token), "an integer from 0 to 2^63-1"
		}
		return "", ""
	}
	c.terms = make([]uint8, 0, 10)
	for start, end := 0, 0; start <= len(token); start = end + 1 {
		for end = start; end < len(token) && token[end] != '+'; {
			end++
		}
		name := token[start:end]
		if name == "" {
			return "found a dangling +", "a cell name on each side"
		}
		row, column := name[0]&^('a'-'A')-'A', name[len(name)-1]-'1' // either case
		if len(name) != 2 || row >= rows || column >= columns {
			return fmt.Sprintf("%.40q is not a cell name", name), "A1 to J9"
		}
		c.terms = append(c.terms, row*columns+column)
	}
	return "", ""
}

func label(i int) string { return fmt.Sprintf("cell %c%d: ", 'A'+i/columns, 1+i%columns) }

// The rest is the line reader, which is the same in every solution.

const maxLine = 64 << 10

type input struct {
	src                 *bufio.Reader
	log                 io.Writer
	utf16, big, afterCR bool   // big: big-endian; afterCR: an LF may follow
	line                int64  // the current line, as an editor counts
	text, note          []byte // reused for every line and every warning
}

func newInput(r io.Reader, log io.Writer) *input {
	src := bufio.NewReaderSize(r, maxLine)
	mark, _ := src.Peek(2) // next meets a read error again, and reports it
	big := string(mark) == "\xfe\xff"
	return &input{src: src, log: log, utf16: big || string(mark) == "\xff\xfe", big: big}
}

// need is next for a line that must be there.
func (in *input) need(want string) (text []byte, err error) {
	if text, err = in.next(); err == io.EOF {
		err = refusal(in.line, "found the end of the input", want)
	}
	return text, err
}

// next returns the next line that is not blank, trimmed and single-spaced.
// It never looks past the end of that line, so an open pipe cannot stall it.
func (in *input) next() ([]byte, error) {
	in.line++
	for text, size := in.text[:0], 0; size <= maxLine; size++ {
		switch c, err := in.char(); {
		case err != nil && (err != io.EOF || len(text) == 0):
			return nil, err
		case c == '\n' && size == 0 && in.afterCR:
			size, in.afterCR = -1, false
		case c == '\n' || c == '\r' || err == io.EOF:
			if in.text, in.afterCR = text, c == '\r'; len(text) > 0 {
				return bytes.TrimSuffix(text, []byte(" ")), nil
			}
			in.line, size = in.line+1, -1
		case ' ' < c && c <= '~':
			text = append(text, byte(c))
		case !bytes.ContainsRune([]byte(" \t\u00a0\ufeff\x1a"), c): // no-break space, byte order mark, Ctrl-Z
			return nil, refusal(in.line, fmt.Sprintf("found %#U", c), "plain ASCII")
		case len(text) > 0 && text[len(text)-1] != ' ':
			text = append(text, ' ')
		}
	}
	return nil, refusal(in.line, "the line is too long", "at most 64 KiB")
}

func (in *input) char() (rune, error) {
	if !in.utf16 {
		c, _, err := in.src.ReadRune()
		return c, err
	}
	unit, err := in.src.Peek(2)
	switch in.src.Discard(len(unit)); {
	case len(unit) == 0:
		return 0, err
	case len(unit) == 1: // an odd last byte, such as Ctrl-Z
		return rune(unit[0]), nil
	case in.big:
		return rune(unit[0])<<8 | rune(unit[1]), nil
	}
	return rune(unit[1])<<8 | rune(unit[0]), nil
}

// warnOfExtraText looks only at what has arrived: waiting for more could hang.
func (in *input) warnOfExtraText() {
	in.src = bufio.NewReaderSize(io.LimitReader(in.src, int64(in.src.Buffered())), 16)
	if _, err := in.next(); err != io.EOF {
		in.warn("ignored the text from here on: the input was already complete")
	}
}

func (in *input) warn(message string) {
	in.note = strconv.AppendInt(append(in.note[:0], problem+": line "...), in.line, 10)
	in.note = append(append(append(in.note, ": warning: "...), message...), '\n')
	in.log.Write(in.note) // a lost warning must not cost the answer
}

func refusal(line int64, found, want string) error {
	return fmt.Errorf("line %d: %s (want %s)", line, found, want)
}
