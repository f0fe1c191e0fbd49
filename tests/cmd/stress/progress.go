package main

import (
	"fmt"
	"os"
	"time"
)

// A progressLine rewrites itself on standard error, if that is a terminal.
type progressLine struct {
	checked time.Time
	width   int
}

func (p *progressLine) show(name string, done, total int, what string) {
	if time.Since(p.checked) < 100*time.Millisecond {
		return
	}
	p.checked = time.Now()
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		p.width, _ = fmt.Fprintf(os.Stderr, "\r%s: %d of %d %s", name, done, total, what)
	}
}

// clear makes way for a line of the report. The next show then writes at once.
func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.width, "")
	}
	*p = progressLine{}
}
