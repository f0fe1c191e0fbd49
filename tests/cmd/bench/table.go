package main

import (
	"fmt"
	"strconv"
	"strings"

	"contest/tests/internal/problem"
)

func printHeader(withCommand bool) {
	names := []string{"floor", "", "solution", "", ""}
	units := []string{"ms", "MiB", "ms", "ratio", "MiB"}
	if withCommand {
		names = append(names, "COMMAND")
		units = append(units, "ms", "ratio", "MiB")
	}
	printLine("", "", names)
	printLine("input", "runs", units)
}

func printLine(label, runs string, cells []string) {
	line := fmt.Sprintf("%-29s %4s", label, runs)
	for _, cell := range cells {
		line += fmt.Sprintf(" %8s", cell)
	}
	fmt.Println(strings.TrimRight(line, " "))
}

// printRow prints a workload's figures, and under them why any are missing.
func printRow(p problem.Problem, load workload, floor *entry, rivals []*entry) {
	cells := []string{fmt.Sprintf("%.2f", median(floor.times)), floor.memory()}
	var notes []string
	for _, e := range rivals {
		if e.failure == nil {
			cells = append(cells, fmt.Sprintf("%.2f", median(e.times)), fmt.Sprintf("%.2f", medianRatio(e.times, floor.times)), e.memory())
		} else {
			cells = append(cells, string(e.failure.Verdict), "-", "-")
		}
		switch {
		case e.failure != nil && e.excused:
			notes = append(notes, e.name+": no fault, since the input is beyond the statement's bounds")
		case e.failure != nil:
			notes = append(notes, e.name+": "+e.failure.Fault(p, limits))
		case e.peakErr != nil:
			notes = append(notes, fmt.Sprintf("%s: memory not measured: %v", e.name, e.peakErr))
		}
	}
	printLine(p.Name+"/"+load.name, strconv.Itoa(len(floor.times)), cells)
	for _, note := range notes {
		fmt.Println("  " + note)
	}
}

func (e *entry) memory() string {
	if e.peakErr != nil {
		return "-"
	}
	return fmt.Sprintf("%.1f", float64(e.peakKiB)/1024)
}
