//go:build unix

package gonbdriver

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/kernel/fastbuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// A cellBuilder answers the calls of go and goimports that gonb makes for a cell.
type cellBuilder struct {
	mu    sync.Mutex // held for the whole of each call
	ctx   context.Context
	plain *gobuild.Builder
	fast  *fastbuild.Accelerator

	cell   int         // the number of the cell that gonb has now; 0 under Jupyter
	dryRun bool        // see [Kernel.BuildAhead]
	mayGet bool        // gonb has asked for "go get" since the last build
	traced bool        // see [Kernel.FollowAccesses]
	job    gobuild.Job // of the last build
	// program is the path of what the last build made, or "" if there is nothing to run.
	program string
}

// initModule answers "go mod init", which gonb runs as it starts and on each
// %reset, with a module that has the library.
func (b *cellBuilder) initModule(dir string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	err := b.plain.Workspace.InitModule(dir, filepath.Base(dir))
	b.fast.ModuleCreated(gobuild.ReadModule(dir))
	return err
}

// fixImports answers "goimports -w". To find a missing import, goimports may
// search the whole module cache, which is slow and may turn up another "plots".
// So the well-known imports are added first.
func (b *cellBuilder) fixImports(path string, env call.Env) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	job, err := gobuild.ReadJob(filepath.Dir(path), filepath.Base(path), env)
	if err != nil {
		return err
	}
	ws := b.plain.Workspace
	fixed, err := b.fast.FixImports(job, b.dryRun, func() ([]byte, error) {
		if !job.HasExtraFiles { // which could declare any name
			if err := os.WriteFile(path, cellsource.AddImports(job.Source, ws.Packages()), 0o600); err != nil {
				return nil, err
			}
		}
		if _, err := b.plain.Run(b.ctx, job.Dir, job.Env, filepath.Join(ws.Tools(), workspace.Goimports), "-w", path); err != nil {
			return nil, err
		}
		return os.ReadFile(path)
	})
	if err != nil {
		return err
	}
	return os.WriteFile(path, cellsource.CutAfterImports(fixed), 0o600)
}

// build answers "go build" and "go test -c". Where gonb expects the program it
// puts a link to the shim, so that the program's start comes to us too.
func (b *cellBuilder) build(req call.Request, file string, flags []string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	mayGet := b.mayGet
	b.mayGet, b.program = false, ""
	b.plain.Workspace.MarkUsed()
	job, err := gobuild.ReadJob(req.Dir, file, req.Env)
	if err != nil {
		return err
	}
	job.Flags, job.Traced = flags, b.traced

	if b.dryRun {
		b.fast.Expect(b.cell, job)
	} else if err := b.compile(job, mayGet); err != nil {
		return err
	}
	_ = os.Remove(programLink(req)) // usually gone already
	return os.Symlink(filepath.Join(b.plain.Workspace.Tools(), workspace.Shim), programLink(req))
}

// compile builds the job. If that fails for lack of a module that it may get, for
// the tracer, or for a dot import that is not used, it mends that and tries again.
func (b *cellBuilder) compile(job gobuild.Job, mayGet bool) error {
	b.job = job
	output := filepath.Join(b.plain.TempDir, "cell")
	_ = os.Remove(output) // an earlier cell's program, if any
	linked, buildErr := b.fast.Build(b.cell, job, output)
	if buildErr == nil {
		if linked {
			b.program = output
		}
		return nil
	}
	if mayGet && gobuild.LacksModule(buildErr) {
		if err := b.plain.Get(b.ctx, job); err != nil {
			return err
		}
		job.Module = gobuild.ReadModule(job.Dir)
		return b.compile(job, false)
	}
	if job.Traced && gobuild.BlamesTracer(buildErr) {
		job.Traced = false
		return b.compile(job, mayGet)
	}
	source := cellsource.BlankDotImports(job.Source, buildErr.Error())
	if bytes.Equal(source, job.Source) {
		return buildErr
	}
	job.Source = source
	if err := os.WriteFile(filepath.Join(job.Dir, job.File), source, 0o600); err != nil {
		return err
	}
	return b.compile(job, mayGet)
}

// takeProgram returns the program that the shim at link stands for, or "" if
// there is nothing to run. It removes the link, or else a cell's own "go build"
// could write through it and destroy the shim.
func (b *cellBuilder) takeProgram(link string) string {
	b.mu.Lock()
	defer b.mu.Unlock()
	if strings.HasPrefix(link, b.plain.TempDir) {
		_ = os.Remove(link)
	}
	return b.program
}

// locked calls f with the lock held.
func (b *cellBuilder) locked(f func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	f()
}
