package liga

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"contest/tests/internal/problem"
)

var terms = problem.Terms{
	Line:  func(team int) string { return fmt.Sprintf("team %d", team+1) },
	Token: func(team, field int) string { return fmt.Sprintf("team %d, %s", team+1, fieldNames[field]) },
}

func explain(f problem.Failure) problem.Explanation {
	rows, _ := parse(f.Input)
	var wrong []int
	for team := range rows {
		if team >= len(f.Got) || !slices.Equal(f.Got[team], f.Want[team]) {
			wrong = append(wrong, team)
		}
	}
	e := problem.Explanation{
		Difference: terms.FirstDifference(f.Got, f.Want),
		Score:      fmt.Sprintf("%d of %d teams right", len(rows)-len(wrong), len(rows)),
	}
	const layout = "The answer has one line for each team, and nothing else."
	switch {
	case len(wrong) == 0 || wrong[0] == len(f.Got):
		e.Why = []string{terms.WrongLayout(f.Got, f.Want), layout}
	case slices.Equal(f.Got[0], []string{strconv.Itoa(len(rows))}) && len(f.Got) == 1+len(rows):
		e.Why = []string{"The output starts with the number of teams.", layout}
	default:
		team := wrong[0]
		e.Why = []string{
			"given: " + rows[team].String(),
			"got:   " + problem.Visible(f.Got[team]...),
			"want:  " + strings.Join(f.Want[team], " "),
		}
		e.Why = append(e.Why, brokenRules(rows[team], f.Got[team])...)
	}
	return e
}

// brokenRules says why some tokens are not a row's completion. A legal row has
// only one, so any other tokens break a rule.
func brokenRules(given row, tokens []string) (broken []string) {
	if len(tokens) != fields {
		return []string{"Each team's line has five numbers: games, wins, draws, losses, points."}
	}
	var got row
	for field, token := range tokens {
		const bits = 29 // leaves room for sums, even in a 32-bit int
		value, err := strconv.ParseInt(token, 10, bits)
		if err != nil || strconv.FormatInt(value, 10) != token {
			return []string{fmt.Sprintf("Each field is a plain integer from 0 to 300, but %s is %s.", fieldNames[field], problem.Show(token))}
		}
		got[field] = int(value)
	}

	add := func(sentence string) { broken = append(broken, sentence) }
	for field, value := range got {
		if given[field] != hidden && value != given[field] {
			add(fmt.Sprintf("The row gives %s as %d, not %d.", fieldNames[field], given[field], value))
		}
		if value < 0 {
			add(fmt.Sprintf("No field may be negative, but %s is %d.", fieldNames[field], value))
		}
	}
	if got[games] > maxGames {
		add(fmt.Sprintf("No team has played more than %d games, but games is %d.", maxGames, got[games]))
	}
	for _, equation := range got.brokenEquations() {
		add(equation + ".")
	}
	return broken
}
