package spreadsheet

import (
	"fmt"
	"slices"
	"strings"

	"contest/tests/internal/problem"
)

var terms = problem.Terms{
	Line:  func(row int) string { return "row " + name(row * width)[:1] },
	Token: func(row, column int) string { return "cell " + name(row*width+column) },
}

func explain(f problem.Failure) problem.Explanation {
	e := problem.Explanation{Difference: terms.FirstDifference(f.Got, f.Want)}
	c := compare(f)
	wrong := c.wrongCells()
	if len(wrong) == 0 || c.got[wrong[0]] == "" {
		e.Why = []string{"The answer is 10 lines of 9 values, with spaces between them, and nothing else."}
	} else if c.want[wrong[0]] == undefined {
		e.Why = c.whyUndefined(wrong[0])
	} else {
		e.Why = c.whyDefined(wrong[0])
	}
	return e
}

// A comparison holds a sheet, with a program's token and the answer's for each
// cell. From the first line of the wrong length, the program's tokens are "".
type comparison struct {
	sheet     sheet
	got, want [cells]string
}

func compare(f problem.Failure) (c comparison) {
	c.sheet, _ = parse(f.Input)
	for row, tokens := range f.Want {
		copy(c.want[row*width:], tokens)
	}
	for row, tokens := range f.Got {
		if row == height || len(tokens) != width {
			break
		}
		copy(c.got[row*width:], tokens)
	}
	return c
}

func (c *comparison) isWrong(i int) bool {
	return c.got[i] != c.want[i]
}

func (c *comparison) wrongCells() (wrong []int) {
	for i := range c.sheet {
		if c.isWrong(i) {
			wrong = append(wrong, i)
		}
	}
	return wrong
}

func (c *comparison) whyUndefined(i int) []string {
	path, cycle := c.sheet.routeToCycle(i)
	why := []string{c.working(i)}
	if len(path) > 1 {
		why = append(why, fmt.Sprintf("%s depends on %s: %s.", name(i), name(cycle[0]), arrows(path)))
	}
	why = append(why, fmt.Sprintf("%s is on a cycle: %s.", name(cycle[0]), arrows(cycle)))
	return append(why, "A cell that is on a cycle, or depends on one, is * whatever its other terms add up to.")
}

func (c *comparison) whyDefined(i int) []string {
	why := []string{c.working(i)}
	if len(c.sheet[i].terms) > 0 {
		why = append(why, name(i)+" reaches no cycle: every path from it ends at a number.")
	}
	if c.got[i] == undefined {
		why = append(why, c.falseCycles(i)...)
	}
	if source := c.source(i); source != i {
		why = append(why,
			fmt.Sprintf("The mistake goes back to %s, where the program has %s:", name(source), problem.Show(c.got[source])),
			c.working(source))
	}
	return why
}

// source follows wrong terms down from a defined cell, to one whose terms are right.
func (c *comparison) source(i int) int {
	for _, term := range c.sheet[i].terms {
		if c.isWrong(term) && c.got[term] != "" {
			return c.source(term)
		}
	}
	return i
}

// falseCycles names what may have passed for a cycle at a defined cell.
func (c *comparison) falseCycles(i int) (traps []string) {
	if meeting, ok := c.sheet.reachedTwice(i); ok {
		traps = append(traps, fmt.Sprintf("Two paths lead from %s to %s, but that is no cycle.", name(i), name(meeting)))
	}
	for other := range c.sheet {
		if c.want[other] == undefined && slices.Contains(c.sheet.cone(other), i) {
			return append(traps, fmt.Sprintf("%s is * and depends on %s, but %[2]s does not depend on %[1]s.", name(other), name(i)))
		}
	}
	return traps
}

// working shows a cell's sum, with its terms' values.
func (c *comparison) working(i int) string {
	var values []string
	for _, term := range c.sheet[i].terms {
		values = append(values, c.want[term])
	}
	switch len(values) {
	case 0:
		return fmt.Sprintf("%s is the number %s.", name(i), c.want[i])
	case 1:
		return fmt.Sprintf("%s = %s = %s", name(i), c.sheet[i], c.want[i])
	}
	return fmt.Sprintf("%s = %s = %s = %s", name(i), c.sheet[i], strings.Join(values, " + "), c.want[i])
}

func arrows(route []int) string {
	return strings.Join(problem.CutMiddle(names(route), 13), " -> ")
}
