// Package casefile reads users' inputs, and stores cases as NAME.in and NAME.out.
// It never overwrites a file.
package casefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// A Pair is a case, with the path of its files less ".in" and ".out".
type Pair struct {
	Stem          string
	Input, Answer string
}

// Clash returns a path of the pair's that something else has taken, or "".
func (p Pair) Clash() string {
	switch {
	case differs(p.Stem+".in", p.Input):
		return p.Stem + ".in"
	case differs(p.Stem+".out", p.Answer):
		return p.Stem + ".out"
	}
	return ""
}

// Write creates those of the pair's files and folders that are missing.
func (p Pair) Write() error {
	if err := os.MkdirAll(filepath.Dir(p.Stem), 0o777); err != nil {
		return err
	}
	// The answer goes first, since an input without one stops samples.sh.
	if err := create(p.Stem+".out", p.Answer); err != nil {
		return err
	}
	return create(p.Stem+".in", p.Input)
}

// Count returns how many inputs in a folder have an answer, as samples.sh pairs them.
// A folder that cannot be listed has none.
func Count(dir string) (cases int) {
	entries, _ := os.ReadDir(dir)
	names := map[string]bool{}
	for _, entry := range entries {
		names[entry.Name()] = true
	}
	inputName := regexp.MustCompile(`^([^.].*)\.in(\.\d+[a-z]*)?$`)
	for name := range names {
		parts := inputName.FindStringSubmatch(name)
		if parts == nil {
			continue
		}
		stem, number := parts[1], parts[2]
		if names[stem+".out"+number] || number == "" && names[stem+".ans"] {
			cases++
		}
	}
	return cases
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
