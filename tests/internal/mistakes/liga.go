package mistakes

import (
	"fmt"
	"strconv"
	"strings"
)

func liga(m mistake, tokens []string) string {
	answers := make([]string, len(tokens)/5)
	for team := range answers {
		row := [5]int{-1, -1, -1, -1, -1}
		for field, token := range tokens[1+5*team:][:5] {
			if token != "?" {
				row[field], _ = strconv.Atoi(token)
			}
		}
		answers[team] = complete(m, row)
	}
	return strings.Join(answers, "")
}

func complete(m mistake, row [5]int) string {
	or := func(field, fallback int) int {
		if row[field] < 0 || m == "zero-means-unknown" && row[field] == 0 {
			return fallback
		}
		return row[field]
	}
	limit := unless(m == "cap-of-99", 100, 99)
	for w := or(1, 0); w <= or(1, unless(m == "under-100-wins", 100, 99)); w++ {
		for d := or(2, 0); d <= or(2, unless(m == "two-draws-at-most", 100, 2)); d++ {
			l := or(3, or(0, w+d)-w-d)
			games := w + d + l
			points := 3*w + d
			if l >= 0 && games == or(0, games) && points == or(4, points) && (games <= limit || m == "no-cap") {
				return fmt.Sprintln(games, w, d, l, unless(m == "points-in-a-byte", points, int(byte(points))))
			}
		}
	}
	return "no completion\n"
}
