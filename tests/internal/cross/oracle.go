package cross

import "slices"

const errorAnswer = "ERROR"

func solve(input string) (string, error) {
	g, err := parse(input)
	if err != nil {
		return "", err
	}
	if g, ok := hatched(g); ok {
		return g.String(), nil
	}
	return errorAnswer + "\n", nil
}

// hatched follows the statement, looking at the grid afresh for each question.
// On an ERROR it reports false, and returns the grid as far as it got.
func hatched(g grid) (grid, bool) {
	for _, i := range g.clues() {
		if g.sees(i, g[i]) {
			return g, false
		}
	}
	for {
		before := g
		for _, box := range boxes {
			for digit := byte(1); digit <= 9; digit++ {
				if slices.ContainsFunc(box, func(i int) bool { return g[i] == digit }) {
					continue
				}
				places, place := 0, 0
				for _, i := range box {
					if places < 2 && g[i] == empty && !g.sees(i, digit) {
						places, place = places+1, i
					}
				}
				switch places {
				case 0:
					return g, false
				case 1:
					g[place] = digit
				}
			}
		}
		if g == before {
			return g, true
		}
	}
}
