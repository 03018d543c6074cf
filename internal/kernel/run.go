// Package kernel runs notebooks on gonb.
package kernel

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/workspace"
)

// Name is the name under which Jupyter knows our kernel.
const Name = "gamebook"

// Options say how to run a notebook. The zero value runs it in the current
// folder, without a time limit, up to its first failing cell.
type Options struct {
	Dir         string        // where the cells run
	Timeout     time.Duration // the limit on each cell
	AllowErrors bool          // go on past failing cells

	// OnCell is called before each cell runs, with the number of cells that
	// have run and of those that are to run in all.
	OnCell func(done, total int)
	// OnAllowedError is called for each failure that AllowErrors lets pass.
	OnAllowedError func(*CellError)
}

// A CellError tells which cell failed, where and why.
type CellError struct {
	Cell    int    // counted from 1 among all cells, prose too
	Line    int    // counted from 1 in the cell; 0 if no line is to blame
	Text    string // that line
	Message string // the compiler's or the panic's words; may be several lines
}

func (e *CellError) Error() string {
	return fmt.Sprintf("cell %d, line %d: %s", e.Cell, e.Line, e.Message)
}

// Run runs the code cells of nb on a kernel of their own, and replaces their
// outputs and execution counts. It calls ws.Prepare itself, without progress.
// A failing cell gives a *CellError, and has an error among its outputs.
func Run(ctx context.Context, ws *workspace.Workspace, nb *notebook.Notebook, opts Options) error {
	return errors.ErrUnsupported
}

// InstallOptions say where Install puts the kernel.
type InstallOptions struct {
	// Prefix puts it in Prefix/share/jupyter/kernels, instead of the user's
	// Jupyter data folder.
	Prefix string
	// Progress is as for [workspace.Workspace.Prepare].
	Progress func(step string)
}

// Install prepares the kernel and registers it with Jupyter, and returns the
// folder of its kernel.json. It is quick when nothing has changed.
func Install(ctx context.Context, source fs.FS, opts InstallOptions) (string, error) {
	return "", errors.ErrUnsupported
}
