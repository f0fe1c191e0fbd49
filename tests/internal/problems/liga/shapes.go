package liga

import (
	"fmt"
	"math/bits"
	"strings"

	"contest/tests/internal/problem"
)

// allHidden is the one pattern of ? that no legal row has.
const allHidden = 1<<fields - 1

var shapes = []problem.Shape{
	{Name: "one-team", Make: table(1, anyPattern)},
	{Name: "nothing-hidden", Make: upTo(20, hiding(0))},
	{Name: "one-hidden", Make: upTo(100, hiding(1))},
	{Name: "two-hidden", Make: upTo(500, hiding(2))},
	{Name: "three-hidden", Make: upTo(200, hiding(3))},
	{Name: "four-hidden", Make: upTo(10, hiding(4)), Extremes: []string{everyFourHidden}},
	{Name: "no-games", Make: upTo(30, playing(0, 0))},
	{Name: "few-games", Make: upTo(100, playing(1, 5))},
	{Name: "full-season", Make: upTo(200, playing(maxGames, maxGames))},
	{Name: "cap-decides", Make: upTo(200, capDecides)},
	{Name: "one-record-many-ways", Make: func(d problem.Dice) string {
		r := season(d, d.Edgy(0, maxGames))
		return upTo(30, func(d problem.Dice) row { return legal(func() row { return r.hide(d.Intn(allHidden)) }) })(d)
	}},
	{Name: "every-pattern", Make: func(d problem.Dice) string {
		var rows []row
		for _, pattern := range d.Perm(allHidden) {
			rows = append(rows, withPattern(d, pattern))
		}
		return formatInput(rows)
	}},
	{Name: "thousand-teams", Heavy: true, Make: table(maxTeams, playing(0, maxGames))},
	{Name: "longest-input", Heavy: true, Make: table(maxTeams, func(d problem.Dice) row {
		w := d.Between(30, 45)
		draw := d.Between(10, 45)
		return record(w, draw, maxGames-w-draw)
	})},
	costly(row{hidden, hidden, hidden, hidden, 298}),
	costly(row{hidden, hidden, hidden, 100, hidden}),
	costly(row{100, hidden, hidden, hidden, 2}),
}

// everyFourHidden holds all the legal rows that give only one field.
const everyFourHidden = `7
0 ? ? ? ?
? 100 ? ? ?
? ? 100 ? ?
? ? ? 100 ?
? ? ? ? 296
? ? ? ? 298
? ? ? ? 300
`

// A rowMaker returns a row with exactly one completion.
type rowMaker func(problem.Dice) row

func table(teams int, next rowMaker) func(problem.Dice) string {
	return func(d problem.Dice) string {
		rows := make([]row, teams)
		for i := range rows {
			rows[i] = next(d)
		}
		return formatInput(rows)
	}
}

func upTo(teams int, next rowMaker) func(problem.Dice) string {
	return func(d problem.Dice) string { return table(d.Scaled(1, teams), next)(d) }
}

// costly repeats a row that makes a search over wins, draws and losses long.
func costly(r row) problem.Shape {
	name := "all " + r.String()
	return problem.Shape{Name: name, Heavy: true, Make: table(maxTeams, func(problem.Dice) row { return r })}
}

// extras show what Windows line ends cost, and how the cost grows with the rows.
var extras = []problem.Extra{
	repeated("thousand-teams, CRLF", 1, "\r\n"),
	repeated("100000 rows", 100, "\n"),
	repeated("1000000 rows", 1000, "\n"),
}

// repeated makes an input from copies of one full table.
func repeated(name string, copies int, lineEnd string) problem.Extra {
	return problem.Extra{Name: name, Make: func() (input, answer string) {
		full := table(maxTeams, playing(0, maxGames))(problem.NewDice(1, problem.FullSize))
		answer, _ = solveIfLegal(full)
		_, rows, _ := strings.Cut(full, "\n")
		input = fmt.Sprintln(copies*maxTeams) + strings.Repeat(rows, copies)
		return strings.ReplaceAll(input, "\n", lineEnd), strings.Repeat(answer, copies)
	}}
}

// season shares out the games, often giving one result nearly all or none.
func season(d problem.Dice, played int) row {
	first := d.Edgy(0, played)
	second := d.Edgy(0, played-first)
	shares := [3]int{first, second, played - first - second}
	k := d.Intn(3)
	return record(shares[k], shares[(k+1)%3], shares[(k+2)%3])
}

// legal draws rows until one has exactly one completion.
func legal(draw func() row) row {
	for {
		if r := draw(); r.hasOneCompletion(maxGames) {
			return r
		}
	}
}

func withPattern(d problem.Dice, pattern int) row {
	return legal(func() row { return season(d, d.Edgy(0, maxGames)).hide(pattern) })
}

func anyPattern(d problem.Dice) row { return withPattern(d, d.Intn(allHidden)) }

func hiding(count int) rowMaker {
	return func(d problem.Dice) row {
		for {
			if pattern := d.Intn(allHidden); bits.OnesCount(uint(pattern)) == count {
				return withPattern(d, pattern)
			}
		}
	}
}

func playing(least, most int) rowMaker {
	return func(d problem.Dice) row {
		return legal(func() row { return season(d, d.Between(least, most)).hide(d.Intn(allHidden)) })
	}
}

// capDecides returns a row that a longer season would leave ambiguous.
func capDecides(d problem.Dice) row {
	for {
		r := season(d, d.Between(maxGames-1, maxGames)).hide(d.Intn(allHidden) | 1<<games)
		if r.hasOneCompletion(maxGames) && !r.hasOneCompletion(maxGames+2) {
			return r
		}
	}
}
