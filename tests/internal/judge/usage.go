package judge

import (
	"fmt"
	"time"

	"contest/tests/internal/problem"
)

// Usage is what a run took. As a set of limits, it is the most that a run may
// take, and a field that is zero sets no limit.
type Usage struct {
	Wall, CPU   time.Duration
	PeakKiB     int
	StderrBytes int
}

// Strict returns all the limits that judges set for a problem. Its time limit holds
// twice: for wall time, as on DMOJ, and for CPU time, as on Kattis.
func Strict(limits problem.Limits) Usage {
	const mostStderr = 1 << 20 // DMOJ's, for every problem
	return Usage{Wall: limits.Time, CPU: limits.Time, PeakKiB: limits.MB * 1024, StderrBytes: mostStderr}
}

// Max returns the larger of each figure.
func (u Usage) Max(other Usage) Usage {
	return Usage{
		Wall:        max(u.Wall, other.Wall),
		CPU:         max(u.CPU, other.CPU),
		PeakKiB:     max(u.PeakKiB, other.PeakKiB),
		StderrBytes: max(u.StderrBytes, other.StderrBytes),
	}
}

// PeakMB is the peak memory in the judges' unit.
func (u Usage) PeakMB() float64 {
	return float64(u.PeakKiB) / 1024
}

// An Excess is one figure that is over its limit.
type Excess struct {
	Verdict Verdict
	Text    string
}

// Over lists the figures that are over their limits.
func (u Usage) Over(limits Usage) (excesses []Excess) {
	if limits.Wall > 0 && u.Wall > limits.Wall {
		text := fmt.Sprintf("%.3f s of wall time is over the limit of %g s", u.Wall.Seconds(), limits.Wall.Seconds())
		excesses = append(excesses, Excess{TimeLimit, text})
	}
	if limits.CPU > 0 && u.CPU > limits.CPU {
		text := fmt.Sprintf("%.3f s of CPU time is over the limit of %g s", u.CPU.Seconds(), limits.CPU.Seconds())
		excesses = append(excesses, Excess{TimeLimit, text})
	}
	if limits.PeakKiB > 0 && u.PeakKiB > limits.PeakKiB {
		text := fmt.Sprintf("%.1f MB of memory is over the limit of %g MB", u.PeakMB(), limits.PeakMB())
		excesses = append(excesses, Excess{MemoryLimit, text})
	}
	if limits.StderrBytes > 0 && u.StderrBytes > limits.StderrBytes {
		text := fmt.Sprintf("%d bytes of standard error is over the limit of %d MiB", u.StderrBytes, limits.StderrBytes>>20)
		excesses = append(excesses, Excess{OutputLimit, text})
	}
	return excesses
}
