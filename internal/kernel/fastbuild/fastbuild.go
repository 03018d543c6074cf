//go:build unix

// Package fastbuild saves time in building cells, and changes no result. When
// a shortcut does not apply or fails, it leaves the cell to package gobuild.
// There are three shortcuts:
//
//	ahead.go        build the coming cells in the background
//	direct.go       call the compiler and the linker without the go command
//	sideeffects.go  neither link nor run a cell that only declares
package fastbuild

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
)

// An Accelerator takes the shortcuts for one kernel. Its methods must be called
// one at a time.
type Accelerator struct {
	ctx     context.Context
	builder *gobuild.Builder
	workers sync.WaitGroup

	initialSettings []string // of the module, before any cell changed them
	slowFingerprint bool     // it costs more than the shortcuts save
	packages        packageIndex

	expected     []*expectedCell   // still to come, in order
	misses       int               // wrong expectations in a row
	lastQueued   <-chan struct{}   // closed when the latest background build has a core
	fixedImports map[string][]byte // from the dry run, by state and source
}

// New returns an accelerator that works until ctx ends.
func New(ctx context.Context, builder *gobuild.Builder) *Accelerator {
	return &Accelerator{ctx: ctx, builder: builder, fixedImports: map[string][]byte{}}
}

// Wait waits for the builds in the background, which end with the context.
func (a *Accelerator) Wait() { a.workers.Wait() }

// ModuleCreated shows the accelerator the module before any cell has changed it.
func (a *Accelerator) ModuleCreated(m gobuild.Module) { a.initialSettings = m.Settings }

// Build builds the cell with this number, and reports whether it has linked a
// program to output. It does not if running that would do nothing.
func (a *Accelerator) Build(ctx context.Context, cell int, job gobuild.Job, output string) (linked bool, err error) {
	state := a.state(job)
	if ahead := a.takeBuiltAhead(cell, job, state); ahead != nil {
		defer ahead.discard()
		<-ahead.done
		if ahead.err == nil && (!ahead.linked || os.Rename(ahead.output, output) == nil) {
			return ahead.linked, nil
		}
	}
	return a.build(ctx, job, state, output)
}

// build is like Build, but has no use for what was built ahead.
func (a *Accelerator) build(ctx context.Context, job gobuild.Job, state, output string) (linked bool, err error) {
	link := !isPlainBuild(job) || !onlyDeclares(job)
	if state != "" && canBuildDirectly(job) && a.buildDirectly(ctx, job, state, link, output) == nil {
		return link, nil
	}
	if !link {
		if _, err := a.builder.Go(ctx, job, "list", "-export"); err == nil { // it compiles, and does not link
			return false, nil
		}
	}
	return true, a.builder.Build(ctx, job, output)
}

func isPlainBuild(job gobuild.Job) bool { return job.File == gobuild.MainFile && len(job.Flags) == 0 }

// state returns a hash of all that a build depends on, apart from the cell's
// source. It returns "" if the build may depend on more than it can see.
func (a *Accelerator) state(job gobuild.Job) string {
	if !isPlainBuild(job) || a.slowFingerprint || job.HasExtraFiles || !slices.Equal(job.Settings, a.initialSettings) {
		return ""
	}
	start := time.Now()
	code, err := a.builder.Workspace.Fingerprint()
	a.slowFingerprint = time.Since(start) > 2*time.Second
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %q %s %s", code, job.Env, job.GoMod, job.GoSum)))
}
