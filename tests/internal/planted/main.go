// Planted solves each problem with one mistake of the kind that people make,
// so that the stress tester can be seen to catch it. With the mistake "none"
// it is right. It reads legal input only.
//
//	planted PROBLEM MISTAKE
package main

import (
	"fmt"
	"io"
	"os"
	"strings"
)

var mistake string

// unless returns the right value, unless the named mistake is being made.
func unless[T any](name string, right, wrong T) T {
	if mistake == name {
		return wrong
	}
	return right
}

func main() {
	solvers := map[string]func(tokens []string) string{"cross": cross, "liga": liga, "spreadsheet": spreadsheet}
	input, err := io.ReadAll(os.Stdin)
	if err != nil || len(os.Args) != 3 || solvers[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: planted PROBLEM MISTAKE < INPUT")
		os.Exit(2)
	}
	mistake = os.Args[2]
	fmt.Print(solvers[os.Args[1]](strings.Fields(string(input))))
}
