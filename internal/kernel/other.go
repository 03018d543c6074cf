//go:build !unix

package kernel

import (
	"context"
	"errors"
	"io/fs"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
)

// Run returns an error that says where notebooks can run.
func Run(_ context.Context, ws *workspace.Workspace, _ *notebook.Notebook, _ Options) error {
	if _, err := ws.Go(); err != nil {
		return err
	}
	return errors.ErrUnsupported
}

// Serve returns an error that says where notebooks can run.
func Serve(ctx context.Context, source fs.FS, _ ServeOptions) error {
	ws, err := workspace.Open(source, ".")
	if err != nil {
		return err
	}
	return Run(ctx, ws, nil, Options{})
}
