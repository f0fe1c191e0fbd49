package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// save stores a case in dir, and returns the path of its input. The name comes
// from the input, so a case that is found twice is stored once.
func save(dir, input, answer string) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	hash := sha256.Sum256([]byte(input))
	first := filepath.Join(dir, fmt.Sprintf("stress-%x", hash[:4]))
	stem := first
	for n := 2; differs(stem+".in", input) || differs(stem+".out", answer); n++ {
		stem = fmt.Sprintf("%s-%d", first, n)
	}
	// The answer goes first, since an input without one stops samples.sh.
	if err := create(stem+".out", answer); err != nil {
		return "", err
	}
	return stem + ".in", create(stem+".in", input)
}

// differs reports whether path is taken by anything but a file with this text.
func differs(path, text string) bool {
	if _, err := os.Lstat(path); err != nil {
		return false
	}
	data, err := os.ReadFile(path)
	return err != nil || string(data) != text
}

// create never writes to a file that exists.
func create(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) && !differs(path, text) {
		return nil
	} else if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	err = errors.Join(err, file.Close())
	if err != nil {
		os.Remove(path)
	}
	return err
}
