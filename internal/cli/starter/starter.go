// Package starter copies the shipped notebooks and problem files to a user's
// folder.
package starter

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gamebook/gamebook/internal/text/message"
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

// Copy writes the shipped files that are missing from dir/notebooks, and makes
// the folders that it needs. It never replaces a file, or follows a link to one.
// If a file cannot be written, Copy goes on with the others, and returns them
// together with the error. The files are in the order of their names.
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
				failures = append(failures, message.Errorf("cannot make the folder %s: %w", path, cause(path, err)))
				return fs.SkipDir
			}
			return nil
		}
		data, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if outcome, err := create(path, data); err != nil {
			failures = append(failures, message.Errorf("cannot write %s: %w", path, cause(path, err)))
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
	err = cmp.Or(err, f.Close())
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

// cause leaves the path out of an error, if it is the path that we name anyway.
func cause(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok && e.Path == path {
		return e.Err
	}
	return err
}
