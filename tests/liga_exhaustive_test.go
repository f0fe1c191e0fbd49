package tests

import (
	"math/rand"
	"strconv"
	"strings"
	"testing"

	"contest/tests/internal/testkit"
)

// A ligaRow holds games, wins, draws, losses and points, with -1 for a ?.
type ligaRow [5]int16

func (r ligaRow) hide(pattern int) ligaRow {
	for field := range r {
		if pattern>>field&1 == 1 {
			r[field] = -1
		}
	}
	return r
}

// key packs a row into a number, with which a map is much faster.
func (r ligaRow) key() (key int64) {
	for _, value := range r {
		key = key*1000 + int64(value+1)
	}
	return key
}

func (r ligaRow) writeTo(b *strings.Builder) {
	for field, value := range r {
		if field > 0 {
			b.WriteByte(' ')
		}
		if value < 0 {
			b.WriteByte('?')
		} else {
			b.WriteString(strconv.Itoa(int(value)))
		}
	}
	b.WriteByte('\n')
}

// allRecords lists every record: fewest games first, then most wins, then most draws.
func allRecords() (records []ligaRow) {
	for games := int16(0); games <= 100; games++ {
		for wins := games; wins >= 0; wins-- {
			for draws := games - wins; draws >= 0; draws-- {
				records = append(records, ligaRow{games, wins, draws, games - wins - draws, 3*wins + draws})
			}
		}
	}
	return records
}

// TestLigaEveryRow hides each subset of the fields of every record, and counts
// how many records give each row. Rows that no record gives are impossible.
func TestLigaEveryRow(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	records := allRecords()
	random := rand.New(rand.NewSource(1))
	var legal, ambiguous, impossible int
	for pattern := 0; pattern < 32; pattern++ {
		completions := make(map[int64]int, len(records))
		for _, record := range records {
			completions[record.hide(pattern).key()]++
		}

		var input, stdout, stderr strings.Builder
		teams := 0
		add := func(row, want ligaRow, message string) {
			teams++
			row.writeTo(&input)
			want.writeTo(&stdout)
			if message != "" {
				stderr.WriteString(warning("liga", teams+1, message))
			}
		}
		for i := 0; i < 3000; i++ { // near misses: a record with one field changed
			row := records[random.Intn(len(records))]
			field := random.Intn(5)
			row[field] = max(0, row[field]+int16(random.Intn(7)-3))
			if i%3 == 0 {
				row[field] = int16(random.Intn(400))
			}
			row = row.hide(pattern)
			if completions[row.key()] == 0 {
				add(row, row, noneWarning)
				impossible++
			}
		}
		for _, record := range records {
			row := record.hide(pattern)
			switch completions[row.key()] {
			case 0: // added already, with the record that is preferred
			case 1:
				add(row, record, "")
				legal++
			default:
				add(row, record, severalWarning)
				ambiguous++
				delete(completions, row.key())
			}
		}

		got := runSolution(t, "liga", strconv.Itoa(teams)+"\n"+input.String())
		testkit.Equal(t, 0, got.Status)
		equalLines(t, stdout.String(), got.Stdout)
		equalLines(t, stderr.String(), got.Stderr)
		if t.Failed() {
			t.Fatalf("with ? for the fields set in %05b, where the lowest bit is games", pattern)
		}
	}
	testkit.Equal(t, []int{176_851, 2_655_463, 74_668}, []int{len(records), legal, ambiguous})
	if impossible < 10_000 {
		t.Errorf("only %d impossible rows were tried", impossible)
	}
}

// equalLines compares texts that are too long to diff, and shows the first wrong line.
func equalLines(t *testing.T, want, got string) {
	t.Helper()
	if want == got {
		return
	}
	wantLines := strings.SplitAfter(want, "\n")
	gotLines := strings.SplitAfter(got, "\n")
	i := 0
	for wantLines[i] == gotLines[i] {
		i++
	}
	t.Logf("line %d:", i+1)
	testkit.Equal(t, wantLines[i], gotLines[i])
}
