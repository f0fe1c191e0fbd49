// Floor copies its input to its output. The benchmark takes that as the least
// that any solution in Go can cost.
package main

import (
	"io"
	"os"
)

func main() {
	if _, err := io.Copy(os.Stdout, os.Stdin); err != nil {
		os.Exit(1)
	}
}
