package spreadsheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"contest/tests/internal/problem"
)

// The statement's bounds.
const (
	height, width = 10, 9
	cells         = height * width
	maxNumber     = 1000
	maxTerms      = 10
	maxValue      = 1_000_000_000
)

// maxSent is the largest number that a judge is known to send: the contest's own
// third test has it. Shapes and shrinking still make up no number above maxNumber.
const maxSent = 6666

// A cell is a sum of other cells or, if it has no terms, a number.
type cell struct {
	number int
	terms  []int
}

type sheet [cells]cell

func name(i int) string { return string([]byte{byte('A' + i/width), byte('1' + i%width)}) }

func names(of []int) []string {
	each := make([]string, len(of))
	for k, i := range of {
		each[k] = name(i)
	}
	return each
}

var cellByName = func() map[string]int {
	byName := map[string]int{}
	for i := 0; i < cells; i++ {
		byName[name(i)] = i
	}
	return byName
}()

// parse accepts only the statement's own form of a sheet. With an error, each
// cell that was not read names itself, so that no value rests on it.
func parse(input string) (s sheet, err error) {
	for i := range s {
		s[i].terms = []int{i}
	}
	in := problem.NewReader(input)
	for row := 0; row < height; row++ {
		line, err := in.Next("10 rows")
		if err != nil {
			return s, err
		}
		tokens := strings.Split(line, " ")
		spacedPlus := strings.Contains(line, " +") || strings.Contains(line, "+ ")
		if len(tokens) > width && spacedPlus {
			return s, in.Blame("a space beside + (want none, as in A1+B5)")
		}
		if len(tokens) != width {
			return s, in.Blame(fmt.Sprintf("%d cell(s) (want %d)", len(tokens), width))
		}
		for column, token := range tokens {
			i := row*width + column
			c, err := parseCell(token)
			if err != nil {
				return s, inCell(i, err.Error())
			}
			s[i] = c
		}
	}
	return s, in.End("10 rows")
}

// inCell says where in the input a rule is broken.
func inCell(i int, rule string) error {
	return problem.LineError{Line: 1 + i/width, Rule: "cell " + name(i) + ": " + rule}
}

func parseCell(token string) (c cell, err error) {
	if token < "A" {
		c.number, err = parseNumber(token)
		return c, err
	}
	for _, term := range strings.Split(token, "+") {
		i, ok := cellByName[term]
		switch {
		case !ok:
			return c, fmt.Errorf("%.40q is not a cell name (want A1 to J9)", term)
		case slices.Contains(c.terms, i):
			return c, fmt.Errorf("%s is repeated (want distinct terms)", term)
		case len(c.terms) == maxTerms:
			return c, fmt.Errorf("too many terms (want at most %d)", maxTerms)
		}
		c.terms = append(c.terms, i)
	}
	return c, nil
}

// parseNumber names both bounds in a refusal, since the statement has only one.
func parseNumber(token string) (int, error) {
	n, err := strconv.Atoi(token)
	if err != nil || n < 0 || n > maxSent {
		return 0, fmt.Errorf("%.40q is not an integer from 0 to %d, or to %d as in the contest's own tests", token, maxNumber, maxSent)
	}
	return problem.Number(token, 0, maxSent) // which refuses a sign or a leading zero
}

func (c cell) String() string {
	if len(c.terms) == 0 {
		return strconv.Itoa(c.number)
	}
	return strings.Join(names(c.terms), "+")
}

func (s sheet) String() string {
	return table(func(i int) string { return s[i].String() })
}

// table lays out one token for each cell.
func table(token func(i int) string) string {
	var b strings.Builder
	for i := 0; i < cells; i++ {
		b.WriteString(token(i))
		if i%width < width-1 {
			b.WriteByte(' ')
		} else {
			b.WriteByte('\n')
		}
	}
	return b.String()
}
