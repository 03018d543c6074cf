package outdir

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A move is a rename within a folder, to a name that is free.
type move struct{ from, to string }

type moves []move

// rename is a variable so that tests can stop a change at each step.
var rename = os.Rename

// apply makes all the moves in the folder dir, or undoes those that it made.
// Messages call the folder by the name shown.
func (all moves) apply(dir, shown string) error {
	for i, m := range all {
		to := filepath.Join(dir, m.to)
		err := os.MkdirAll(filepath.Dir(to), 0o777)
		if paths.IsTaken(to) { // it has appeared since the plan was made
			err = syscall.EEXIST
		}
		if err == nil {
			err = rename(filepath.Join(dir, m.from), to)
		}
		if err != nil {
			return all[:i].undo(dir, shown, m.failure(shown, err))
		}
	}
	return nil
}

func (all moves) undo(dir, shown string, failure error) error {
	for _, m := range slices.Backward(all) {
		if err := rename(filepath.Join(dir, m.to), filepath.Join(dir, m.from)); err != nil {
			return message.Errorf("%w\nnot all could be put back, so %s is incomplete; run the command again", failure, shown)
		}
	}
	return failure
}

func (m move) failure(dir string, err error) error {
	if strings.HasPrefix(m.from, tempDir) {
		return message.Errorf("cannot write %s: %w", filepath.Join(dir, m.to), cause(err))
	}
	return message.Errorf("cannot replace %s: %w; if it is open in another program, close it and try again", filepath.Join(dir, m.from), cause(err))
}
