package main

import (
	"regexp"
	"slices"
)

// notable holds the passing cases that deserve a second look.
type notable struct {
	slowest, hungriest, noisiest finding // among the generated cases

	// stderrToShow is the first case that wrote to standard error, unless a later
	// one drew a sanitizer's report, which debug output must not hide.
	stderrToShow finding
}

func (n *notable) addCost(f finding) {
	if f.Used.Wall > n.slowest.Used.Wall {
		n.slowest = f
	}
	if f.RoughPeak > n.hungriest.RoughPeak {
		n.hungriest = f
	}
	if f.Used.StderrBytes > n.noisiest.Used.StderrBytes {
		n.noisiest = f
	}
}

// costliest returns the slowest, the hungriest and the noisiest case, where there is
// one. If no case wrote to standard error, none is the noisiest.
func (n *notable) costliest() []finding {
	cases := []finding{n.slowest, n.hungriest, n.noisiest}
	return slices.DeleteFunc(cases, func(f finding) bool { return f.name == "" })
}

var sanitizerReport = regexp.MustCompile(`Sanitizer|runtime error:`)

func (n *notable) addStderr(f finding) {
	if n.stderrToShow.Stderr == "" {
		n.stderrToShow = f
	} else if sanitizerReport.MatchString(f.Stderr) && !sanitizerReport.MatchString(n.stderrToShow.Stderr) {
		n.stderrToShow = f
	}
}
