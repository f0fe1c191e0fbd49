package main

import "regexp"

// notable holds the passing cases that deserve a second look.
type notable struct {
	slowest, hungriest, noisiest finding

	// talkative is the first case that wrote to standard error, unless a later
	// one drew a sanitizer's report, which debug output must not hide.
	talkative finding
}

var sanitizerReport = regexp.MustCompile(`Sanitizer|runtime error:`)

func (n *notable) add(f finding) {
	if f.Used.Wall > n.slowest.Used.Wall {
		n.slowest = f
	}
	if f.RoughPeak > n.hungriest.RoughPeak {
		n.hungriest = f
	}
	if f.Used.StderrBytes > n.noisiest.Used.StderrBytes {
		n.noisiest = f
	}
	if n.talkative.Stderr == "" {
		n.talkative = f
	} else if sanitizerReport.MatchString(f.Stderr) && !sanitizerReport.MatchString(n.talkative.Stderr) {
		n.talkative = f
	}
}
