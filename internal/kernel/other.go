//go:build !unix

package kernel

import (
	"context"
	"io/fs"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
)

// Run returns an error that says where notebooks can run.
func Run(context.Context, *workspace.Workspace, *notebook.Notebook, Options) error {
	return workspace.ErrWindows
}

// Serve returns an error that says where notebooks can run.
func Serve(context.Context, fs.FS, ServeOptions) error { return workspace.ErrWindows }
