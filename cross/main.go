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
// Why the order cannot matter: placing a digit only ever closes cells. So a
// digit that has one open cell in its box can go nowhere else later. Either it
// goes there in the end, or that cell is closed too, which is an ERROR.
//
// In full: say that some order finishes, with the grid F. Take any grid G that
// has only digits of F, in F's cells, and a box of G that lacks a digit. A cell
// that is open in F is open in G, which strikes out less.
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
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"
)

const problem = "cross"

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
	given, err := readGrid(in)
	if err != nil {
		return err
	}
	var b board
	if !b.fill(given) { // a digit is repeated
		out.WriteString("ERROR\n")
		return nil
	}
	if !b.hatch() { // a box has no cell left for a digit
		out.WriteString("ERROR\n")
		return nil
	}
	writeGrid(out, b.grid)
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
// and returns the last of them.
func (b *board) openCells(box, digit int) (count int, last cell) {
	first := corner(box)
	for row := first.row; row < first.row+3; row++ {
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
		for column, symbol := range text {
			digit := strings.IndexByte(symbols, symbol)
			if digit < 0 {
				found := fmt.Sprintf("column %d: found %q", column+1, symbol)
				return g, refusal(in.line, found, "1 to 9, or . for an empty cell")
			}
			if column < 9 {
				g[row][column] = digit
			}
		}
		if len(text) != 9 {
			return g, refusal(in.line, fmt.Sprintf("found %d cell(s)", len(text)), "9")
		}
	}
	return g, nil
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
