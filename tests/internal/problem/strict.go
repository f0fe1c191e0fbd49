package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Lines splits an input whose every line ends in LF.
func Lines(input string) ([]string, error) {
	body, ok := strings.CutSuffix(input, "\n")
	if !ok {
		return nil, errors.New("the input does not end in LF")
	}
	return strings.Split(body, "\n"), nil
}

// Number parses an integer from lo to hi that has no sign and no leading zero.
func Number(token string, lo, hi int) (int, error) {
	n, err := strconv.Atoi(token)
	if err != nil || n < lo || n > hi || token[0] < '1' && token != "0" {
		return 0, fmt.Errorf("%q is not an integer from %d to %d", token, lo, hi)
	}
	return n, nil
}
