// Planted is a solution with one of the mistakes in package mistakes, to try the
// tools on. With the mistake "none" it is right. It reads legal input only.
//
//	planted PROBLEM MISTAKE
package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"contest/tests/internal/mistakes"
)

func main() {
	input, err := io.ReadAll(os.Stdin)
	if err != nil || len(os.Args) != 3 || !mistakes.Cover(os.Args[1]) {
		fmt.Fprintln(os.Stderr, "usage: planted PROBLEM MISTAKE < INPUT")
		os.Exit(2)
	}
	output, err := mistakes.Solve(os.Args[1], os.Args[2], string(input))
	switch err {
	case mistakes.ErrHang:
		time.Sleep(time.Hour)
	case mistakes.ErrCrash:
		panic(err) // the planted crash
	}
	fmt.Print(output)
}
