package problem

import (
	"fmt"
	"strconv"
	"strings"
)

// Terms name the lines and the tokens of an answer, which are counted from 0.
type Terms struct {
	Line  func(line int) string
	Token func(line, token int) string
}

var plainTerms = Terms{
	Line:  func(line int) string { return fmt.Sprintf("line %d", line+1) },
	Token: func(line, token int) string { return fmt.Sprintf("line %d, token %d", line+1, token+1) },
}

// FirstDifference describes where two outputs part, or returns "" if they don't.
func (t Terms) FirstDifference(got, want [][]string) string {
	for i, line := range want {
		switch {
		case i == len(got):
			return fmt.Sprintf("%s: got nothing, want %s", t.Line(i), Show(line...))
		case len(got[i]) != len(line):
			return fmt.Sprintf("%s: got %s, want %s", t.Line(i), Show(got[i]...), Show(line...))
		}
		for j, token := range line {
			if got[i][j] != token {
				return fmt.Sprintf("%s: got %s, want %s", t.Token(i, j), Show(got[i][j]), token)
			}
		}
	}
	if len(got) > len(want) {
		return fmt.Sprintf("after %s: got %s, want nothing", t.Line(len(want)-1), Show(got[len(want)]...))
	}
	return ""
}

// WrongLayout says how an output's lines differ from the answer's in their number
// or their counts of tokens, or returns "" if they don't.
func (t Terms) WrongLayout(got, want [][]string) string {
	for i := 0; i < min(len(got), len(want)); i++ {
		if len(got[i]) != len(want[i]) {
			return fmt.Sprintf("The output has %d token(s) in %s, not %d.", len(got[i]), t.Line(i), len(want[i]))
		}
	}
	if len(got) != len(want) {
		return fmt.Sprintf("The output has %d line(s), not %d.", len(got), len(want))
	}
	return ""
}

// Visible joins tokens into a short text. It escapes all but printable ASCII.
func Visible(tokens ...string) string {
	const most = 100
	text := strings.Join(tokens, " ")
	if len(text) > most {
		text = text[:most] + "..."
	}
	quoted := strconv.QuoteToASCII(text)
	return strings.NewReplacer(`\"`, `"`, `\\`, `\`).Replace(quoted[1 : len(quoted)-1])
}

// Show fits tokens into a sentence, in quotes if there are several or one has an escape.
func Show(tokens ...string) string {
	text := Visible(tokens...)
	if strings.ContainsAny(text, ` \`) {
		return `"` + text + `"`
	}
	return text
}
