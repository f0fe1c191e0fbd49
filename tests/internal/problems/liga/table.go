package liga

import (
	"fmt"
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

const hidden = -1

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

// parse accepts only the statement's own form of a table.
func parse(input string) ([]row, error) {
	lines, err := problem.Lines(input)
	if err != nil {
		return nil, err
	}
	teams, err := problem.Number(lines[0], 1, maxTeams)
	if err != nil {
		return nil, fmt.Errorf("line 1: the number of teams: %w", err)
	}
	if err := problem.Count(lines, 1+teams, "a row for each of "+lines[0]+" team(s)"); err != nil {
		return nil, err
	}
	rows := make([]row, teams)
	for i := range rows {
		rows[i], err = parseRow(lines[i+1])
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
	}
	return rows, nil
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
