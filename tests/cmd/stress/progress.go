package main

import (
	"fmt"
	"os"
	"time"
)

// A progressLine rewrites itself on standard error, if that is a terminal.
type progressLine struct {
	checked time.Time
	width   int // of the widest line since the last clear
}

// show writes at most every 100 ms. It waits before its first line too, which could
// otherwise overtake a line of the report on its way through a pipe such as "| tee".
func (p *progressLine) show(name string, done, total int, what string) {
	if p.checked.IsZero() {
		p.checked = time.Now()
	}
	if time.Since(p.checked) < 100*time.Millisecond {
		return
	}
	p.checked = time.Now()
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		line := fmt.Sprintf("%s: %d of %d %s", name, done, total, what)
		fmt.Fprintf(os.Stderr, "\r%s", p.pad(line))
	}
}

// clear makes way for a line of the report. The next show waits afresh.
func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%s\r", p.pad(""))
	}
	*p = progressLine{}
}

// pad makes a line wide enough to cover those before it.
func (p *progressLine) pad(line string) string {
	p.width = max(p.width, len(line))
	return fmt.Sprintf("%-*s", p.width, line)
}
