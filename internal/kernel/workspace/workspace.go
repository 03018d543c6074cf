// Package workspace prepares what notebooks run on: the go command, the
// programs of the kernel, the library that cells import, and the module in
// which cells are compiled.
package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gamebook/gamebook/internal/text/message"
)

// Module is the module path of the library that notebooks import.
const Module = "github.com/gamebook/gamebook"

// A Workspace is the Go environment of the notebooks in one folder. Its methods
// may be called at once from several goroutines.
type Workspace struct {
	dir      string // of the notebooks
	checkout string // the working copy of gamebook; "" to use source

	source    func() (*sourceTree, error)
	toolchain func() (*toolchain, error)

	prepared atomic.Pointer[setup]
}

// A setup is what Prepare finds or makes.
type setup struct {
	library, tools string // folders
	goVersion      string // which builds the cells, such as "go1.26.8"
}

// Open returns the workspace of the notebooks in dir. source is gamebook's own
// source tree, as embedded in the binary or from [FindSource]. Notebooks import
// that, unless dir or the current folder is inside a checkout of gamebook: then they
// import the working copy. Open builds nothing and needs no Go.
func Open(source fs.FS, dir string) (*Workspace, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, message.Errorf("finding the notebook's folder: %w", err)
	}
	w := &Workspace{
		dir:       dir,
		checkout:  nearest(dir, isGamebook),
		source:    sync.OnceValues(func() (*sourceTree, error) { return readTree(source) }),
		toolchain: sync.OnceValues(findToolchain),
	}
	w.prepared.Store(new(setup))
	if cwd, err := os.Getwd(); err == nil && w.checkout == "" {
		w.checkout = nearest(cwd, isGamebook)
	}
	return w, nil
}

// Dir returns the folder of the notebooks, as an absolute path.
func (w *Workspace) Dir() string { return w.dir }

// Library returns the folder of the library that notebooks import. It is
// valid once the workspace is prepared.
func (w *Workspace) Library() string { return w.prepared.Load().library }

// Tools returns the folder that holds the programs [Gonb], [Goimports] and
// [Shim]. It is valid once the workspace is prepared.
func (w *Workspace) Tools() string { return w.prepared.Load().tools }

// Go returns the path of the go command, or an error that tells how to get it.
func (w *Workspace) Go() (string, error) {
	tc, err := w.toolchain()
	if err != nil {
		return "", err
	}
	return tc.path, nil
}
