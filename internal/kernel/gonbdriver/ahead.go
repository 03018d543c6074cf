//go:build unix

package gonbdriver

import (
	"bytes"
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
)

// Cells must run in turn, but they can be built side by side. To learn what
// gonb will ask to have built, the notebook is rehearsed: gonb gets the Go of
// every cell, each build is said to succeed, and nothing runs. A program built
// ahead is used only if gonb later asks for the very same source in the very
// same state of the module, so a wrong guess costs time and nothing else.

// cores bounds the builds ahead of all the kernels of this process.
var cores = semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))

// window is how many programs may wait on disk for their turn.
var window = min(2*runtime.GOMAXPROCS(0), 16)

// maxMisses is how many wrong guesses in a row end the guessing.
const maxMisses = 2

// A lookahead holds the guesses. The builder's lock guards it.
type lookahead struct {
	rehearsing bool
	cell       int               // the number of the cell that gonb has now
	imports    map[string][]byte // what goimports made of each source in rehearsal
	guesses    []*guess          // for the cells still to come, in order
	misses     int
	lastInLine <-chan struct{} // closed when the latest guess has its core
}

// A guess is the source that a cell is expected to have, and its build.
type guess struct {
	cell   int
	source []byte

	state  string // of the module when the build began; "" before
	job    *job
	cancel context.CancelFunc
	built  chan bool
}

// Rehearse shows the kernel the cells that it is about to get, so that it can
// build them ahead. It leaves no trace in gonb, and must come before any
// [Kernel.Execute].
func (k *Kernel) Rehearse(ctx context.Context, cells []Cell) error {
	if len(cells) < 2 || runtime.GOMAXPROCS(0) < 2 {
		return nil
	}
	k.builder.locked(func(a *lookahead) { a.rehearsing, a.imports = true, map[string][]byte{} })
	defer k.builder.locked(func(a *lookahead) { a.rehearsing = false })
	for _, cell := range cells {
		k.builder.locked(func(a *lookahead) { a.cell = cell.Number })
		for _, code := range splitCell(cell.Source).rehearsal() {
			if _, err := k.request(ctx, code, false, 0, func(jupyter.Message) {}); err != nil {
				return k.blame(ctx, cell, err)
			}
		}
	}
	_, err := k.request(ctx, "%reset", false, 0, func(jupyter.Message) {})
	return k.blame(ctx, cells[0], err)
}

func (b *builder) locked(f func(*lookahead)) {
	b.mu.Lock()
	defer b.mu.Unlock()
	f(&b.ahead)
}

// foresee notes a build that gonb asked for in rehearsal.
func (b *builder) foresee(j *job) {
	a := &b.ahead
	a.guesses = append(a.guesses, &guess{cell: a.cell, source: j.source})
	if len(a.guesses) <= window {
		b.buildWindow(j)
	}
}

// builtAhead returns a finished build that is the same as j, or nil. Either
// way it keeps the builds of the next cells going.
func (b *builder) builtAhead(j *job) *job {
	a := &b.ahead
	for len(a.guesses) > 0 && (a.guesses[0].cell < a.cell || a.misses >= maxMisses) {
		b.discard(a.guesses[0])
		a.guesses = a.guesses[1:]
	}
	if len(a.guesses) == 0 || a.guesses[0].cell != a.cell {
		return nil
	}
	g := a.guesses[0]
	hit := bytes.Equal(g.source, j.source) && j.state != ""
	if hit {
		a.misses = 0
		b.buildWindow(j)
	}
	a.guesses = a.guesses[1:]
	if hit && g.wait() {
		return g.job
	}
	if !hit {
		a.misses++
	}
	b.discard(g)
	return nil // a failure is built again, in place, for its message
}

// buildWindow starts, or starts anew, those of the next guesses that are not
// being built in the same state of the module as like.
func (b *builder) buildWindow(like *job) {
	a := &b.ahead
	for _, g := range a.guesses[:min(window, len(a.guesses))] {
		if g.state != like.state {
			b.discard(g)
			if like.state != "" {
				b.begin(g, like)
			}
		}
	}
}

func (b *builder) begin(g *guess, like *job) {
	j := &job{module: like.module, env: like.env, verb: like.verb, state: like.state, source: g.source, plan: planBuild(g.source, like.module)}
	// gonb goes on rewriting the folder meanwhile.
	overlay := map[string][]byte{
		"main.go": j.source, "go.mod": j.module.goMod, "go.sum": j.module.goSum,
		"main_test.go": nil, hookImportFile: nil,
	}
	if j.plan.hook {
		overlay[hookImportFile] = []byte(hookImport)
	}
	ctx, cancel := context.WithCancel(b.k.ctx)
	built, inLine, before := make(chan bool, 1), make(chan struct{}), b.ahead.lastInLine
	g.state, g.job, g.cancel, g.built = j.state, j, cancel, built
	b.ahead.lastInLine = inLine
	b.k.workers.Go(func() {
		defer close(built)
		if before != nil {
			<-before
		}
		err := cores.Acquire(ctx, 1)
		close(inLine)
		if err == nil {
			defer cores.Release(1)
			built <- b.compile(ctx, j, overlay).Status == 0
		}
	})
}

// wait reports whether the guess's build succeeded.
func (g *guess) wait() bool {
	defer g.cancel()
	return <-g.built
}

// discard stops the guess's build, if any, and removes what it made.
func (b *builder) discard(g *guess) {
	if g.state == "" {
		return
	}
	g.cancel()
	j, built := g.job, g.built
	g.state = ""
	b.k.workers.Go(func() {
		<-built
		j.remove()
	})
}
