// Package starter copies the shipped notebooks and problem files to a user's
// folder.
package starter

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Folder holds the shipped files, in the source tree and in a user's folder.
const Folder = "notebooks"

// An Outcome tells what became of one shipped file.
type Outcome int

// The outcomes.
const (
	Written     Outcome = iota
	KeptSame            // it was there already, as shipped
	KeptChanged         // something else was there under its name
)

// A File is one shipped file in the user's folder.
type File struct {
	Path    string
	Outcome Outcome
}

// Copy makes dir/notebooks, and dir if need be, and writes the shipped files
// that are missing there. It replaces nothing, and writes through no link to
// a file. It goes on past what it cannot write, and returns the rest in the
// order of their names, together with the error.
func Copy(source fs.FS, dir string) ([]File, error) {
	var files []File
	var failures []error
	err := fs.WalkDir(source, Folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		path := filepath.Join(dir, filepath.FromSlash(name))
		if entry.IsDir() {
			if err := os.MkdirAll(path, 0o777); err != nil {
				failures = append(failures, fmt.Errorf("cannot make the folder %s: %w", path, cause(path, err)))
				return fs.SkipDir
			}
			return nil
		}
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if outcome, err := create(path, data); err != nil {
			failures = append(failures, fmt.Errorf("cannot write %s: %w", path, cause(path, err)))
		} else {
			files = append(files, File{path, outcome})
		}
		return nil
	})
	return files, errors.Join(append(failures, err)...)
}

// create writes a new file. One that cannot be finished is removed, or the
// next run would keep it as the user's own.
func create(path string, data []byte) (Outcome, error) {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		if _, statErr := os.Lstat(path); statErr != nil {
			return 0, err
		}
		if holds(path, data) {
			return KeptSame, nil
		}
		return KeptChanged, nil
	}
	_, err = f.Write(data)
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = os.Remove(path)
	}
	return Written, err
}

func holds(path string, data []byte) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	old, err := os.ReadFile(path)
	return err == nil && bytes.Equal(old, data)
}

// cause drops the system call from an error, and its path unless that is news.
func cause(path string, err error) error {
	e, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok:
		return err
	case e.Path == path:
		return e.Err
	}
	return fmt.Errorf("%s: %w", e.Path, e.Err)
}
