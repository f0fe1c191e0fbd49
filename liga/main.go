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
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"unicode/utf8"
)

const problem = "liga"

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

// isAmbiguous reports whether a row has a completion besides the settled one.
// No judge sends such a row, so this serves only a warning, and can be skipped.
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

func solve(in *input, out *bufio.Writer) error {
	teams, err := readTeams(in)
	if err != nil {
		return err
	}
	wantRows := "a row for each of " + strconv.FormatInt(teams, 10) + " team(s)"
	answer := make([]byte, 0, 32) // reused for every row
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
			answer = append(bytes.Join(fields, []byte(" ")), '\n')
			in.warn("no completion within 100 games; printed the row as given")
		}
		if _, err := out.Write(answer); err != nil {
			return err
		}
	}
	return nil
}

// appendRecord appends a record's five fields, as a line.
func appendRecord(text []byte, r record) []byte {
	text = appendField(text, r.games(), ' ')
	text = appendField(text, r.wins, ' ')
	text = appendField(text, r.draws, ' ')
	text = appendField(text, r.losses, ' ')
	return appendField(text, r.points(), '\n')
}

// appendField appends a value of up to three digits, faster than strconv does.
func appendField(text []byte, value int64, after byte) []byte {
	if value >= 100 {
		text = append(text, '0'+byte(value/100))
	}
	if value >= 10 {
		text = append(text, '0'+byte(value/10%10))
	}
	return append(text, '0'+byte(value%10), after)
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

// parseNumber reads decimal digits. On short numbers it is faster than strconv.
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
