package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Options map a flag, such as "-n", to what it sets.
type Options map[string]Option

// An Option is a switch, or takes a value.
type Option struct {
	on  *bool
	set func(value string) error
}

// Switch takes no value.
func Switch(on *bool) Option {
	return Option{on: on}
}

// Seed takes any 64-bit integer.
func Seed(seed *int64) Option {
	return Option{set: func(value string) (err error) {
		*seed, err = strconv.ParseInt(value, 10, 64)
		if err != nil {
			return fmt.Errorf("%q is not a 64-bit integer", value)
		}
		return nil
	}}
}

// Count takes a positive integer.
func Count(count *int) Option {
	return Option{set: func(value string) (err error) {
		*count, err = strconv.Atoi(value)
		if err != nil || *count < 1 {
			return fmt.Errorf("%q is not a positive integer", value)
		}
		return nil
	}}
}

// Seconds takes a positive decimal number, with no unit.
func Seconds(duration *time.Duration) Option {
	return Option{set: func(value string) (err error) {
		*duration, err = time.ParseDuration(value + "s")
		isDecimal := strings.Trim(value, "0123456789.") == ""
		if err != nil || *duration <= 0 || !isDecimal {
			return fmt.Errorf("%q is not a positive number of seconds", value)
		}
		return nil
	}}
}

// Path takes any path.
func Path(path *string) Option {
	return Option{set: func(value string) error {
		*path = value
		return nil
	}}
}

// Directory takes the path of a directory, which need not exist yet.
func Directory(dir *string) Option {
	return Option{set: func(value string) error {
		info, err := os.Stat(value)
		isFile := err == nil && !info.IsDir()
		if isFile || errors.Is(err, syscall.ENOTDIR) {
			return fmt.Errorf("%s is not a directory", value)
		}
		*dir = value
		return nil
	}}
}
