//go:build unix

package session

import (
	"context"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
)

// A request waits its turn in the queue.
type request struct {
	jupyter.Message
	// ctx ends when Stop is pressed, or when a cell ahead of this one fails.
	ctx context.Context
}

// A queue holds the requests that have not been answered.
type queue struct {
	arrived chan struct{} // has a token after each arrival

	mu       sync.Mutex
	waiting  []request
	batch    context.Context // of the requests since the last interrupt
	endBatch context.CancelFunc
	lastCell time.Time // when the latest cell arrived
}

func newQueue() *queue {
	q := &queue{arrived: make(chan struct{}, 1)}
	q.batch, q.endBatch = context.WithCancel(context.Background())
	return q
}

func (q *queue) add(m jupyter.Message) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, request{m, q.batch})
	if m.Type == "execute_request" {
		q.lastCell = time.Now()
	}
	select {
	case q.arrived <- struct{}{}:
	default:
	}
}

// take waits for the next request. It reports false once ctx has ended.
func (q *queue) take(ctx context.Context) (request, bool) {
	for ctx.Err() == nil {
		q.mu.Lock()
		if len(q.waiting) > 0 {
			next := q.waiting[0]
			q.waiting = q.waiting[1:]
			q.mu.Unlock()
			return next, true
		}
		q.mu.Unlock()
		select {
		case <-q.arrived:
		case <-ctx.Done():
		}
	}
	return request{}, false
}

// interrupt ends the context of every request that has arrived, the running one too.
func (q *queue) interrupt() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.endBatch()
	q.batch, q.endBatch = context.WithCancel(context.Background())
}

// burstGap is more than the time between two cells of one Run All.
const burstGap = 300 * time.Millisecond

// dropCells is like interrupt, for a cell that has failed. That can happen before the
// rest of a Run All has arrived, so it first waits for a pause in the arrivals.
func (q *queue) dropCells() {
	for {
		q.mu.Lock()
		wait := burstGap - time.Since(q.lastCell)
		q.mu.Unlock()
		if wait <= 0 {
			q.interrupt()
			return
		}
		time.Sleep(wait)
	}
}
