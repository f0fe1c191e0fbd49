package casefile

import (
	"context"
	"fmt"
	"io"
	"os"
)

const mostMiB = 16

// ReadInput returns a file's text. It gives up when ctx is cancelled, since a
// file such as /dev/stdin may never end.
func ReadInput(ctx context.Context, path string) (string, error) {
	type result struct {
		text string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		text, err := readLimited(path)
		done <- result{text, err}
	}()
	select {
	case r := <-done:
		return r.text, r.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func readLimited(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, mostMiB<<20+1))
	if len(data) > mostMiB<<20 {
		return "", fmt.Errorf("%s is over the limit of %d MiB", path, mostMiB)
	}
	return string(data), err
}
