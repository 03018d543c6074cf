//go:build unix

package relay

import (
	"context"
	"crypto/rand"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/janpfeifer/gonb/gonbui/protocol"
	"golang.org/x/sys/unix"

	"github.com/gamebook/gamebook/internal/text/message"
)

func init() {
	// As gonb does, for displays that hold JSON.
	gob.Register(map[string]any{})
	gob.Register([]any{})
}

// syncID marks the relay's own requests for an acknowledgement. The program's
// count up from 0.
const syncID = -1

// displayPipes carry gonbui's messages between a Go program and gonb.
type displayPipes struct {
	dir                    string    // holds our named pipes
	fromProgram, toProgram namedPipe // the program gets these in place of gonb's
	// After a display, package hook writes a byte to the first of these, and
	// waits to get it back from the second.
	barrierArrive, barrierLeave namedPipe
	listensToWidget             bool

	gonbPipe, gonbPipeBack string
	toGonb                 *gob.Encoder  // nil before the first message
	acknowledged           chan struct{} // closed when gonb's answers end
}

// openDisplays makes the named pipes, and puts their names in the environment.
func (r *Relay) openDisplays() {
	d := &r.displays
	d.dir = filepath.Join(r.TempDir, "pipes-"+rand.Text())
	r.opened(os.Mkdir(d.dir, 0o700))
	d.gonbPipe, d.gonbPipeBack = r.Env.Get(protocol.GONB_PIPE_ENV), r.Env.Get(protocol.GONB_PIPE_BACK_ENV)
	create := func(variable string) namedPipe {
		path := filepath.Join(d.dir, variable)
		r.Env = r.Env.With(variable, path)
		r.opened(unix.Mkfifo(path, 0o600))
		return r.openNamedPipe(path)
	}
	d.fromProgram, d.toProgram = create(protocol.GONB_PIPE_ENV), create(protocol.GONB_PIPE_BACK_ENV)
	d.barrierArrive, d.barrierLeave = create("GAMEBOOK_BARRIER_ARRIVE"), create("GAMEBOOK_BARRIER_LEAVE")
}

// forwardDisplays passes on the program's messages, until they end or one fails.
func (r *Relay) forwardDisplays() {
	decoder := gob.NewDecoder(displayReader{r})
	var err error
	for err == nil {
		var data protocol.DisplayData
		err = decoder.Decode(&data)
		if err == nil && !r.intercept(&data) {
			err = r.publish(&data)
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return
	}
	r.Stop(message.New("a display could not be shown: %v", err))
}

// intercept takes a request for input, and a message for a browser that is not there, for
// which gonb would wait. It stops a program that needs an answer from that browser.
func (r *Relay) intercept(data *protocol.DisplayData) bool {
	if request, ok := data.Data[protocol.MIMEJupyterInput].(protocol.InputRequest); ok {
		r.input.requested = append(r.input.requested, request)
		r.checkInput()
		return true
	}
	if r.Keyboard != nil {
		return false
	}
	if subscription, ok := data.Data[protocol.MIMECommSubscribe].(protocol.CommSubscription); ok {
		r.displays.listensToWidget = r.displays.listensToWidget || !subscription.Unsubscribe
		return true
	}
	value, ok := data.Data[protocol.MIMECommValue].(protocol.CommValue)
	if value.Request {
		r.Stop(message.New(awaitsWidget))
	}
	return ok && value.Address != protocol.GonbuiSyncAddress
}

// publish returns when gonb has dealt with data.
func (r *Relay) publish(data *protocol.DisplayData) error {
	d := &r.displays
	if d.toGonb == nil {
		if err := r.connectToGonb(); err != nil {
			return err
		}
	}
	sync := protocol.DisplayData{Data: map[protocol.MIMEType]any{
		protocol.MIMECommValue: protocol.CommValue{Address: protocol.GonbuiSyncAddress, Value: syncID},
	}}
	if err := errors.Join(d.toGonb.Encode(data), d.toGonb.Encode(&sync)); err != nil {
		return err
	}
	select {
	case _, open := <-d.acknowledged:
		if !open {
			return io.ErrClosedPipe
		}
		return nil
	case <-r.ctx.Done():
		return io.EOF
	}
}

func (r *Relay) connectToGonb() error {
	d := &r.displays
	toGonb, fromGonb := r.openNamedPipe(d.gonbPipe), r.openNamedPipe(d.gonbPipeBack)
	if r.openErr != nil {
		return r.openErr
	}
	d.toGonb, d.acknowledged = gob.NewEncoder(toGonb), make(chan struct{}, 1)
	stop := context.AfterFunc(r.ctx, func() { _ = toGonb.Close() }) // ends a write to a dead gonb
	go func() {
		defer stop()
		d.forwardAnswers(fromGonb)
	}()
	return nil
}

// forwardAnswers passes gonb's messages to the program, except for the
// acknowledgements that the relay asked for.
func (d *displayPipes) forwardAnswers(fromGonb namedPipe) {
	defer close(d.acknowledged)
	decoder, encoder := gob.NewDecoder(fromGonb), gob.NewEncoder(d.toProgram)
	for {
		var value protocol.CommValue
		if decoder.Decode(&value) != nil {
			return
		}
		if id, ok := value.Value.(int); ok && id == syncID && value.Address == protocol.GonbuiSyncAckAddress {
			d.acknowledged <- struct{}{}
		} else if encoder.Encode(&value) != nil {
			return
		}
	}
}
