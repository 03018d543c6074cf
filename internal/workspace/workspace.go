// Package workspace prepares what notebooks run on.
package workspace

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// CacheDir returns the folder of all that gamebook can make again:
// $GAMEBOOK_CACHE, or else "gamebook" in the user's cache folder. It may not
// exist yet. This package uses only its subfolder "kernel".
func CacheDir() (string, error) {
	if dir := os.Getenv("GAMEBOOK_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "gamebook"), err
}

// A Workspace is the Go setting of the notebooks in one folder. Its methods
// may be called at once from several goroutines.
type Workspace struct{}

// Open finds the setting of the notebooks in dir. source is gamebook's own
// source tree, as embedded in the binary. Open builds nothing and needs no Go.
func Open(source fs.FS, dir string) (*Workspace, error) { return &Workspace{}, nil }

// Fingerprint returns a hash of all the Go code that can change a run, and of
// the Go version. It reads the files anew on each call, and builds nothing.
func (w *Workspace) Fingerprint() (string, error) { return "", nil }

// SourceDirs returns the folders whose Go files Fingerprint covers, for a
// watcher. The library that came with the binary is not among them.
func (w *Workspace) SourceDirs() []string { return nil }

// Prepare builds the kernel and downloads what notebooks need, unless that is
// done already. Before each slow step it calls progress, which may be nil,
// with a line such as "building the kernel (once, about a minute)".
func (w *Workspace) Prepare(ctx context.Context, progress func(step string)) error {
	return errors.ErrUnsupported
}
