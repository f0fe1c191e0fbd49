package liga

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"contest/tests/internal/problem"
)

// The statement's bounds.
const (
	maxTeams = 1000
	maxGames = 100
)

// The fields of a row.
const (
	games = iota
	wins
	draws
	losses
	points
	fields
)

var fieldNames = [fields]string{"games", "wins", "draws", "losses", "points"}

// hidden stands for a ?. It is not -1, which a wrong output can hold.
const hidden = math.MinInt32

type row [fields]int

var largest = row{maxGames, maxGames, maxGames, maxGames, 3 * maxGames}

func record(w, d, l int) row { return row{w + d + l, w, d, l, 3*w + d} }

func (r row) String() string {
	return strings.TrimSpace(formatRows([]row{r}))
}

// hide hides each field whose bit is set in the pattern.
func (r row) hide(pattern int) row {
	for field := range r {
		if pattern>>field&1 == 1 {
			r[field] = hidden
		}
	}
	return r
}

// brokenEquations states each equation that fails, of those with no hidden field.
func (r row) brokenEquations() (broken []string) {
	if r[wins] == hidden || r[draws] == hidden {
		return nil
	}
	right := record(r[wins], r[draws], r[losses])
	if r[games] != hidden && r[losses] != hidden && r[games] != right[games] {
		broken = append(broken, fmt.Sprintf("games = wins + draws + losses, but %d + %d + %d is %d, not %d",
			r[wins], r[draws], r[losses], right[games], r[games]))
	}
	if r[points] != hidden && r[points] != right[points] {
		broken = append(broken, fmt.Sprintf("points = 3*wins + draws, but 3*%d + %d is %d, not %d",
			r[wins], r[draws], right[points], r[points]))
	}
	return broken
}

// parse accepts only the statement's own form of a table. With an error, it
// returns the rows above the line that is wrong.
func parse(input string) (rows []row, err error) {
	in := problem.NewReader(input)
	first, err := in.Next("the number of teams")
	if err != nil {
		return nil, err
	}
	teams, err := problem.Number(first, 1, maxTeams)
	if err != nil {
		return nil, in.Blame("the number of teams: " + err.Error())
	}
	want := "a row for each of " + first + " team(s)"
	for len(rows) < teams {
		line, err := in.Next(want)
		if err != nil {
			return rows, err
		}
		r, err := parseRow(line)
		if err != nil {
			return rows, in.Blame(err.Error())
		}
		rows = append(rows, r)
	}
	return rows, in.End(want)
}

func parseRow(line string) (r row, err error) {
	tokens := strings.Split(line, " ")
	if len(tokens) != fields {
		return r, fmt.Errorf("%d field(s) (want %d)", len(tokens), fields)
	}
	for field, token := range tokens {
		if token == "?" {
			r[field] = hidden
			continue
		}
		r[field], err = problem.Number(token, 0, largest[field])
		if err != nil {
			return r, fmt.Errorf("%s: %w", fieldNames[field], err)
		}
	}
	return r, nil
}

func formatInput(rows []row) string { return strconv.Itoa(len(rows)) + "\n" + formatRows(rows) }

func formatRows(rows []row) string {
	var text []byte
	for _, r := range rows {
		for _, value := range r {
			if value == hidden {
				text = append(text, '?')
			} else {
				text = strconv.AppendInt(text, int64(value), 10)
			}
			text = append(text, ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}
