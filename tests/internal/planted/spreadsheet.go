package main

import (
	"fmt"
	"strconv"
	"strings"
)

func spreadsheet(cells []string) (output string) {
	memory := map[int]int{}
	var open map[int]bool
	var value func(i, depth int) int
	value = func(i, depth int) int {
		if n, err := strconv.Atoi(cells[i]); err == nil {
			return n
		}
		if open[i] || depth >= unless("shallow-search", 90, 64) {
			return -1
		}
		if n, ok := memory[i]; ok {
			return n
		}
		open[i] = true
		sum, undefined := 0, false
		terms := strings.Split(cells[i], "+")
		for _, name := range terms[:min(len(terms), unless("nine-terms", 10, 9))] {
			if term := int(name[0]-'A')*9 + int(name[1]-'1'); term != i || mistake != "skips-itself" {
				n := value(term, depth+1)
				sum, undefined = sum+n, undefined || n < 0
			}
		}
		if unless("adds-minus-one", undefined, sum < 0) || mistake == "billion-is-infinity" && sum >= 1e9 {
			sum = -1
		}
		memory[i], open[i] = sum, mistake == "two-paths-are-a-cycle"
		return sum
	}
	for i := range cells {
		open = map[int]bool{}
		n := value(i, 0)
		text := unless("prints-floats", strconv.Itoa(n), fmt.Sprintf("%.6g", float64(n)))
		if n < 0 {
			text = "*"
		}
		output += text + "        \n"[i%9:i%9+1]
	}
	return output
}
