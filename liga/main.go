// Liga: COCI 2006/07, contest 5, task 4 (DMOJ coci06c5p4, Kattis liga).
//
// Asked: each team's row gives its games, wins, draws, losses and points, some
// of them hidden by a ?. No team has played more than 100 games. Fill them in.
//
// Idea: wins, draws and losses decide the other two fields:
//
//	games  = wins + draws + losses
//	points = 3*wins + draws
//
// So settle the wins, then the draws, then the losses, each from what is known
// by then. Where the equations leave a choice, take the fewest games, then the
// most wins, then the most draws. Last, check that record against the row.
//
// Example: "10 ? ? 2 14" has 10 - 2 = 8 games won or drawn. They earn 8 points,
// and 2 more for each win, so wins = (14 - 8) / 2 = 3 and draws = 14 - 3*3 = 5.
//
// Why it is right: a step that no equation forces makes a choice that is safe.
//
//   - With points known, it takes the most wins. That earns the points in the
//     fewest games, and any games that are still needed can be losses.
//   - With games known but not points, it takes all the games that are left.
//   - With neither known, it takes none, which keeps furthest from 100 games.
//
// So if any record fits the row, this one does. A judge's row has exactly one.
//
// Cost: constant time for each row. Rows are printed as they are read, so
// memory is constant too.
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
	"unicode/utf8"
)

const problem = "liga"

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
	teams, err := readTeams(in)
	if err != nil {
		return err
	}
	wantRows := fmt.Sprintf("a row for each of %d team(s)", teams)
	var answer []byte // reused for every row
	for team := int64(0); team < teams; team++ {
		fields, err := in.need(wantRows)
		if err != nil {
			return err
		}
		given, err := parseRow(fields, in.line)
		if err != nil {
			return err
		}

		settled := settle(&given)
		if fits(settled, &given) {
			answer = appendRecord(answer[:0], settled)
			if isAmbiguous(&given, settled) {
				in.warn("several completions; chose the fewest games, then the most wins, then the most draws")
			}
		} else {
			answer = bytes.Join(fields, []byte(" "))
			answer = append(answer, '\n')
			in.warn("no completion within 100 games; printed the row as given")
		}
		if _, err := out.Write(answer); err != nil {
			return err
		}
	}
	return nil
}

const (
	maxGames = 100
	unknown  = -1
)

// A row is what the input says of a team. Any field may be unknown. The
// functions below never change a row: they take a pointer only to save copying.
type row struct {
	games, wins, draws, losses, points int64
}

// A record is a team's results.
type record struct {
	wins, draws, losses int64
}

func (r record) games() int64 {
	return r.wins + r.draws + r.losses
}

func (r record) points() int64 {
	return 3*r.wins + r.draws
}

// settle returns the row's completion. If the row has none, it returns some
// record that does not fit.
func settle(given *row) record {
	wins := settleWins(given)
	draws := settleDraws(given, wins)
	losses := settleLosses(given, wins, draws)
	return record{wins, draws, losses}
}

func settleWins(given *row) int64 {
	switch {
	case known(given.wins):
		return given.wins
	case known(given.points) && known(given.draws):
		// points = 3*wins + draws
		return (given.points - given.draws) / 3
	case known(given.points) && known(given.games) && known(given.losses):
		// points = 2*wins + (wins + draws) = 2*wins + (games - losses)
		return (given.points - (given.games - given.losses)) / 2
	case known(given.points):
		// wins + draws = points - 2*wins, so the most wins take the fewest games
		return given.points / 3
	case known(given.games):
		// wins = games - draws - losses, which is most if unknown fields are 0
		return given.games - orZero(given.draws) - orZero(given.losses)
	}
	return 0 // nothing calls for a win
}

func settleDraws(given *row, wins int64) int64 {
	switch {
	case known(given.draws):
		return given.draws
	case known(given.points):
		// points = 3*wins + draws
		return given.points - 3*wins
	case known(given.games):
		// draws = games - wins - losses, which is most if unknown losses are 0
		return given.games - wins - orZero(given.losses)
	}
	return 0 // nothing calls for a draw
}

