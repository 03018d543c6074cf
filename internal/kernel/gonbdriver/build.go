//go:build unix

package gonbdriver

import (
	"bytes"
	"context"
	"errors"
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

// PlainBuildEnv names the variable that, if set to 1, has every cell built by the go
// command alone, without the shortcuts of package fastbuild.
const PlainBuildEnv = "GAMEBOOK_PLAIN_BUILD"

// A mode is why gonb was sent a cell.
type mode int

const (
	realRun  mode = iota
	dryRun        // see [Kernel.BuildAhead]
	onlyLook      // to see the program that gonb writes
)

// A cellBuilder answers the calls of go and goimports that gonb makes for a cell.
type cellBuilder struct {
	mu    sync.Mutex // held for the whole of each call
	plain *gobuild.Builder
	fast  *fastbuild.Accelerator // nil if it is turned off

	ctx  context.Context // ends when the cell is interrupted
	cell int             // the number of the cell that gonb has now
	mode mode
	seen gobuild.Job // in mode onlyLook
	// moduleErr is why the last "go mod init" failed, or nil.
	moduleErr error

	mayGet bool        // gonb has asked for "go get" since the last build
	traced bool        // see [Kernel.FollowAccesses]
	job    gobuild.Job // of the last build
	// program is the path of what the last build made, or "" if there is nothing to run.
	program string
}

func (b *cellBuilder) beginCell(ctx context.Context, number int, why mode) {
	b.locked(func() { b.ctx, b.cell, b.mode, b.seen = ctx, number, why, gobuild.Job{} })
}

func (b *cellBuilder) seenJob() (job gobuild.Job) {
	b.locked(func() { job = b.seen })
	return job
}

func (b *cellBuilder) moduleError() (err error) {
	b.locked(func() { err = b.moduleErr })
	return err
}

// initModule answers "go mod init", which gonb runs as it starts and on each
// %reset, with a module that has the library.
func (b *cellBuilder) initModule(dir string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.moduleErr = b.plain.Workspace.InitModule(dir, filepath.Base(dir))
	if b.fast != nil {
		b.fast.ModuleCreated(gobuild.ReadModule(dir))
	}
	return b.moduleErr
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
	if b.mode == onlyLook {
		b.seen = job
		return errors.New("seen") // so that gonb goes no further
	}
	ws := b.plain.Workspace
	goimports := func() ([]byte, error) {
		if !job.HasExtraFiles { // which could declare any name
			if err := os.WriteFile(path, cellsource.AddImports(job.Source, ws.Packages()), 0o600); err != nil {
				return nil, err
			}
		}
		if _, err := b.plain.Run(b.ctx, job.Dir, job.Env, filepath.Join(ws.Tools(), workspace.Goimports), "-w", path); err != nil {
			return nil, err
		}
		return os.ReadFile(path)
	}
	var fixed []byte
	if b.fast != nil {
		fixed, err = b.fast.FixImports(job, b.mode == dryRun, goimports)
	} else {
		fixed, err = goimports()
	}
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

	if b.mode == dryRun {
		b.fast.Expect(b.cell, job)
	} else if err := b.compile(job, mayGet); err != nil {
		return err
	}
	_ = os.Remove(programLink(req)) // usually gone already
	return os.Symlink(filepath.Join(b.plain.Workspace.Tools(), workspace.Shim), programLink(req))
}

// compile builds the job. If that fails for lack of a module that it may get, for
// the tracer, for a dot import that is not used, or for showing a call that has no result,
// it mends that and tries again.
func (b *cellBuilder) compile(job gobuild.Job, mayGet bool) error {
	b.job = job
	output := filepath.Join(b.plain.TempDir, "cell")
	_ = os.Remove(output) // an earlier cell's program, if any
	linked, buildErr := true, error(nil)
	if b.fast != nil {
		linked, buildErr = b.fast.Build(b.ctx, b.cell, job, output)
	} else {
		buildErr = b.plain.Build(b.ctx, job, output)
	}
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
	source := cellsource.DropShow(cellsource.BlankDotImports(job.Source, buildErr.Error()), buildErr.Error())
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
