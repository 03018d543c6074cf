// Package outdir changes several files of one folder, all of them or none.
package outdir

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gamebook/gamebook/internal/files/atomicfile"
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
	var t transaction
	if err := t.apply(dir, c); err != nil {
		return t.rollBack(err)
	}
	for _, path := range t.oldFiles {
		_ = os.Remove(path) // what is left is hidden, and does no harm
	}
	return nil
}

// A transaction remembers what it has done, so that it can undo it.
type transaction struct {
	created  []string // folders and temporary files, in order
	moves    []Rename
	oldFiles []string // the temporary names of the files that are removed or replaced
}

func (t *transaction) apply(dir string, c Change) error {
	// All that can fill the disk is done before anything is moved.
	var staged []Rename
	for _, f := range c.Write {
		path := filepath.Join(dir, f.Name)
		if err := t.makeDir(filepath.Dir(path)); err != nil {
			return err
		}
		temp, err := atomicfile.Stage(path, f.Data)
		if err != nil {
			return message.Errorf("cannot write %s: %w", path, cause(err))
		}
		t.created = append(t.created, temp)
		staged = append(staged, Rename{temp, path})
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
	for _, r := range staged {
		if err := t.setAside(r.To); err != nil {
			return err
		}
		if err := t.move(r.From, r.To); err != nil {
			return message.Errorf("cannot write %s: %w", r.To, cause(err))
		}
	}
	return nil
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
		return message.Errorf("cannot make the folder %s: %w", dir, cause(err))
	}
	t.created = append(t.created, dir)
	return nil
}

// setAside gives the file at path, if there is one, a temporary name.
func (t *transaction) setAside(path string) error {
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && info.IsDir():
		return message.Errorf("cannot replace %s: it is a folder", path)
	}
	temp := atomicfile.TempName(path)
	if err := t.move(path, temp); err != nil {
		return message.Errorf("cannot replace %s: %w; if it is open in another program, close it and try again", path, cause(err))
	}
	t.oldFiles = append(t.oldFiles, temp)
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
			return message.Errorf("%w\nnot all could be put back; the rest is in hidden files such as %s: %w", failure, m.To, cause(err))
		}
	}
	for _, path := range slices.Backward(t.created) {
		_ = os.Remove(path) // a folder goes only if it is still empty
	}
	return failure
}

// cause strips from an error of package os the name of a temporary file.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
