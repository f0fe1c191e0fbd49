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
	if len(wrong) == 0 {
		e.Why = []string{"The answer has one line for each team, and nothing else."}
		return e
	}

	team := wrong[0]
	var got []string
	shown := "nothing"
	if team < len(f.Got) {
		got = f.Got[team]
		shown = strings.Trim(problem.Show(got...), `"`)
	}
	e.Why = []string{
		"given: " + rows[team].String(),
		"got:   " + shown,
		"want:  " + strings.Join(f.Want[team], " "),
	}
	e.Why = append(e.Why, brokenRules(rows[team], got)...)
	return e
}

// brokenRules says why some tokens are not a row's completion. A legal row has
// only one, so any other tokens break a rule.
func brokenRules(given row, tokens []string) (broken []string) {
	if len(tokens) != fields {
		return []string{"Each team's line has five numbers: games, wins, draws, losses, points. N is not printed."}
	}
	var got [fields]int64
	for field, token := range tokens {
		const roomForSums = 60 // bits
		value, err := strconv.ParseInt(token, 10, roomForSums)
		if err != nil || strconv.FormatInt(value, 10) != token {
			return []string{fmt.Sprintf("Each field is a plain integer from 0 to 300, but %s is %s.", fieldNames[field], problem.Show(token))}
		}
		got[field] = value
	}

	add := func(sentence string) { broken = append(broken, sentence) }
	for field, value := range got {
		if given[field] != hidden && value != int64(given[field]) {
			add(fmt.Sprintf("The row gives %s as %d, not %d.", fieldNames[field], given[field], value))
		}
		if value < 0 {
			add(fmt.Sprintf("No field is negative, but %s is %d.", fieldNames[field], value))
		}
	}
	if got[games] > maxGames {
		add(fmt.Sprintf("No team has played more than %d games, but games is %d.", maxGames, got[games]))
	}
	if sum := got[wins] + got[draws] + got[losses]; sum != got[games] {
		add(fmt.Sprintf("games = wins + draws + losses, but %d + %d + %d is %d, not %d.", got[wins], got[draws], got[losses], sum, got[games]))
	}
	if sum := 3*got[wins] + got[draws]; sum != got[points] {
		add(fmt.Sprintf("points = 3*wins + draws, but 3*%d + %d is %d, not %d.", got[wins], got[draws], sum, got[points]))
	}
	return broken
}
