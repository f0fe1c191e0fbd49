package cross

import (
	"fmt"
	"slices"
)

const errorAnswer = "ERROR"

func solveIfLegal(input string) (string, error) {
	g, err := parse(input)
	if err != nil {
		return "", err
	}
	if g, cause := hatched(g); cause == nil {
		return g.String(), nil
	}
	return errorAnswer + "\n", nil
}

// hatched follows the statement, looking at the grid afresh for each question.
// On an ERROR it returns the cause, with the grid as far as it got.
func hatched(g grid) (grid, error) {
	for _, i := range g.clues() {
		if g.sees(i, g[i]) {
			return g, fmt.Errorf("the %d in %s is repeated", g[i], place(i/9, i%9))
		}
	}
	for {
		before := g
		for _, box := range boxes {
			for digit := byte(1); digit <= 9; digit++ {
				if slices.ContainsFunc(box, func(i int) bool { return g[i] == digit }) {
					continue
				}
				var places, last int
				for _, i := range box {
					if places < 2 && g[i] == empty && !g.sees(i, digit) {
						places++
						last = i
					}
				}
				switch places {
				case 0:
					return g, fmt.Errorf("the box that starts at %s has no cell left for %d", place(box[0]/9, box[0]%9), digit)
				case 1:
					g[last] = digit
				}
			}
		}
		if g == before {
			return g, nil
		}
	}
}
