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
	in, out := newInput(os.Stdin, os.Stderr), bufio.NewWriterSize(os.Stdout, 32<<10)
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
	games = iota
	wins
	draws
	losses
	points
)

const (
	maxGames = 100
	unknown  = -1
)

type record [5]int64

// or returns a field, or the fallback where the field is unknown.
func (r *record) or(field int, fallback int64) int64 {
	if r[field] == unknown {
		return fallback
	}
	return r[field]
}

// complete returns the completion with the fewest games, then the most wins,
// then the most draws. It reports whether one exists, and whether others do.
func (r *record) complete() (best record, exists, several bool) {
	known := func(field int) bool { return r[field] != unknown }
	w, d, l := r.or(wins, 0), r.or(draws, 0), r.or(losses, 0)
	canTrade := false // could three draws stand in for one of the wins?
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
	spare := r.or(games, maxGames) - w - d - l
	best = record{wins: w, draws: d, losses: l}
	free := 0
	for field := games; field <= losses; field++ {
		if !known(field) && (field == games || field == losses || !known(points)) {
			if free++; free == 1 {
				best[field] += spare
			}
		}
	}
	best[games] = best[wins] + best[draws] + best[losses]
	best[points] = 3*best[wins] + best[draws]

	for field, value := range best {
		if value < 0 || value > 3*maxGames || value != r.or(field, value) {
			return best, false, false
		}
	}
	// A trade takes two more games.
	return best, best[games] <= maxGames, spare > 0 && free > 1 || spare >= 2 && canTrade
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
	wantRows := "a row for each of " + string(text) + " team(s)"
	for answer := []byte(nil); teams > 0; teams-- {
		if text, err = in.need(wantRows); err != nil {
			return err
		}
		row, err := parseRow(text, in.line)
		if err != nil {
			return err
		}
		answer = answer[:0]
		if best, exists, several := row.complete(); exists {
			if several {
				in.warn("several completions; chose the fewest games, then the most wins, then the most draws")
			}
			for _, value := range best {
				answer = append(strconv.AppendInt(answer, value, 10), ' ')
			}
		} else {
			in.warn("no completion within 100 games; printed the row as given")
			answer = append(append(answer, text...), ' ')
		}
		answer[len(answer)-1] = '\n'
		if _, err := out.Write(answer); err != nil {
			return err
		}
	}
	return nil
}

func parseRow(text []byte, line int64) (row record, err error) {
	field, ok := games, true
	for i := 0; i < len(text) && ok; i++ {
		switch c, n := text[i], row[field]; {
		case '0' <= c && c <= '9':
			ok = n != unknown && (n < math.MaxInt64/10 || n == math.MaxInt64/10 && c <= '0'+math.MaxInt64%10)
			row[field] = n*10 + int64(c-'0')
		case c == ' ' && field < points:
			field++
		default:
			ok = c == '?' && (i == 0 || text[i-1] == ' ')
			row[field] = unknown
		}
	}
	if ok && field == points {
		return row, nil
	}
	tokens := bytes.Fields(text)
	if len(tokens) != len(row) {
		return row, refusal(line, fmt.Sprintf("found %d field(s)", len(tokens)), "5: games, wins, draws, losses, points")
	}
	return row, refusal(line, fmt.Sprintf("field %d: found %.40q", field+1, tokens[field]), "? or an integer from 0 to 2^63-1")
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
	for text, size := in.text[:0], 0; ; size++ {
		// For speed, ASCII that needs no tidying is copied a run at a time.
		ahead, _ := in.src.Peek(in.src.Buffered())
		n := 0
		for !in.utf16 && n < len(ahead) && (visible(rune(ahead[n])) || ahead[n] == ' ' && n > 0 && ahead[n-1] != ' ') {
			n++
		}
		text = append(text, ahead[:n]...)
		in.src.Discard(n)
		if size += n; size > maxLine {
			return nil, refusal(in.line, "the line is too long", "at most 64 KiB")
		}
		switch c, err := in.char(); {
		case err != nil && (err != io.EOF || len(text) == 0):
			return nil, err
		case c == '\n' && size == 0 && in.afterCR:
			size, in.afterCR = -1, false
		case c == '\n' || c == '\r' || err == io.EOF:
			if in.text, in.afterCR = text, c == '\r'; len(text) > 0 {
				return bytes.TrimRight(text, " "), nil
			}
			in.line, size = in.line+1, -1
		case visible(c):
			text = append(text, byte(c))
		case !bytes.ContainsRune([]byte(" \t\u00a0\ufeff\x1a"), c): // no-break space, byte order mark, Ctrl-Z
			return nil, refusal(in.line, fmt.Sprintf("found %#U", c), "plain ASCII")
		case len(text) > 0 && text[len(text)-1] != ' ':
			text = append(text, ' ')
		}
	}
}

func visible(c rune) bool { return '!' <= c && c <= '~' }

func (in *input) char() (rune, error) {
	if !in.utf16 {
		c, _, err := in.src.ReadRune()
		return c, err
	}
	a, err := in.src.ReadByte()
	if err != nil {
		return 0, err
	}
	b, err := in.src.ReadByte()
	if err == io.EOF {
		return rune(a), nil // an odd last byte, such as Ctrl-Z
	} else if in.big {
		a, b = b, a
	}
	return rune(b)<<8 | rune(a), err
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
