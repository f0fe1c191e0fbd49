// Liga (COCI 2006/07, contest 5, task 4; DMOJ coci06c5p4, Kattis liga): each
// team's row holds its games, wins, draws, losses and points, some of them
// hidden by a ?. No team has played more than 100 games. Fill the rows in.
//
// Idea: games = wins + draws + losses and points = 3*wins + draws. Take the
// fewest games that the known fields allow, hand out the games that are left
// to play, and check the one record that results against the row.
//
// Time: O(1) a row. Memory: O(1), since rows are printed as they are read.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
)

const problem = "liga"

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

const maxGames, unknown = 100, -1

// The fields of a record.
const games, wins, draws, losses, points = 0, 1, 2, 3, 4

type record [5]int64

// or returns a field, or the fallback where the field is unknown.
func (r *record) or(field int, fallback int64) int64 {
	if r[field] == unknown {
		return fallback
	}
	return r[field]
}

// complete fills in the fewest games, then the most wins, then the most draws.
// It reports whether any completion exists, and whether there are several.
func (r *record) complete() (exists, several bool) {
	known := func(field int) bool { return r[field] != unknown }
	w, d, l := r.or(wins, 0), r.or(draws, 0), r.or(losses, 0)
	canTrade := false // could three draws, in two more games, replace a win?
	if known(points) {
		switch {
		case known(wins):
		case known(draws):
			w = (r[points] - d) / 3
		case known(games) && known(losses): // wins + draws = games - losses
			w = (r[points] - (r[games] - l)) / 2
		default: // wins earn the points in the fewest games
			w = r[points] / 3
			canTrade = w > 0
		}
		d = r[points] - 3*w
	}

	// The spare games go to the first field that is still free. If that is
	// games, they were never played. A second free field could take them too.
	best, spare, free := record{wins: w, draws: d, losses: l}, r.or(games, maxGames)-w-d-l, 0
	for field := games; field <= losses; field++ {
		if !known(field) && (field == games || field == losses || !known(points)) {
			if free++; free == 1 {
				best[field] += spare
			}
		}
	}
	best[games], best[points] = best[wins]+best[draws]+best[losses], 3*best[wins]+best[draws]

	for field, value := range &best { // the upper bound also catches overflow
		if value < 0 || value > 3*maxGames || value != r.or(field, value) {
			return false, false
		}
		r[field] = value
	}
	return r[games] <= maxGames, spare > 0 && free > 1 || spare >= 2 && canTrade
}

func solve(in *input, out *bufio.Writer) error {
	const wantTeams = "the number of teams, from 0 to 2^63-1"
	text, err := in.need(wantTeams)
	if err != nil {
		return err
	}
	teams, err := strconv.ParseUint(string(text), 10, 63)
	if err != nil {
		return refusal(in.line, fmt.Sprintf("found %.40q", text), wantTeams)
	}
	wantRows, answer := "a row for each of "+string(text)+" team(s)", make([]byte, 0, 32)
	for ; teams > 0 && err == nil; teams-- {
		var row record
		if text, err = row.read(in, wantRows); err != nil {
			return err
		}
		exists, several := row.complete()
		if !exists {
			in.warn("no completion within 100 games; printed the row as given")
			answer = append(append(answer[:0], text...), '\n')
		} else if answer = row.format(answer[:0]); several {
			in.warn("several completions; chose the fewest games, then the most wins, then the most draws")
		}
		_, err = out.Write(answer)
	}
	return err
}

// format appends a completed row. At three digits, this beats strconv.
func (r *record) format(text []byte) []byte {
	for _, value := range r {
		switch n := uint16(value); {
		case n < 10:
			text = append(text, '0'+byte(n), ' ')
		case n < 100:
			text = append(text, '0'+byte(n/10), '0'+byte(n%10), ' ')
		default:
			text = append(text, '0'+byte(n/100), '0'+byte(n/10%10), '0'+byte(n%10), ' ')
		}
	}
	text[len(text)-1] = '\n'
	return text
}

// read fills r from the next row, and returns the row's text.
func (r *record) read(in *input, want string) ([]byte, error) {
	// A tidy row is parsed where it lies in the buffer, since that is faster.
	text, _ := in.src.Peek(in.src.Buffered())
	if size, ok := r.parse(text); ok && size < len(text) && text[size] == '\n' && !in.utf16 {
		in.src.Discard(size + 1)
		in.line, in.afterCR = in.line+1, false
		return text[:size], nil
	}
	text, err := in.need(want)
	size, ok := r.parse(text)
	if err != nil || ok && size == len(text) {
		return text, err
	}
	tokens, bad := bytes.Fields(text), bytes.Count(text[:size], []byte(" "))
	if len(tokens) != len(r) {
		return nil, refusal(in.line, fmt.Sprintf("found %d field(s)", len(tokens)), "5: games, wins, draws, losses, points")
	}
	return nil, refusal(in.line, fmt.Sprintf("field %d: found %.40q", bad+1, tokens[bad]), "? or an integer from 0 to 2^63-1")
}

// parse takes up to five single-spaced fields from the start of text. It
// returns their size in bytes, and whether there were five.
func (r *record) parse(text []byte) (size int, ok bool) {
	field, n, start := games, int64(0), 0
	for ; size < len(text); size++ {
		const tenth, lastDigit = math.MaxInt64 / 10, math.MaxInt64 % 10
		c, digit := text[size], int64(text[size]-'0')
		if digit <= 9 && n != unknown && (n < tenth || n == tenth && digit <= lastDigit) {
			n = n*10 + digit
		} else if c == ' ' && size > start && field < points {
			r[field], field, n, start = n, field+1, 0, size+1
		} else if c == '?' && size == start {
			n = unknown
		} else {
			break
		}
	}
	r[field] = n
	return size, field == points && size > start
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
