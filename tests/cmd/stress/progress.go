package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

// drawDelay keeps the counter from overtaking a line of the report that is
// still on its way through a pipe, such as "| tee".
const drawDelay = 100 * time.Millisecond

// A progressLine is a counter that rewrites itself. A timer draws it, so it
// appears even while one slow run holds the tester up.
type progressLine struct {
	out       io.Writer
	columns   func() int // how many it may use, which can change at any moment
	afterFunc func(time.Duration, func()) *time.Timer

	mutex   sync.Mutex
	line    string
	waiting bool // a timer is going to draw the line
	clears  int  // how often clear was called; a timer draws only if this has not changed
	width   int  // of the widest line drawn since the last clear
}

// newProgressLine returns a counter on standard error.
func newProgressLine() *progressLine {
	return &progressLine{out: os.Stderr, columns: terminalColumns, afterFunc: time.AfterFunc}
}

// show stores the line, and starts a timer if none is waiting.
func (p *progressLine) show(name string, done, total int, what string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.line = fmt.Sprintf("%s: %d of %d %s", name, done, total, what)
	if !p.waiting {
		p.waiting = true
		clears := p.clears
		p.afterFunc(drawDelay, func() { p.draw(clears) })
	}
}

// draw writes the latest line, padded to cover those before it, and cut to fit.
func (p *progressLine) draw(clearsAtStart int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.clears != clearsAtStart {
		return
	}
	p.waiting = false
	p.width = max(p.width, len(p.line))
	p.width = min(p.width, p.columns())
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%-*.*s", p.width, p.width, p.line)
	}
}

// clear erases the counter, to make way for a line of the report.
func (p *progressLine) clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.width = min(p.width, p.columns())
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width, "")
	}
	p.width = 0
	p.waiting = false
	p.clears++
}
