// Package outdir changes several files of one folder, all of them or none.
package outdir

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A Change is what to do to a folder. Names are relative to it.
type Change struct {
	Rename []Rename // done first
	Remove []string
	Write  []File
}

// A Rename gives a file another name.
type Rename struct{ From, To string }

// A File is a name with its contents.
type File struct {
	Name string
	Data []byte
}

// Apply makes the change, creating the folders that it needs. If any step
// fails, as when another program holds a file open, it puts everything back.
// A symbolic link in the place of a file is replaced, not followed.
func Apply(dir string, c Change) error {
	t := transaction{scratch: map[string]string{}}
	if err := t.apply(dir, c); err != nil {
		return t.rollBack(err)
	}
	t.removeScratch()
	return nil
}

// A transaction remembers what it has done, so that it can undo it.
type transaction struct {
	created []string // folders, outermost first
	moves   []Rename

	// Each folder that changes gets a scratch folder inside it, since a file
	// can be renamed only within one file system.
	scratch     map[string]string
	temporaries int // how many names have been given out in scratch folders
}

func (t *transaction) apply(dir string, c Change) error {
	// All that can fill the disk is done before anything is moved.
	staged := make([]string, len(c.Write))
	for i, f := range c.Write {
		temp, err := t.stage(filepath.Join(dir, f.Name), f.Data)
		if err != nil {
			return err
		}
		staged[i] = temp
	}
	for _, r := range c.Rename {
		from := filepath.Join(dir, r.From)
		if err := t.move(from, filepath.Join(dir, r.To)); err != nil {
			return message.Errorf("cannot rename %s: %w", from, cause(err))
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
			return message.Errorf("cannot write %s: %w", path, cause(err))
		}
	}
	return nil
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
			return "", message.Errorf("cannot write to %s: %w", dir, cause(err))
		}
		t.scratch[dir] = scratch
	}
	t.temporaries++
	return filepath.Join(t.scratch[dir], strconv.Itoa(t.temporaries)+"-"+filepath.Base(path)), nil
}

func (t *transaction) makeDir(dir string) error {
	switch info, err := os.Stat(dir); {
	case err == nil && info.IsDir():
		return nil
	case err == nil:
		return message.Errorf("cannot write to %s: it is a file, not a folder", dir)
	}
	if parent := filepath.Dir(dir); parent != dir {
		if err := t.makeDir(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return message.Errorf("cannot create %s: %w", dir, cause(err))
	}
	t.created = append(t.created, dir)
	return nil
}

// stage writes what is meant for path to a temporary file, and returns its name.
func (t *transaction) stage(path string, data []byte) (string, error) {
	temp, err := t.temporary(path)
	if err != nil {
		return "", err
	}
	if err := os.WriteFile(temp, data, 0o666); err != nil {
		return "", message.Errorf("cannot write %s: %w", path, cause(err))
	}
	if old, err := os.Lstat(path); err == nil && old.Mode().IsRegular() {
		_ = os.Chmod(temp, old.Mode().Perm()) // some file systems have no permissions
	}
	return temp, nil
}

// setAside moves the file at path, if there is one, into a scratch folder.
func (t *transaction) setAside(path string) error {
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && info.IsDir():
		return message.Errorf("cannot replace %s: it is a folder", path)
	}
	temp, err := t.temporary(path)
	if err != nil {
		return err
	}
	if err := t.move(path, temp); err != nil {
		return message.Errorf("cannot replace %s: %w; if it is open in another program, close it and try again", path, cause(err))
	}
	return nil
}

func (t *transaction) move(from, to string) error {
	err := os.Rename(from, to)
	if err == nil {
		t.moves = append(t.moves, Rename{from, to})
	}
	return err
}

// rollBack undoes all that was done before a failure, and returns the failure.
func (t *transaction) rollBack(failure error) error {
	for _, m := range slices.Backward(t.moves) {
		if err := os.Rename(m.To, m.From); err != nil {
			return message.Errorf("%w\nnot all could be put back, and the rest is in %s: %w", failure, filepath.Dir(m.To), err)
		}
	}
	t.removeScratch()
	for _, dir := range slices.Backward(t.created) {
		_ = os.Remove(dir) // only if it is still empty
	}
	return failure
}

func (t *transaction) removeScratch() {
	for _, scratch := range t.scratch {
		_ = os.RemoveAll(scratch) // what is left is hidden, and does no harm
	}
}

// cause strips from an error of package os the name of a temporary file.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
