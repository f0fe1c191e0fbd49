package liga

import "contest/tests/internal/problem"

func solveIfLegal(input string) (string, error) {
	rows, parseErr := parse(input) // reported last: a row above it may be wrong too
	for i, r := range rows {
		full, count := r.search(maxGames)
		if count != 1 {
			return "", problem.LineError{Line: i + 2, Rule: r.whyIllegal(count)}
		}
		rows[i] = full
	}
	if parseErr != nil {
		return "", parseErr
	}
	return formatRows(rows), nil
}

// whyIllegal explains a row that has this many completions, and not one.
func (r row) whyIllegal(count int) string {
	if count > 1 {
		return "the row has several completions (want exactly one)"
	}
	if broken := r.brokenEquations(); len(broken) > 0 {
		return broken[0]
	}
	const longSeason = 4 * maxGames // enough for 300 draws and 100 losses
	if _, count := r.search(longSeason); count > 0 {
		return "the row has no completion within 100 games (want exactly one)"
	}
	return "the row has no completion: any that fits the equations has a negative or fractional field"
}

// search tries the wins, draws and losses of a season of at most limit games
// against the row. It counts the completions up to 2, and returns one of them.
//
// It skips what cannot match, because the shapes call it for every row that they
// draw. A test holds it to a plain triple loop.
func (r row) search(limit int) (found row, count int) {
	var least, most row
	for field, value := range r {
		if value == hidden {
			most[field] = 3 * limit
		} else {
			least[field] = value
			most[field] = value
		}
	}
	limit = min(limit, most[games])
	unbeaten := limit - least[losses]
	for w := least[wins]; w <= min(most[wins], unbeaten); w++ {
		if 3*w+(unbeaten-w) < least[points] {
			continue // too few points, even if every other game is drawn
		}
		for d := least[draws]; d <= min(most[draws], unbeaten-w) && 3*w+d <= most[points]; d++ {
			if 3*w+d < least[points] {
				continue
			}
			for l := least[losses]; l <= min(most[losses], limit-w-d); l++ {
				if w+d+l < least[games] {
					continue
				}
				found = record(w, d, l)
				count++
				if count == 2 {
					return found, count
				}
			}
		}
	}
	return found, count
}

func (r row) hasOneCompletion(limit int) bool {
	_, count := r.search(limit)
	return count == 1
}
