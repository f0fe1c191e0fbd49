// Spreadsheet: CCC 2004, Senior 3 (DMOJ ccc04s3, Baekjoon 6894).
//
// Asked: each cell of a 10 by 9 sheet is a number, or a sum of cells such as
// A1+B5. Print every value. A cell that is on a cycle of references, or that
// depends on one, is undefined: print * for it.
//
// Idea: a depth-first search that visits each sum once and keeps its value. A
// sum is marked undefined when the search enters it, and gets a number only when
// all of its terms have one. So an unfinished cell reads as undefined.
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
// cell gets a number only after all its terms have, so it can reach no cycle.
//
// Cost: O(cells + terms), in time and in memory.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"unicode/utf8"
)

const problem = "spreadsheet"

func main() {
	in := newInput(os.Stdin, os.Stderr)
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
		if err := s.evaluate(address(at)); err != nil {
			return err
		}
	}
	s.write(out)
	return nil
}

const (
	rows      = 10
	columns   = 9
	undefined = -1
)

type sheet [rows * columns]cell

// An address counts the cells row by row: A1 is 0, A2 is 1, and B1 is 9.
type address uint8

type cell struct {
	value   int64
	terms   []address // for a sum, the cells to add up
	pending bool      // true for a sum that the search has not entered yet
	line    int64     // where the input gave it
}

// evaluate gives a cell its value. It fails if a defined sum overflows.
func (s *sheet) evaluate(at address) error {
	c := &s[at]
	if !c.pending {
		return nil
	}
	c.pending = false
	c.value = undefined

	for _, term := range c.terms {
		if err := s.evaluate(term); err != nil {
			return err
		}
		if s[term].value == undefined {
			return nil
		}
	}

	// Adding waits until here, so that an undefined cell never overflows.
	var sum int64
	for _, term := range c.terms {
		if s[term].value > math.MaxInt64-sum {
			return cellRefusal(c.line, at, "the sum is too large", "less than 2^63")
		}
		sum += s[term].value
	}
	c.value = sum
	return nil
}

