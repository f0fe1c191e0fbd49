package judge

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Build compiles the package at root/path into dir, and returns the program.
func Build(ctx context.Context, root, path, dir string) (string, error) {
	binary := filepath.Join(dir, filepath.Base(path))
	cmd := exec.CommandContext(ctx, "go", "build", "-o", binary, "./"+path)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), "GOTMPDIR="+dir) // an interrupted build leaves files there
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("cannot build %s: %w\n%s", path, err, output)
	}
	return binary, nil
}
