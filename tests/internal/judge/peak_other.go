//go:build !linux

package judge

import (
	"context"
	"errors"
)

// Peak needs Linux.
func Peak(context.Context, []string, string) (kib int, err error) {
	return 0, errors.New("it needs Linux")
}
