// Cross: COCI 2008/09, contest 3, task 3 (DMOJ coci08c3p3, Kattis cross).
//
// Asked: fill in a Sudoku grid as far as cross-hatching alone can. A digit
// strikes out its row, its column and its box; if that leaves some box one
// empty cell for the digit, the digit goes there. Print ERROR if the grid
// repeats a digit, or if a box ever has no cell left for a digit that it lacks.
//
// Idea: call a cell open to a digit if it is empty and not struck out. Noting
// which digits each row, column and box holds makes that quick to tell. Sweep
// over every box and digit, and repeat until a sweep places nothing.
//
// Example: the 1s strike out the second and third rows of the first box, and 2
// and 3 fill two cells of its first row. So a 1 goes in the corner. With a 4
// in that corner, the box would have no cell for a 1, which is an ERROR.
//
//	.23 ... ...
//	... 1.. ...
//	... ... 1..
//
// Why the order cannot matter: say that some order finishes, with the grid F.
// Take any grid G that has only digits of F, in F's cells, and a box of G that
// lacks a digit. A cell that is open in F is open in G, which strikes out less.
//
//   - If that box holds the digit in F, its cell there is open in G.
//   - If not, F leaves the digit two cells or more, or F would not be finished.
//
// Either way G has a cell for the digit, and if it has just one, that is F's.
// So every order stays within F and meets no ERROR. Two finished grids are then
// each within the other, so they are equal. And if one order meets an ERROR,
// there is no F, so they all do.
//
// Cost: every sweep but the last fills a cell, so there are at most 82. Each
// looks at 9 cells for each of 9 boxes and 9 digits. Memory is constant.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf8"
)

const problem = "cross"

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
	given, err := readGrid(in)
	if err != nil {
		return err
	}
	var b board
	ok := b.fill(given)
	if ok {
		ok = b.hatch()
	}
	if ok {
		writeGrid(out, b.grid)
	} else {
		out.WriteString("ERROR\n")
	}
	return nil
}

// A grid holds a digit from 1 to 9, or empty, for each row and column.
type grid [9][9]int

const empty = 0

type cell struct {
	row, column int
}

// box returns the number of a cell's box:
//
//	0 1 2
//	3 4 5
//	6 7 8
func (c cell) box() int {
	return c.row/3*3 + c.column/3
}

// corner returns the top left cell of a box.
func corner(box int) cell {
	return cell{row: box / 3 * 3, column: box % 3 * 3}
}

// A digitSet is true at each digit that it holds. Index 0 is not used.
type digitSet [10]bool

// A board is a grid, with the digits that each row, column and box holds.
type board struct {
	grid                   grid
	inRow, inColumn, inBox [9]digitSet
}

// sees reports whether a cell's row, column or box holds the digit.
func (b *board) sees(c cell, digit int) bool {
	return b.inRow[c.row][digit] || b.inColumn[c.column][digit] || b.inBox[c.box()][digit]
}

func (b *board) place(c cell, digit int) {
	b.grid[c.row][c.column] = digit
	b.inRow[c.row][digit] = true
	b.inColumn[c.column][digit] = true
	b.inBox[c.box()][digit] = true
}

// fill places the given digits. It reports false if one is repeated.
func (b *board) fill(given grid) bool {
	for row := range given {
		for column, digit := range given[row] {
			if digit == empty {
				continue
			}
			c := cell{row, column}
			if b.sees(c, digit) {
				return false
			}
			b.place(c, digit)
		}
	}
	return true
}

// hatch places all that cross-hatching can. It reports false if a box has no
// cell left for a digit that it lacks.
func (b *board) hatch() bool {
	for {
		before := b.grid
		for box := range b.inBox {
			for digit := 1; digit <= 9; digit++ {
				if b.inBox[box][digit] {
					continue
				}
				count, last := b.openCells(box, digit)
				if count == 0 {
					return false
				}
				if count == 1 {
					b.place(last, digit)
				}
			}
		}
		if b.grid == before {
			return true
		}
	}
}

// openCells counts the cells that are open to a digit in a box that lacks it,
// and returns the last of them. It stops at the row where it knows of several.
func (b *board) openCells(box, digit int) (count int, last cell) {
	first := corner(box)
	for row := first.row; row < first.row+3 && count < 2; row++ {
		if b.inRow[row][digit] {
			continue
		}
		for column := first.column; column < first.column+3; column++ {
			if !b.inColumn[column][digit] && b.grid[row][column] == empty {
				count++
				last = cell{row, column}
			}
		}
	}
	return count, last
}

// symbols holds how each value of a cell is written.
const symbols = ".123456789"

func writeGrid(out *bufio.Writer, g grid) {
	for _, row := range g {
		for _, digit := range row {
			out.WriteByte(symbols[digit])
		}
		out.WriteByte('\n')
	}
}

func readGrid(in *input) (grid, error) {
	var g grid
	for row := range g {
		fields, err := in.need("9 rows of 9 cells")
		if err != nil {
			return g, err
		}
		text := bytes.Join(fields, nil) // spaces between cells mean nothing
		digits := make([]int, 0, 9)
		for i, symbol := range text {
			digit := bytes.IndexByte([]byte(symbols), symbol)
			if digit < 0 {
				found := fmt.Sprintf("column %d: found %q", i+1, symbol)
				return g, refusal(in.line, found, "1 to 9, or . for an empty cell")
			}
			digits = append(digits, digit)
		}
		if len(digits) != 9 {
			return g, refusal(in.line, fmt.Sprintf("found %d cell(s)", len(digits)), "9")
		}
		copy(g[row][:], digits)
	}
	return g, nil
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
