package main

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"contest/tests/internal/problems/liga"
	"contest/tests/internal/testkit"
)

// A terminal shows a counter and a report. Its timers go off only when it is told.
type terminal struct {
	screen  strings.Builder
	columns int         // that the counter may use
	timers  chan func() // the search starts them while a case runs on another goroutine
}

func newTerminal(t *testing.T) (*terminal, *progressLine) {
	term := &terminal{columns: 79, timers: make(chan func(), 100)}
	afterFunc := func(delay time.Duration, draw func()) *time.Timer {
		testkit.Equal(t, 100*time.Millisecond, delay)
		term.timers <- draw
		return nil
	}
	columns := func() int { return term.columns }
	return term, &progressLine{out: &term.screen, columns: columns, afterFunc: afterFunc}
}

func (term *terminal) fireOldest() {
	draw := <-term.timers
	draw()
}

func (term *terminal) fireAll() {
	for len(term.timers) > 0 {
		term.fireOldest()
	}
}

// Write takes a line of the report at the worst moment: just after the timers go off.
func (term *terminal) Write(line []byte) (int, error) {
	term.fireAll()
	return term.screen.Write(line)
}

func TestTheCounter(t *testing.T) {
	tests := []struct {
		name   string
		steps  string // "fire" sets the oldest timer off, "clear" clears, a number sets the columns, and any other word is shown
		screen string
		timers int // that have not gone off
	}{
		{"waits for its timer", "a", "", 1},
		{"draws the latest line, once", "a b c fire", "\rp: 1 of 2 c", 0},
		{"waits again for the next line", "a fire b", "\rp: 1 of 2 a", 1},
		{"covers its widest line", "abc fire a fire", "\rp: 1 of 2 abc\rp: 1 of 2 a  ", 0},
		{"erases its widest line", "abc fire a fire clear", "\rp: 1 of 2 abc\rp: 1 of 2 a  \r             \r", 0},
		{"erases nothing if it drew nothing", "a clear", "", 1},
		{"starts narrow after a clear", "abc fire clear a fire", "\rp: 1 of 2 abc\r             \r\rp: 1 of 2 a", 0},
		{"a stale timer draws nothing", "a clear fire", "", 0},
		{"a stale timer does not cut the next wait short", "a clear b fire c", "", 1},
		{"the timer after a stale one draws", "a clear b fire fire", "\rp: 1 of 2 b", 0},
		{"is cut to the columns", "12 abc fire clear", "\rp: 1 of 2 ab\r            \r", 0},
		{"pads no further than a narrowed window", "abc fire 12 a fire", "\rp: 1 of 2 abc\rp: 1 of 2 a ", 0},
		{"erases no further than a narrowed window", "abc fire 4 clear", "\rp: 1 of 2 abc\r    \r", 0},
		{"draws nothing in the background", "0 a fire clear", "", 0},
		{"erases nothing in the background", "a fire 0 clear", "\rp: 1 of 2 a", 0},
		{"comes back in the foreground", "0 a fire 79 b fire", "\rp: 1 of 2 b", 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			term, progress := newTerminal(t)
			for _, step := range strings.Fields(test.steps) {
				columns, err := strconv.Atoi(step)
				isNumber := err == nil
				switch {
				case isNumber:
					term.columns = columns
				case step == "fire":
					if len(term.timers) == 0 {
						t.Fatal("no timer is waiting")
					}
					term.fireOldest()
				case step == "clear":
					progress.clear()
				default:
					progress.show("p", 1, 2, step)
				}
			}
			testkit.Equal(t, test.screen, term.screen.String())
			testkit.Equal(t, test.timers, len(term.timers))
		})
	}
}

// TestTheSearchCounts reads the stored line, since chance decides which of the
// search's lines reach the screen.
func TestTheSearchCounts(t *testing.T) {
	tester := scripted(t, liga.Problem, settings{cases: 9}, func(*call) {})
	_, err := tester.search(context.Background(), 5)
	testkit.Must(t, err)
	testkit.Equal(t, "liga: 4 of 9 cases", tester.progress.line)
}

func TestTheCounterMakesWayForTheReport(t *testing.T) {
	const erased = ` *\r +\r`
	stuck := regexp.MustCompile(`liga: \d+ of \d+ [^\r]*(\n|$)`)
	search := settings{cases: 5}
	file := settings{file: "../../testdata/liga/sample1.in"}
	right := func(*call) {}
	crash := func(c *call) { c.crashIf(true) }
	stall := func(c *call) { c.hangIf(c.number == 1) }
	hang := func(c *call) { c.hangIf(true) }
	hangOnSeveralTeams := func(c *call) { c.hangIf(c.teams > 1) }
	slowAfterAStall := func(c *call) {
		c.Used.Wall = time.Second
		stall(c)
	}
	tests := []struct {
		name     string
		settings settings
		script   func(*call)
		want     string // a pattern
	}{
		{"the cases that passed", search, right, `liga: 5 cases passed`},
		{"the worst figures", search, right, `inputs measured` + erased + `  at worst`},
		{"the count of measured inputs", search, right, `\rliga: 1 of \d+ inputs measured *\rliga: 2 of `},
		{"a file that passed", file, right, `^\rliga: 0 of 1 inputs measured` + erased + `liga: \S+ passed`},
		{"an excuse", search, stall, `19 of 20 runs to confirm a failure` + erased + `liga: case 1 .* failed once`},
		{"more runs after an excuse", file, slowAfterAStall, `going on\n\rliga: 0 of 1 inputs measured`},
		{"a failure", search, crash, `19 of 20 runs to confirm a failure` + erased + `liga: RE on case 1 `},
		{"a shrunk input", search, hang, `tries at shrinking` + erased + `  shrunk input:`},
		{"the count of tries", file, hangOnSeveralTeams, `\rliga: [1-9]\d* of \d+ tries at shrinking`},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			term, progress := newTerminal(t)
			tester := scripted(t, liga.Problem, test.settings, func(c *call) {
				term.fireAll()
				test.script(c)
			})
			tester.out = term
			tester.progress = progress
			_, err := tester.test(context.Background())
			testkit.Must(t, err)
			screen := term.screen.String()
			if stuck.MatchString(screen) || !regexp.MustCompile(test.want).MatchString(screen) {
				t.Errorf("got %q, want %s and no counter in a line of the report", screen, test.want)
			}
		})
	}
}
