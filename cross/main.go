// Cross (COCI 2008/09, contest 3, task 3; DMOJ coci08c3p3, Kattis cross): fill
// in a Sudoku grid as far as cross-hatching alone can. Print ERROR if the grid
// repeats a digit, or if a box runs out of cells for a digit that it lacks.
//
// Idea: for each digit and box, keep a mask of the cells not yet struck out.
// A mask with one bit left places the digit; a mask with none is an ERROR.
//
// Time: at most 82 sweeps over the 81 masks. Memory: the masks and the grid.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/bits"
	"os"
	"strconv"
)

const problem = "cross"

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

// A mask is a set of cells in one box. Boxes are numbered as these bits are:
//
//	0 1 2
//	3 4 5
//	6 7 8
type mask uint16

const (
	topRow     mask = 1<<0 | 1<<1 | 1<<2
	leftColumn mask = 1<<0 | 1<<3 | 1<<6
	wholeBox   mask = 1<<9 - 1
)

type grid [9][9]byte

// A board is a grid being hatched. It counts digits from 0.
type board struct {
	grid   grid
	struck [9][9]mask // by digit and box: the cells where the digit cannot go
	placed [9][9]bool // by digit and box
}

// hatch returns the grid with all that cross-hatching adds, or false for ERROR.
func hatch(given grid) (grid, bool) {
	b := board{grid: given}
	for row := uint(0); row < 9; row++ {
		for column := uint(0); column < 9; column++ {
			if c := given[row][column]; c != '.' && !b.place(uint(c-'1'), row, column) {
				return given, false
			}
		}
	}
	for progress := true; progress; {
		progress = false
		for digit := uint(0); digit < 9; digit++ {
			for box := uint(0); box < 9; box++ {
				switch free := wholeBox &^ b.struck[digit][box]; {
				case b.placed[digit][box]:
				case free == 0:
					return given, false
				case bits.OnesCount16(uint16(free)) == 1:
					cell := uint(bits.TrailingZeros16(uint16(free)))
					b.place(digit, box/3*3+cell/3, box%3*3+cell%3)
					progress = true
				}
			}
		}
	}
	return b.grid, true
}

// place writes a digit and strikes out its row, column and box. It reports
// false if the cell was struck out already, which means the digit is repeated.
func (b *board) place(digit, row, column uint) bool {
	box, cell := row/3*3+column/3, mask(1)<<(row%3*3+column%3)
	if b.struck[digit][box]&cell != 0 {
		return false
	}
	for i := uint(0); i < 3; i++ {
		b.struck[digit][row/3*3+i] |= topRow << (row % 3 * 3)
		b.struck[digit][i*3+column/3] |= leftColumn << (column % 3)
	}
	for other := range b.struck {
		b.struck[other][box] |= cell
	}
	b.struck[digit][box], b.placed[digit][box] = wholeBox, true
	b.grid[row][column] = '1' + byte(digit)
	return true
}

func solve(in *input, out *bufio.Writer) error {
	given, err := readGrid(in)
	if err != nil {
		return err
	}
	if hatched, ok := hatch(given); ok {
		for _, row := range hatched {
			out.WriteString(string(row[:]) + "\n")
		}
	} else {
		out.WriteString("ERROR\n")
	}
	return nil
}

func readGrid(in *input) (g grid, err error) {
	for row := range g {
		text, err := in.need("9 rows of 9 cells")
		if err != nil {
			return g, err
		}
		cells := bytes.ReplaceAll(text, []byte(" "), nil)
		for i, c := range cells {
			if c != '.' && (c < '1' || c > '9') {
				return g, refusal(in.line, fmt.Sprintf("column %d: found %q", i+1, c), "1 to 9, or . for an empty cell")
			}
		}
		if len(cells) != 9 {
			return g, refusal(in.line, fmt.Sprintf("found %d cell(s)", len(cells)), "9")
		}
		copy(g[row][:], cells)
	}
	return g, nil
}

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
