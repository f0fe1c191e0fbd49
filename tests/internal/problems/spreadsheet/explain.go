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

// explain gives the reasons for the cell where the first mistake starts.
func explain(f problem.Failure) problem.Explanation {
	e := problem.Explanation{Difference: terms.FirstDifference(f.Got, f.Want)}
	if flaw := terms.WrongLayout(f.Got, f.Want); flaw != "" {
		e.Why = []string{flaw, "The answer is 10 lines of 9 values, with spaces between them, and nothing else."}
		return e
	}
	c := compare(f)
	first := c.wrongCells()[0]
	i := c.source(first)
	got := problem.Show(c.got[i])
	if i != first {
		e.Why = append(e.Why, fmt.Sprintf("The mistake starts at %s, where the program has %s. %s depends on that cell.", name(i), got, name(first)))
	}
	if _, err := problem.Number(c.got[i], 0, maxValue); err != nil && c.got[i] != undefined {
		e.Why = append(e.Why, fmt.Sprintf("A value is *, or a plain integer from 0 to %d, so no cell can be %s.", maxValue, got))
	}
	if c.want[i] == undefined {
		e.Why = append(e.Why, c.whyUndefined(i)...)
	} else {
		e.Why = append(e.Why, c.whyDefined(first, i)...)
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

func (c *comparison) whyDefined(first, i int) []string {
	why := []string{c.working(i)}
	if len(c.sheet[i].terms) > 0 {
		why = append(why, name(i)+" reaches no cycle: every path from it ends at a number.")
	}
	if c.got[i] == undefined {
		why = append(why, c.falseCycles(first, i)...)
	}
	return why
}

// source follows wrong terms down from a wrong cell, as far as a cycle. From an
// undefined cell it follows only undefined terms, since no number affects that cell.
func (c *comparison) source(i int) int {
	if c.sheet.route(i, i) != nil {
		return i
	}
	for _, term := range c.sheet[i].terms {
		matters := c.want[i] != undefined || c.want[term] == undefined
		if c.isWrong(term) && matters {
			return c.source(term)
		}
	}
	return i
}

// falseCycles names what may have passed for a cycle at the defined cell i. It counts
// from the first wrong cell, since a program's search may have begun there.
func (c *comparison) falseCycles(first, i int) (why []string) {
	if most, times := c.sheet.mostNamed(first); times > 1 {
		why = append(why, fmt.Sprintf("On the paths from %s, %s is named most often: %d times. That is no cycle.", name(first), name(most), times))
	}
	for other := range c.sheet {
		if c.want[other] == undefined && slices.Contains(c.sheet.cone(other), i) {
			return append(why, fmt.Sprintf("%s is * and depends on %s, but %[2]s does not depend on %[1]s.", name(other), name(i)))
		}
	}
	return why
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
	const ends = 6 // cells shown at each end of a long route
	steps := names(route)
	if middle := len(steps) - 2*ends; middle > 1 {
		steps = slices.Replace(steps, ends, ends+middle, fmt.Sprintf("[%d more]", middle))
	}
	return strings.Join(steps, " -> ")
}