func (s *sheet) write(out *bufio.Writer) {
	var digits []byte // reused for every cell
	for at := range s {
		if s[at].value == undefined {
			out.WriteByte('*')
		} else {
			digits = strconv.AppendInt(digits[:0], s[at].value, 10)
			out.Write(digits)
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
	column := 0
	for len(fields) > 0 {
		size := fieldsInCell(fields)
		if column < columns { // any further cells are only counted
			at := address(row*columns + column)
			text := bytes.Join(fields[:size], nil)
			if err := s.parseCell(at, text, line); err != nil {
				return err
			}
		}
		fields = fields[size:]
		column++
	}
	if column != columns {
		return refusal(line, fmt.Sprintf("found %d cell(s)", column), "9")
	}
	return nil
}

var plus = []byte("+")

// fieldsInCell counts the fields that make up the first cell: "A1 + B5" has 3.
func fieldsInCell(fields [][]byte) int {
	for i := 1; i < len(fields); i++ {
		joined := bytes.HasSuffix(fields[i-1], plus) || bytes.HasPrefix(fields[i], plus)
		if !joined {
			return i
		}
	}
	return len(fields)
}

func (s *sheet) parseCell(at address, text []byte, line int64) error {
	isNumber := text[0] < 'A' && !bytes.Contains(text, plus) // digits sort before letters
	if isNumber {
		number, err := strconv.ParseUint(string(text), 10, 63)
		if err != nil {
			found := fmt.Sprintf("%.40q is not a valid number", text)
			return cellRefusal(line, at, found, "an integer from 0 to 2^63-1")
		}
		s[at] = cell{value: int64(number)}
		return nil
	}

	terms := make([]address, bytes.Count(text, plus)+1)
	for i := range terms {
		name, rest := cutAtPlus(text)
		if len(name) == 0 {
			return cellRefusal(line, at, "found a dangling +", "a cell name on each side")
		}
		term, ok := parseName(name)
		if !ok {
			found := fmt.Sprintf("%.40q is not a cell name", name)
			return cellRefusal(line, at, found, "A1 to J9")
		}
		terms[i] = term
		text = rest
	}
	s[at] = cell{terms: terms, pending: true, line: line}
	return nil
}

// cutAtPlus takes one term off a sum. Unlike bytes.Split, it allocates nothing.
func cutAtPlus(text []byte) (before, after []byte) {
	for i, char := range text {
		if char == '+' {
			return text[:i], text[i+1:]
		}
	}
	return text, nil
}

// parseName reads a name such as B5, or b5.
func parseName(name []byte) (at address, ok bool) {
	if len(name) != 2 {
		return 0, false
	}
	row := int(name[0]) - 'A'
	if name[0] >= 'a' {
		row = int(name[0]) - 'a'
	}
	column := int(name[1]) - '1'
	inSheet := 0 <= row && row < rows && 0 <= column && column < columns
	return address(row*columns + column), inSheet
}

func cellRefusal(line int64, at address, found, want string) error {
	name := fmt.Sprintf("%c%d", 'A'+at/columns, 1+at%columns)
	return refusal(line, "cell "+name+": "+found, want)
}

// The rest is the line reader, which is the same in every solution and has no
// part in the algorithm. Each of its layers reads from the next one:
//
//	input        hands out a line's fields, and knows the line's number
//	lineScanner  cuts the text into lines
//	utf16Reader  turns UTF-16 into UTF-8, if the text needs it
//	tap          reads the stream, until that ends or the answer is out

type input struct {
	tap    *tap
	lines  *lineScanner
	log    io.Writer
	line   int64    // the current line, as an editor counts
	fields [][]byte // the current line's, valid until the next is read
}

func newInput(stream io.Reader, log io.Writer) *input {
	source := &tap{stream: stream}
	return &input{
		tap:    source,
		lines:  newLineScanner(asUTF8(source)),
		log:    log,
		fields: make([][]byte, 0, 16),
	}
}

// need returns the fields of the next line that has any. If the input ends
// first, the error says what was wanted.
func (in *input) need(want string) ([][]byte, error) {
	err := in.advance()
	if err == io.EOF {
		return nil, refusal(in.line, "found the end of the input", want)
	}
	return in.fields, err
}

// advance moves to the next line that has fields, or returns io.EOF.
func (in *input) advance() error {
	for {
		in.line++
		text, err := in.lines.next()
		if err == bufio.ErrTooLong {
			return refusal(in.line, "the line is too long", "at most 65536 characters")
		}
		if err != nil {
			return err
		}
		if err := in.cutFields(text); err != nil {
			return err
		}
		if len(in.fields) > 0 {
			return nil
		}
		if in.lines.ending == noEnding {
			return io.EOF
		}
	}
}

// cutFields finds a line's runs of visible ASCII. Only blanks may part them.
func (in *input) cutFields(text []byte) error {
	fields := in.fields[:0]
	for i := 0; i < len(text); {
		switch {
		case isVisible(text[i]):
			start := i
			for i < len(text) && isVisible(text[i]) {
				i++
			}
			fields = append(fields, text[start:i])
		case text[i] == ' ':
			i++
		default:
			char, size := utf8.DecodeRune(text[i:])
			if !isOtherBlank(char) {
				return refusal(in.line, "found "+nameFirst(text[i:]), "plain ASCII")
			}
			i += size
		}
	}
	in.fields = fields
	return nil
}

func isVisible(b byte) bool {
	return '!' <= b && b <= '~'
}

func isOtherBlank(char rune) bool {
	const (
		noBreakSpace  = '\u00a0'
		byteOrderMark = '\ufeff'
		ctrlZ         = '\x1a'
	)
	return char == '\t' || char == noBreakSpace || char == byteOrderMark || char == ctrlZ
}

// nameFirst names a text's first character, or its first byte if that is not UTF-8.
func nameFirst(text []byte) string {
	char, size := utf8.DecodeRune(text)
	if char == utf8.RuneError && size == 1 {
		return fmt.Sprintf("byte 0x%02X", text[0])
	}
	return fmt.Sprintf("%#U", char)
}

// warnOfExtraText looks only at what has arrived: waiting for more could hang.
func (in *input) warnOfExtraText() {
	in.tap.closed = true
	if in.advance() != io.EOF {
		in.warn("ignored the text from here on: the input was already complete")
	}
}

// warn ignores a failure to write, since that must not cost the answer.
func (in *input) warn(message string) {
	fmt.Fprintf(in.log, "%s: line %d: warning: %s\n", problem, in.line, message)
}

func refusal(line int64, found, want string) error {
	return fmt.Errorf("line %d: %s (want %s)", line, found, want)
}

const (
	maxLine  = 65536 // characters
	noEnding = 0
)

// A lineScanner ends a line at LF, CR or CRLF.
type lineScanner struct {
	scanner *bufio.Scanner
	ending  byte // what ended the latest line: LF, CR or noEnding
}

func newLineScanner(text io.Reader) *lineScanner {
	lines := &lineScanner{scanner: bufio.NewScanner(text)}
	lines.scanner.Buffer(nil, maxLine*utf8.UTFMax)
	lines.scanner.Split(lines.split)
	return lines
}

// next returns a line without its ending. The text's last line has noEnding,
// and may be empty.
func (l *lineScanner) next() ([]byte, error) {
	l.scanner.Scan() // split always yields a last line, so only Err can tell of a failure
	return l.scanner.Bytes(), l.scanner.Err()
}

// split is a bufio.SplitFunc. It hands a line over at its CR, since waiting to
// see an LF could hang, and so it meets that LF at the start of the next line.
func (l *lineScanner) split(data []byte, atEOF bool) (used int, line []byte, err error) {
	start := 0
	if l.ending == '\r' && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	end := start
	for end < len(data) && data[end] != '\n' && data[end] != '\r' {
		end++
	}
	line = data[start:end]

	switch {
	case isTooLong(line):
		return 0, nil, bufio.ErrTooLong
	case end < len(data): // a whole line
		l.ending = data[end]
		return end + 1, line, nil
	case atEOF: // the last line
		l.ending = noEnding
		return end, line, nil
	}
	return 0, nil, nil // ask for more data
}

// isTooLong counts the first byte of each character. utf8.RuneCount would count
// too many in a character that has only partly arrived.
func isTooLong(line []byte) bool {
	if len(line) <= maxLine {
		return false
	}
	characters := 0
	for _, b := range line {
		if utf8.RuneStart(b) {
			characters++
		}
	}
	return characters > maxLine
}

// asUTF8 decodes a stream that starts with the byte order mark of UTF-16.
func asUTF8(stream io.Reader) io.Reader {
	// One read takes in a whole legal input, and any extra text that follows it.
	source := bufio.NewReaderSize(stream, 65536)
	mark, _ := source.Peek(2) // the next read meets any error again
	switch string(mark) {
	case "\xff\xfe":
		return &utf16Reader{source: source, low: 0, high: 1}
	case "\xfe\xff":
		return &utf16Reader{source: source, high: 0, low: 1}
	}
	return source
}

type utf16Reader struct {
	source    *bufio.Reader
	high, low int // where each byte stands in a pair
	decoded   bytes.Buffer
}

// Read waits for one character, and then takes all that have arrived, since the
// scanner searches an unfinished line again after every read.
func (r *utf16Reader) Read(p []byte) (int, error) {
	for r.decoded.Len() == 0 || r.source.Buffered() >= 2 {
		pair, err := r.source.Peek(2)
		switch len(pair) {
		case 0:
			return 0, err
		case 1: // an odd last byte, such as Ctrl-Z
			r.decoded.WriteRune(rune(pair[0]))
		default:
			r.decode(pair[r.high], pair[r.low])
		}
		r.source.Discard(len(pair))
	}
	return r.decoded.Read(p)
}

func (r *utf16Reader) decode(high, low byte) {
	char := rune(high)<<8 | rune(low)
	if utf8.ValidRune(char) {
		r.decoded.WriteRune(char)
	} else {
		r.decoded.WriteByte(high) // half a character, which input refuses by this byte
	}
}

// A tap gives io.EOF once it is closed. It closes itself at the end of the
// stream, because a terminal reports its end only once for each Ctrl-D.
type tap struct {
	stream io.Reader
	closed bool
}

func (t *tap) Read(p []byte) (int, error) {
	if t.closed {
		return 0, io.EOF
	}
	n, err := t.stream.Read(p)
	t.closed = err == io.EOF
	return n, err
}