func settleLosses(given *row, wins, draws int64) int64 {
	switch {
	case known(given.losses):
		return given.losses
	case known(given.games):
		// games = wins + draws + losses
		return given.games - wins - draws
	}
	return 0 // nothing calls for a loss
}

func known(field int64) bool {
	return field != unknown
}

func orZero(field int64) int64 {
	if known(field) {
		return field
	}
	return 0
}

// fits reports whether a record is a completion of the row.
func fits(r record, given *row) bool {
	return agrees(r.wins, given.wins) &&
		agrees(r.draws, given.draws) &&
		agrees(r.losses, given.losses) &&
		agrees(r.games(), given.games) &&
		agrees(r.points(), given.points) &&
		isPossible(r)
}

func agrees(value, field int64) bool {
	return !known(field) || value == field
}

// isPossible bounds each result, as well as their sum, because the sum of huge
// numbers can wrap round to a small one.
func isPossible(r record) bool {
	return inSeason(r.wins) && inSeason(r.draws) && inSeason(r.losses) && inSeason(r.games())
}

func inSeason(games int64) bool {
	return 0 <= games && games <= maxGames
}

// appendRecord appends a record's five fields, as a line.
func appendRecord(text []byte, r record) []byte {
	for _, field := range [...]int64{r.games(), r.wins, r.draws, r.losses} {
		text = strconv.AppendInt(text, field, 10)
		text = append(text, ' ')
	}
	text = strconv.AppendInt(text, r.points(), 10)
	return append(text, '\n')
}

func readTeams(in *input) (int64, error) {
	const want = "the number of teams, from 0 to 2^63-1"
	fields, err := in.need(want)
	if err != nil {
		return 0, err
	}
	text := bytes.Join(fields, []byte(" "))
	teams, ok := parseNumber(text)
	if !ok {
		return 0, refusal(in.line, fmt.Sprintf("found %.40q", text), want)
	}
	return teams, nil
}

func parseRow(fields [][]byte, line int64) (row, error) {
	var r row
	values := [...]*int64{&r.games, &r.wins, &r.draws, &r.losses, &r.points}
	if len(fields) != len(values) {
		found := fmt.Sprintf("found %d field(s)", len(fields))
		return r, refusal(line, found, "5: games, wins, draws, losses, points")
	}
	for i, field := range fields {
		if string(field) == "?" {
			*values[i] = unknown
			continue
		}
		value, ok := parseNumber(field)
		if !ok {
			found := fmt.Sprintf("field %d: found %.40q", i+1, field)
			return r, refusal(line, found, "? or an integer from 0 to 2^63-1")
		}
		*values[i] = value
	}
	return r, nil
}

// parseNumber reads decimal digits. It is here for speed: with strconv.ParseUint,
// a full table takes about 4% longer.
func parseNumber(text []byte) (n int64, ok bool) {
	for _, char := range text {
		if char < '0' || char > '9' {
			return 0, false
		}
		digit := int64(char - '0')
		if n > (math.MaxInt64-digit)/10 { // 10*n + digit would not fit
			return 0, false
		}
		n = 10*n + digit
	}
	return n, true
}

// isAmbiguous reports whether a row has a completion besides the settled one.
// No judge sends such a row, so this serves only a warning.
//
// The settled record is at one end of the row's completions. Any other is some
// steps away from it, and the records on the way fit too. So if there is
// another, there is one a single step away.
func isAmbiguous(given *row, settled record) bool {
	w := settled.wins
	d := settled.draws
	l := settled.losses
	switch {
	case known(given.points):
		// One more game was lost, or a win was three draws. The two games
		// that this takes are either new ones, or were counted as losses.
		return fits(record{w, d, l + 1}, given) ||
			fits(record{w - 1, d + 3, l}, given) ||
			fits(record{w - 1, d + 3, l - 2}, given)
	case known(given.games):
		// One game went worse.
		return fits(record{w - 1, d + 1, l}, given) ||
			fits(record{w - 1, d, l + 1}, given) ||
			fits(record{w, d - 1, l + 1}, given)
	}
	// One more game was played.
	return fits(record{w + 1, d, l}, given) ||
		fits(record{w, d + 1, l}, given) ||
		fits(record{w, d, l + 1}, given)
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
