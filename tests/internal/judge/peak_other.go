//go:build !linux

package judge

import (
	"context"
	"errors"
	"time"
)

// Peak needs Linux.
func Peak(context.Context, []string, string, time.Duration) (kib int, err error) {
	return 0, errors.New("it needs Linux")
}
