package liga

import "fmt"

func solveIfLegal(input string) (string, error) {
	rows, err := parse(input)
	if err != nil {
		return "", err
	}
	for i, r := range rows {
		full, count := r.search(maxGames)
		rows[i] = full
		switch count {
		case 0:
			return "", fmt.Errorf("line %d: the row has no completion within 100 games (want exactly one)", i+2)
		case 2:
			return "", fmt.Errorf("line %d: the row has several completions (want exactly one)", i+2)
		}
	}
	return formatRows(rows), nil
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
