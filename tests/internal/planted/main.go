// Planted is a solution with one of the mistakes in package mistakes, to try the
// tools on. With the mistake "none" it is right. It reads legal input only.
//
//	planted PROBLEM MISTAKE
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"contest/tests/internal/mistakes"
)

func main() {
	if len(os.Args) != 3 || len(mistakes.Names(os.Args[1])) == 0 {
		refuse("usage: planted PROBLEM MISTAKE < INPUT")
	}
	problem := os.Args[1]
	mistake := os.Args[2]
	known := append(mistakes.Names(problem), "none")
	if !slices.Contains(known, mistake) {
		refuse(fmt.Sprintf("planted: unknown mistake %q (want one of: %s)", mistake, strings.Join(known, " ")))
	}
	input, err := io.ReadAll(os.Stdin)
	if err != nil {
		refuse("planted: " + err.Error())
	}
	output, err := mistakes.Solve(problem, mistake, string(input))
	switch err {
	case mistakes.ErrHang:
		time.Sleep(time.Hour)
	case mistakes.ErrCrash:
		panic(err) // the planted crash
	}
	fmt.Print(output)
}

func refuse(message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(2)
}
