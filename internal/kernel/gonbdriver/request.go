//go:build unix

package gonbdriver

import (
	"context"
	"os"
	"syscall"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/text/cellprogress"
	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	// buildLimit is the least time that a cell gets before its program starts. A
	// short limit is meant for the cell, and not for a cold build cache.
	buildLimit = 10 * time.Minute
	// interruptGrace is the time that an interrupted program has to end by itself.
	interruptGrace = time.Second
	// progressFile is where a program writes how far it has come.
	progressFile = "progress"
)

// A request is a command of a cell, or its Go.
type request struct {
	Frontend
	code     string
	counted  bool           // it advances gonb's execution count
	keyboard relay.Keyboard // less its Ask
}

// An event is a message that gonb published, the start of a program, or its wish for input.
type event struct {
	jupyter.Message
	relayed bool // it is text that a program wrote, and not gonb itself
	started *relay.Relay
	prompt  *relay.Prompt
}

// send sends a request to gonb and follows it to its end. An error means that the
// kernel is of no more use.
func (k *Kernel) send(ctx context.Context, req request) (*outcome, error) {
	o := &outcome{publish: req.Publish}
	if ctx.Err() != nil && k.ctx.Err() == nil {
		o.stopReason = message.New(Interrupted)
		return o, nil
	}
	_ = os.Remove(k.file(progressFile)) // an earlier program's, if any
	k.keyboard.Store(nil)
	if req.Ask != nil {
		req.keyboard.Ask = func(p relay.Prompt) { k.emit(event{prompt: &p}) }
		k.keyboard.Store(&req.keyboard)
	}
	id, err := k.client.Execute(req.code, req.counted)
	if err != nil {
		return nil, k.exitError()
	}
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	interrupt, stopper := ctx.Done(), stopper{limit: req.Limit}
	stopper.allow(max(req.Limit, buildLimit))
	for {
		select {
		case e := <-k.events:
			if o.program != nil && o.stopReason.IsZero() {
				o.stopReason = o.program.StopReason()
			}
			switch {
			case e.Idle(id):
				k.explainer.finish(o)
				return o, nil
			case e.started != nil:
				o.program = e.started
				stopper.allow(req.Limit)
			case e.prompt != nil && req.Ask != nil:
				req.Ask(*e.prompt)
			case e.Parent == id:
				k.explainer.observe(o, e.Message, e.relayed)
			}
		case <-ticker.C:
			k.explainer.releaseStale(o)
			if progress, ok := cellprogress.Read(k.file(progressFile)); ok && req.Progress != nil {
				req.Progress(progress)
			}
		case <-interrupt:
			interrupt, o.stopReason = nil, message.New(Interrupted)
			k.signalGroup(syscall.SIGINT)
			stopper.interrupt()
		case <-stopper.due:
			if err := stopper.stop(o.program); err != nil {
				return nil, err
			}
		case <-k.ctx.Done():
			return nil, k.exitError()
		}
	}
}

// Interrupted is the cause of the failure of a cell that was interrupted.
const Interrupted message.Format = "interrupted{@cell}"

// A stopper ends a request that has run out of time, or ignores an interrupt.
type stopper struct {
	limit       time.Duration // 0 for none
	due         <-chan time.Time
	interrupted bool
	tries       int
}

// allow gives the request this long from now, if it has a limit.
func (s *stopper) allow(d time.Duration) {
	if s.limit > 0 && !s.interrupted {
		s.due = time.After(d)
	}
}

func (s *stopper) interrupt() { s.interrupted, s.due = true, time.After(interruptGrace) }

// stop is called when the time is due. program is nil if none has started.
func (s *stopper) stop(program *relay.Relay) error {
	const maxTries = 10
	reason := message.New("timed out after %v", s.limit)
	if s.interrupted {
		reason = message.New(Interrupted)
	}
	if s.tries++; s.tries > maxTries {
		return message.Errorf("%v, and could not be stopped", reason)
	}
	if program != nil {
		program.Stop(reason)
	}
	s.due = time.After(time.Second)
	return nil
}
