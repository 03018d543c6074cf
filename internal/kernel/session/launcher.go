//go:build unix

package session

import (
	"context"
	"os"
	"sync/atomic"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// A launcher starts gonb in the background, and again after it has failed to start or
// has died. Only running may be called from another goroutine.
type launcher struct {
	ctx     context.Context
	prepare func(context.Context) (*workspace.Workspace, error)
	options gonbdriver.Options

	kernel atomic.Pointer[gonbdriver.Kernel]
	done   chan struct{} // closed when the latest start has ended
	err    error         // of that start
}

func (l *launcher) start() {
	l.done = make(chan struct{})
	go func() {
		defer close(l.done)
		var ws *workspace.Workspace
		if ws, l.err = l.prepare(l.ctx); l.err != nil {
			return
		}
		var k *gonbdriver.Kernel
		k, l.err = gonbdriver.Start(l.ctx, ws, l.options)
		if k != nil && os.Getenv("JPY_SESSION_NAME") != "" { // Jupyter's server sets it, and nbconvert does not
			k.WarmUp()
		}
		l.kernel.Store(k)
	}()
}

// running returns the kernel, or nil if there is none now.
func (l *launcher) running() *gonbdriver.Kernel { return l.kernel.Load() }

// await returns the kernel. If there is none, it tries once more to start one, since the
// user may have mended what was wrong.
func (l *launcher) await(ctx context.Context) (*gonbdriver.Kernel, error) {
	select {
	case <-l.done:
		if l.running() == nil {
			l.start()
		}
	default:
	}
	select {
	case <-l.done:
		return l.running(), l.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// close ends the kernel, if there is one.
func (l *launcher) close() {
	<-l.done
	if k := l.kernel.Swap(nil); k != nil {
		k.Close()
	}
}
