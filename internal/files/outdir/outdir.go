// Package outdir changes several files of one folder, all of them or none.
package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// A Change is what to do to a folder. Names are relative to it.
type Change struct {
	Rename [][2]string // from, to; done first
	Remove []string
	Write  []File
}

// A File is a name with its contents.
type File struct {
	Name string
	Data []byte
}

// Apply makes the change, creating the folders that it needs. If any step
// fails, as when another program holds a file open, it puts everything back.
// A symbolic link in the place of a file is replaced, not followed.
func Apply(dir string, c Change) (err error) {
	var t transaction
	defer func() { err = t.end(err) }()

	// All that can fill the disk is done before anything is moved.
	staged := make([]string, len(c.Write))
	for i, f := range c.Write {
		if staged[i], err = t.stage(filepath.Join(dir, f.Name), f.Data); err != nil {
			return err
		}
	}
	for _, names := range c.Rename {
		from := filepath.Join(dir, names[0])
		if err := t.move(from, filepath.Join(dir, names[1])); err != nil {
			return failure("rename", from, err)
		}
	}
	for _, name := range c.Remove {
		if err := t.setAside(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	for i, f := range c.Write {
		path := filepath.Join(dir, f.Name)
		if err := t.setAside(path); err != nil {
			return err
		}
		if err := t.move(staged[i], path); err != nil {
			return failure("write", path, err)
		}
	}
	return nil
}

// A transaction remembers what it has done, so as to undo it.
type transaction struct {
	created []string          // folders, outermost first
	scratch map[string]string // by folder, a temporary one in it, and so on its file system
	used    int               // names in those
	moves   [][2]string
}

// temporary returns a new name from which a file can be renamed to path.
func (t *transaction) temporary(path string) (string, error) {
	dir := filepath.Dir(path)
	if t.scratch[dir] == "" {
		if err := t.makeDir(dir); err != nil {
			return "", err
		}
		scratch, err := os.MkdirTemp(dir, ".gamebook-")
		if err != nil {
			return "", failure("write to", dir, err)
		}
		if t.scratch == nil {
			t.scratch = map[string]string{}
		}
		t.scratch[dir] = scratch
	}
	t.used++
	return filepath.Join(t.scratch[dir], strconv.Itoa(t.used)+"-"+filepath.Base(path)), nil
}

func (t *transaction) makeDir(dir string) error {
	switch info, err := os.Stat(dir); {
	case err == nil && info.IsDir():
		return nil
	case err == nil:
		return fmt.Errorf("cannot write to %s: it is a file, not a folder", dir)
	}
	if parent := filepath.Dir(dir); parent != dir {
		if err := t.makeDir(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return failure("create", dir, err)
	}
	t.created = append(t.created, dir)
	return nil
}

func (t *transaction) stage(path string, data []byte) (string, error) {
	temp, err := t.temporary(path)
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(temp, data, 0o666); err != nil {
		return "", failure("write", path, err)
	}
	if old, err := os.Lstat(path); err == nil && old.Mode().IsRegular() {
		_ = os.Chmod(temp, old.Mode().Perm()) // some file systems have no permissions
	}
	return temp, nil
}

// setAside moves the file at path, if there is one, to where end deletes it.
func (t *transaction) setAside(path string) error {
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && info.IsDir():
		return fmt.Errorf("cannot replace %s: it is a folder", path)
	}
	temp, err := t.temporary(path)
	if err != nil {
		return err
	}
	if err := t.move(path, temp); err != nil {
		return fmt.Errorf("%w; if it is open in another program, close it and try again", failure("replace", path, err))
	}
	return nil
}

func (t *transaction) move(from, to string) error {
	err := os.Rename(from, to)
	if err == nil {
		t.moves = append(t.moves, [2]string{from, to})
	}
	return err
}

// end cleans up, and after a failure undoes all that was done.
func (t *transaction) end(failed error) error {
	if failed != nil {
		for _, m := range slices.Backward(t.moves) {
			if err := os.Rename(m[1], m[0]); err != nil {
				return fmt.Errorf("%w\nnot all could be put back, and the rest is in %s: %w", failed, filepath.Dir(m[1]), err)
			}
		}
	}
	for _, scratch := range t.scratch {
		_ = os.RemoveAll(scratch) // what is left is hidden, and does no harm
	}
	if failed != nil {
		for _, dir := range slices.Backward(t.created) {
			_ = os.Remove(dir) // only if it is still empty
		}
	}
	return failed
}

// failure names path, and not the temporary file that err names.
func failure(verb, path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, err)
}
