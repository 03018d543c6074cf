// Package outdir is the one rule for the folders that commands write to.
//
// A folder has a record of the files that gamebook wrote there, with their
// checksums. Only a file that is still as it was written is ever replaced or
// removed. Anything else that is in the way gets another name.
//
// [Update] changes all the files or none. It first writes the new files under
// temporary names, and then only renames.
package outdir

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/gamebook/gamebook/internal/text/message"
)

// What gamebook keeps for itself in an output folder. Users keep the folders of
// earlier releases, so none of these names may change.
const (
	ownDir        = ".gamebook"
	recordFile    = ownDir + "/files.json"
	lockFile      = ownDir + "/lock"
	tempDir       = ownDir + "/tmp"
	unrecordedDir = ownDir + "/unrecorded" // replaced files that were known only by their marks
)

// A Target is a folder, as one command sees it.
type Target struct {
	Dir string
	// Command is recorded with each file. To one command, the files of another
	// are [Foreign].
	Command string
	// Recognise tells the state of a regular file that is not in the record:
	// [Marked], [Edited] or [Foreign].
	Recognise func(name string) State
}

// A File is a name in a folder, with forward slashes, and its contents.
type File struct {
	Name   string
	Data   []byte
	Source string // what it was made from, if a later run needs to know
}

// A Change is what to do to a folder.
type Change struct {
	Archive []string // these move, as they are, to a new subfolder earlier-N
	Remove  []string
	Write   []File

	// InUse says that the folder is being served or watched, so that no other
	// may stand in for it, even for a moment.
	InUse bool
}

// A Result is what a user should be told of a change.
type Result struct {
	Archive    string            // the path of the subfolder earlier-N, if one was made
	Unrecorded string            // the path of the hidden folder for replaced files that were [Marked], if there were any
	Notes      []message.Message // a line for each thing that was set aside
}

// Update makes the change that plan returns, creating the folder if need be. Other
// commands wait from before plan is called until the change is made. If any step
// fails, as when another program holds a file open, everything is put back.
func (t Target) Update(plan func(*Folder) (Change, error)) (Result, error) {
	unlock, err := t.lock()
	if err != nil {
		return Result{}, err
	}
	defer unlock()

	// A run that was killed may have left its stand-in and its temporary files.
	leftOver := discardStandIn(t.Dir)
	temp := filepath.Join(t.Dir, tempDir)
	_ = os.RemoveAll(temp)
	defer os.RemoveAll(temp) // if some file stays, it is hidden and does no harm

	folder := t.Read()
	change, err := plan(folder)
	if err != nil {
		return Result{}, err
	}
	p, err := prepare(folder, change)
	if err != nil {
		return Result{}, err
	}
	if change.InUse || len(p.moves) == 0 {
		err = p.moves.apply(t.Dir, t.Dir)
	} else {
		err = behindStandIn(t.Dir, func(hidden string) error { return p.moves.apply(hidden, t.Dir) })
		leftOver = append(leftOver, discardStandIn(t.Dir)...)
	}
	if err != nil {
		return Result{}, err
	}
	p.Notes = append(leftOver, p.Notes...)
	return p.Result, nil
}

// lock makes the folder, and waits until no other command is changing it.
func (t Target) lock() (unlock func(), err error) {
	if err := CheckDir(t.Dir); err != nil {
		return nil, err
	}
	own := filepath.Join(t.Dir, ownDir)
	if info, err := os.Lstat(own); err == nil && !info.IsDir() {
		return nil, message.Errorf("cannot write to %s: %s is not a folder", t.Dir, own)
	}
	if err := os.MkdirAll(own, 0o777); err != nil {
		return nil, message.Errorf("cannot write to %s: %w", t.Dir, cause(err))
	}
	hide(own)
	lock := flock.New(filepath.Join(t.Dir, lockFile), flock.SetPermissions(0o666))
	_ = lock.Lock() // some network drives have no locks, and one command at a time needs none
	return func() { _ = lock.Close() }, nil
}

// CheckDir fails if a file stands where the folder dir is or would be.
func CheckDir(dir string) error {
	for path := dir; ; path = filepath.Dir(path) {
		info, err := os.Stat(path)
		switch {
		case err == nil && !info.IsDir() && path == dir:
			return message.Errorf("cannot write to %s: it is a file, not a folder", dir)
		case err == nil && !info.IsDir():
			return message.Errorf("cannot write to %s: %s is not a folder", dir, path)
		case err == nil || path == filepath.Dir(path):
			return nil
		}
	}
}

// cause strips from an error of package os the name of a temporary file.
func cause(err error) error { return cmp.Or(errors.Unwrap(err), err) }
