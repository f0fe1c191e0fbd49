package main

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"

	"contest/tests/internal/judge"
	"contest/tests/internal/problem"
)

// heavyCases returns each heavy shape at full size, and the cases that cost this
// program the most. Only their names and inputs count.
func (t *tester) heavyCases() (cases []finding) {
	for _, shape := range t.problem.HeavyShapes() {
		cases = append(cases, finding{shape: shape.Name, Trial: judge.Trial{Input: shape.Heaviest()}})
	}
	for _, f := range []finding{t.notable.slowest, t.notable.hungriest, t.notable.noisiest} {
		isKnown := slices.ContainsFunc(cases, func(other finding) bool { return other.Input == f.Input })
		if f.number > 0 && !isKnown {
			cases = append(cases, f)
		}
	}
	return cases
}

// measure runs the program alone on the heavy cases, and prints the worst that it
// used. It returns a failure if it gets one wrong, or, with -j, goes over a limit.
func (t *tester) measure(ctx context.Context) (_ *failure, err error) {
	allowed := judge.Strict(t.problem.Limits)
	var worst judge.Usage
	var measured []finding
	for _, f := range t.heavyCases() {
		f.Trial, err = t.measureOne(ctx, f.Input, allowed, worst)
		if err != nil {
			return nil, fmt.Errorf("%s, %s: %w", t.problem.Name, f.name(), err)
		}
		isOver := len(f.Used.Over(allowed)) > 0
		if isWrong(f.Trial) || t.strict && isOver {
			failed, err := t.confirm(ctx, f, isWrong(f.Trial))
			if failed != nil || err != nil {
				return failed, err
			}
		}
		t.notable.add(f)
		worst = worst.Max(f.Used)
		measured = append(measured, f)
	}

	fmt.Fprintf(t.out, "  at worst, alone: %s; %s\n", figures(worst), allowance(t.problem.Limits))
	if at := slices.IndexFunc(measured, func(f finding) bool { return f.PeakErr != nil }); at >= 0 {
		fmt.Fprintf(t.out, "  memory not measured, so not judged: %v\n", measured[at].PeakErr)
	}
	for _, excess := range worst.Over(allowed) {
		at := slices.IndexFunc(measured, func(f finding) bool { return slices.Contains(f.Used.Over(allowed), excess) })
		t.warn(excess, measured[at])
	}
	return nil, nil
}

// measureOne measures one input. The first time that the program seems too slow, it
// gets two more tries, since the machine may have stalled.
func (t *tester) measureOne(ctx context.Context, input string, allowed, worst judge.Usage) (trial judge.Trial, err error) {
	limits := judge.Usage{Wall: max(t.limits.Wall, allowed.Wall), PeakKiB: math.MaxInt32}
	for try := 0; try < 3; try++ {
		trial, err = t.try(ctx, input, limits)
		if err != nil {
			return trial, err
		}
		if isWrong(trial) || !isSlow(trial.Used, allowed) || isSlow(worst, allowed) {
			break
		}
	}
	return trial, ctx.Err()
}

func isWrong(trial judge.Trial) bool {
	return trial.Verdict != judge.Accepted && trial.Verdict != judge.TimeLimit
}

func isSlow(used, allowed judge.Usage) bool {
	return len(used.Over(judge.Usage{Wall: allowed.Wall, CPU: allowed.CPU})) > 0
}

func (t *tester) warn(excess judge.Excess, f finding) {
	where := f.name()
	if f.TimedOut {
		where += ", where it was stopped unfinished"
	}
	fmt.Fprintf(t.out, "  warning: %s, on %s\n", excess.Text, where)
}

func figures(used judge.Usage) string {
	times := fmt.Sprintf("%.3f s wall, %.3f s CPU", used.Wall.Seconds(), used.CPU.Seconds())
	if used.PeakKiB == 0 {
		return times
	}
	return fmt.Sprintf("%s, %.1f MB", times, used.PeakMB())
}

func allowance(limits problem.Limits) string {
	if limits == (problem.Limits{}) {
		return "the judge's limits are not known"
	}
	return fmt.Sprintf("the judge allows %g s and %d MB", limits.Time.Seconds(), limits.MB)
}

// notable holds the passing cases that deserve a second look.
type notable struct {
	slowest, hungriest, noisiest finding

	// stderrToShow is the first case that wrote to standard error, unless a later
	// one drew a sanitizer's report, which debug output must not hide.
	stderrToShow finding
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
	if n.stderrToShow.Stderr == "" {
		n.stderrToShow = f
	} else if sanitizerReport.MatchString(f.Stderr) && !sanitizerReport.MatchString(n.stderrToShow.Stderr) {
		n.stderrToShow = f
	}
}
