//go:build unix

package fastbuild

import (
	"bytes"
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
)

// Cells must run in turn, but they can be built side by side. A dry run of the
// notebook shows what gonb will ask to have built. A program built ahead is
// used only if gonb later asks for the same source in the same state, so a
// wrong expectation costs time and nothing else.

var (
	// cores bounds the background builds of all the kernels of this process.
	cores = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))
	// maxAhead is how many programs may wait on disk for their turn.
	maxAhead = min(2*runtime.GOMAXPROCS(0), 16)
)

// maxMisses is how many wrong expectations in a row end the building ahead.
const maxMisses = 2

// An expectedCell is the source that a cell had in the dry run.
type expectedCell struct {
	number int
	source []byte
	build  *backgroundBuild // nil if none has been started
}

type backgroundBuild struct {
	state   string
	output  string
	discard func()        // stops the build, and removes its output
	done    chan struct{} // closed when linked and err are set
	linked  bool
	err     error
}

// Expect notes the job of a cell in the dry run.
func (a *Accelerator) Expect(cell int, job gobuild.Job) {
	a.expected = append(a.expected, &expectedCell{number: cell, source: job.Source})
	if len(a.expected) <= maxAhead {
		a.buildAhead(job, a.state(job))
	}
}

// FixImports returns what goimports returns. It does not call it again for a
// job that the dry run has seen.
func (a *Accelerator) FixImports(job gobuild.Job, dryRun bool, goimports func() ([]byte, error)) ([]byte, error) {
	if !dryRun && len(a.fixedImports) == 0 {
		return goimports()
	}
	state := a.state(job)
	key := state + string(job.Source)
	if fixed, ok := a.fixedImports[key]; ok {
		return fixed, nil
	}
	fixed, err := goimports()
	if dryRun && state != "" && err == nil {
		a.fixedImports[key] = fixed
	}
	return fixed, err
}

// takeBuiltAhead returns the build of the job, or nil if the job was not expected.
// It keeps the builds of the next cells going.
func (a *Accelerator) takeBuiltAhead(cell int, job gobuild.Job, state string) *backgroundBuild {
	for len(a.expected) > 0 && (a.expected[0].number < cell || a.misses >= maxMisses) {
		a.dropFirst()
	}
	if len(a.expected) == 0 || a.expected[0].number != cell {
		return nil
	}
	if state == "" || !bytes.Equal(a.expected[0].source, job.Source) {
		a.misses++
		a.dropFirst()
		return nil
	}
	a.misses = 0
	a.buildAhead(job, state)
	build := a.expected[0].build
	a.expected = a.expected[1:]
	return build
}

func (a *Accelerator) dropFirst() {
	if build := a.expected[0].build; build != nil {
		build.discard()
	}
	a.expected = a.expected[1:]
}

// buildAhead has the next cells built with the module and the environment of
// job. It discards the builds that began in another state.
func (a *Accelerator) buildAhead(job gobuild.Job, state string) {
	for _, cell := range a.expected[:min(maxAhead, len(a.expected))] {
		if cell.build != nil && cell.build.state != state {
			cell.build.discard()
			cell.build = nil
		}
		if cell.build == nil && state != "" {
			job.Source, job.Detached = cell.source, true
			cell.build = a.startBuild(job, state)
		}
	}
}

// startBuild builds job in the background. Builds get their cores in the order
// in which they were started.
func (a *Accelerator) startBuild(job gobuild.Job, state string) *backgroundBuild {
	ctx, cancel := context.WithCancel(a.ctx)
	output := filepath.Join(a.builder.TempDir, "ahead-"+rand.Text())
	build := &backgroundBuild{state: state, output: output, discard: cancel, done: make(chan struct{})}
	previous, hasCore := a.lastQueued, make(chan struct{})
	a.lastQueued = hasCore
	a.workers.Go(func() {
		defer close(build.done)
		if previous != nil {
			<-previous
		}
		build.err = cores.Acquire(ctx, 1)
		close(hasCore)
		if build.err == nil {
			defer cores.Release(1)
			build.linked, build.err = a.build(ctx, job, state, output)
		}
		context.AfterFunc(ctx, func() { _ = os.Remove(output) }) // there may be none
	})
	return build
}
