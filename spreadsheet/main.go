// Spreadsheet: CCC 2004, Senior 3 (DMOJ ccc04s3, Baekjoon 6894).
//
// Asked: each cell of a 10 by 9 sheet is a number, or a sum of cells such as
// A1+B5. Print every value. A cell that is on a cycle of references, or that
// depends on one, is undefined: print * for it.
//
// Idea: a depth-first search that enters each cell once and keeps its value. A
// cell counts as undefined until all of its terms are found to be defined. So a
// cell that the search has entered, but not finished, reads as undefined.
//
// Example: the first row starts "A2+A4 A3 A2 7". The search enters A1, A2 and
// A3. A3 reads the unfinished A2, and stays undefined; then so do A2 and A1.
// The answer starts "* * * 7".
//
// Why it is right: the unfinished cells are the search's path, on which each
// names the next. If the last of them names an unfinished cell, the path from
// that cell onward is a cycle. Every cell on the path is then on the cycle, or
// leads to it, so every one is truly undefined, whatever its other terms are.
// The same goes for a path that meets a cell found undefined earlier. And a
// cell is defined only after all its terms are, so it can reach no cycle.
//
// Cost: O(cells + terms), in time and in memory.
package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const problem = "spreadsheet"

func main() {
	in := newInput(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	err := solve(in, out)
	writeErr := out.Flush() // also reports any earlier write that failed
	if err == nil {
		err = writeErr
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", problem, err)
		os.Exit(1)
	}
	in.warnOfExtraText()
}

func solve(in *input, out *bufio.Writer) error {
	var s sheet
	if err := s.read(in); err != nil {
		return err
	}
	for at := range s {
		s.evaluate(address(at))
	}
	if err := s.checkOverflow(); err != nil {
		return err
	}
	s.write(out)
	return nil
}

const (
	rows    = 10
	columns = 9
)

type sheet [rows * columns]cell

// An address counts the cells row by row: A1 is 0, A2 is 1, and B1 is 9.
type address uint8

// A cell is a sum of other cells or, if it has no terms, a number.
type cell struct {
	terms   []address
	value   int64
	entered bool
	defined bool
	line    int64 // where the input gave it
}

// evaluate finds out whether a cell is defined, and if so, its value.
func (s *sheet) evaluate(at address) {
	c := &s[at]
	if c.entered {
		return
	}
	c.entered = true
	for _, term := range c.terms {
		s.evaluate(term)
		if !s[term].defined {
			return
		}
		c.value += s[term].value
	}
	c.defined = true
}

// checkOverflow refuses a sheet in which a defined sum does not fit int64. No
// judge sends one. The first sum to overflow has exact terms, so it cannot be
// missed. A sum that depends on it may be named instead, and is too large as well.
func (s *sheet) checkOverflow() error {
	for at, c := range s {
		if !c.defined {
			continue
		}
		room := int64(math.MaxInt64)
		for _, term := range c.terms {
			if s[term].value > room {
				return cellRefusal(c.line, address(at), "the sum is too large", "less than 2^63")
			}
			room -= s[term].value
		}
	}
	return nil
}

func (s *sheet) write(out *bufio.Writer) {
	for at, c := range s {
		if c.defined {
			out.WriteString(strconv.FormatInt(c.value, 10))
		} else {
			out.WriteByte('*')
		}
		if at%columns == columns-1 {
			out.WriteByte('\n')
		} else {
			out.WriteByte(' ')
		}
	}
}

func (s *sheet) read(in *input) error {
	for row := 0; row < rows; row++ {
		fields, err := in.need("10 rows of 9 cells")
		if err != nil {
			return err
		}
		if err := s.parseRow(row, fields, in.line); err != nil {
			return err
		}
	}
	return nil
}

func (s *sheet) parseRow(row int, fields [][]byte, line int64) error {
	text := string(bytes.Join(fields, []byte(" ")))
	text = strings.ReplaceAll(text, " +", "+") // "A1 + B5" is one cell
	text = strings.ReplaceAll(text, "+ ", "+")
	cells := strings.Split(text, " ")
	for column := 0; column < len(cells) && column < columns; column++ {
		at := address(row*columns + column)
		if err := s.parseCell(at, cells[column], line); err != nil {
			return err
		}
	}
	if len(cells) != columns {
		return refusal(line, fmt.Sprintf("found %d cell(s)", len(cells)), "9")
	}
	return nil
}

func (s *sheet) parseCell(at address, text string, line int64) error {
	isSum := unicode.IsLetter(rune(text[0])) || strings.Contains(text, "+")
	if !isSum {
		number, err := strconv.ParseUint(text, 10, 63)
		if err != nil {
			found := fmt.Sprintf("%.40q is not a valid number", text)
			return cellRefusal(line, at, found, "an integer from 0 to 2^63-1")
		}
		s[at] = cell{value: int64(number)}
		return nil
	}

	var terms []address
	for _, name := range strings.Split(text, "+") {
		if name == "" {
			return cellRefusal(line, at, "found a dangling +", "a cell name on each side")
		}
		term, ok := parseName(name)
		if !ok {
			found := fmt.Sprintf("%.40q is not a cell name", name)
			return cellRefusal(line, at, found, "A1 to J9")
		}
		terms = append(terms, term)
	}
	s[at] = cell{terms: terms, line: line}
	return nil
}

// parseName reads a name such as B5, or b5.
func parseName(name string) (at address, ok bool) {
	if len(name) != 2 {
		return 0, false
	}
	name = strings.ToUpper(name)
	row := strings.IndexByte("ABCDEFGHIJ", name[0])
	column := strings.IndexByte("123456789", name[1])
	if row < 0 || column < 0 {
		return 0, false
	}
	return address(row*columns + column), true
}

func cellRefusal(line int64, at address, found, want string) error {
	name := fmt.Sprintf("%c%d", 'A'+at/columns, 1+at%columns)
	return refusal(line, "cell "+name+": "+found, want)
}

// The rest is the line reader, which is the same in every solution and has no
// part in the algorithm.

type input struct {
	source   *bufio.Reader
	startErr error            // a read error that came before the first two bytes
	utf16    binary.ByteOrder // nil unless the stream began with a UTF-16 mark
	previous rune             // the character that was read last
	line     int64            // the current line's number, as an editor counts
	text     []byte           // the current line, with a space for each blank
	fields   [][]byte         // parts of text, valid until the next line is read
}

func newInput(stream io.Reader) *input {
	// One read takes in a whole legal input, and any extra text that follows it.
	in := &input{source: bufio.NewReaderSize(stream, 65536)}
	mark, err := in.source.Peek(2)
	switch {
	case err == io.EOF:
		in.stopWaiting()
	case err != nil: // Peek reports an error only once, so save it until a line is asked for
		in.startErr = err
	case string(mark) == "\xff\xfe":
		in.utf16 = binary.LittleEndian
	case string(mark) == "\xfe\xff":
		in.utf16 = binary.BigEndian
	}
	return in
}

// need returns the fields of the next line that has any. If the input ends
// first, the error says what was wanted.
func (in *input) need(want string) ([][]byte, error) {
	if in.startErr != nil {
		return nil, in.startErr
	}
	err := in.advance()
	if err == io.EOF {
		return nil, refusal(in.line, "found the end of the input", want)
	}
	return in.fields, err
}

// advance moves to the next line that has fields, or returns io.EOF.
func (in *input) advance() error {
	for {
		err := in.readLine()
		in.fields = appendFields(in.fields[:0], in.text)
		if err == io.EOF && len(in.fields) > 0 { // a last line with no line end
			in.stopWaiting()
			return nil
		}
		if err != nil || len(in.fields) > 0 {
			return err
		}
	}
}

// readLine fills in.text. It returns io.EOF if the line has no line end. A CR
// ends a line at once, since waiting to see if an LF follows could hang.
func (in *input) readLine() error {
	in.line++
	in.text = in.text[:0]
	for len(in.text) <= 65536 {
		char, err := in.readChar()
		if err != nil {
			return err
		}
		afterCR := in.previous == '\r'
		in.previous = char
		switch {
		case ' ' <= char && char <= '~':
			in.text = append(in.text, byte(char))
		case char == '\t', char == '\u00a0', char == '\ufeff', char == '\x1a':
			// A tab, a no-break space, a byte order mark or Ctrl-Z is a blank.
			in.text = append(in.text, ' ')
		case char == '\n' && afterCR:
			// This is the second half of a CRLF, whose CR ended the line before.
		case char == '\n', char == '\r':
			return nil
		default:
			return refusal(in.line, fmt.Sprintf("found %#U", char), "plain ASCII")
		}
	}
	return refusal(in.line, "the line is too long", "at most 65536 characters")
}

// readChar takes ASCII with ReadByte, which is quicker than ReadRune.
func (in *input) readChar() (rune, error) {
	if in.utf16 == nil {
		first, err := in.source.ReadByte()
		if first < utf8.RuneSelf { // ASCII, or an error
			return rune(first), err
		}
		in.source.UnreadByte()
		char, size, err := in.source.ReadRune()
		if size == 1 { // not UTF-8
			return 0, refusal(in.line, fmt.Sprintf("found byte 0x%02X", first), "plain ASCII")
		}
		return char, err
	}
	pair, err := in.source.Peek(2)
	in.source.Discard(len(pair))
	if err == io.EOF && len(pair) == 1 { // an odd last byte, such as Ctrl-Z
		in.stopWaiting()
		return rune(pair[0]), nil
	}
	if err != nil {
		return 0, err
	}
	return rune(in.utf16.Uint16(pair)), nil
}

// appendFields cuts a text at its spaces. Unlike bytes.Fields, it reuses a slice.
func appendFields(fields [][]byte, text []byte) [][]byte {
	start := 0
	for end := 0; end <= len(text); end++ {
		if end == len(text) || text[end] == ' ' {
			if start < end {
				fields = append(fields, text[start:end])
			}
			start = end + 1
		}
	}
	return fields
}

// stopWaiting replaces the stream by the bytes that have already arrived. It is
// needed even at the stream's end, which a terminal reports once for each Ctrl-D.
func (in *input) stopWaiting() {
	arrived, _ := in.source.Peek(in.source.Buffered())
	in.source = bufio.NewReader(bytes.NewReader(arrived))
}

func (in *input) warnOfExtraText() {
	in.stopWaiting()
	if in.advance() != io.EOF {
		in.warn("ignored the text from here on: the input was already complete")
	}
}

// warn ignores a failure to write, since that must not cost the answer.
func (in *input) warn(message string) {
	fmt.Fprintf(os.Stderr, "%s: line %d: warning: %s\n", problem, in.line, message)
}

func refusal(line int64, found, want string) error {
	return fmt.Errorf("line %d: %s (want %s)", line, found, want)
}
