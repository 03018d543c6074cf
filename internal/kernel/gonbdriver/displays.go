//go:build unix

package gonbdriver

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/janpfeifer/gonb/gonbui/protocol"
	"golang.org/x/sys/unix"
)

func init() {
	// As gonb does, for displays that hold JSON.
	gob.Register(map[string]any{})
	gob.Register([]any{})
}

// widgetPatience is how long a cell that listens to a widget may be silent.
const widgetPatience = 5 * time.Second

const (
	needsBrowser = "needs a browser: run it in JupyterLab, or tag it skip-execution"
	awaitsWidget = "the cell waits for a widget, which " + needsBrowser
)

// ourSync tells the relay's requests for an acknowledgement from the
// program's, which count up from 0.
const ourSync = -1

// displays carries gonbui's messages between a program and gonb. The program
// gets named pipes of ours in place of gonb's.
type displays struct {
	k           *Kernel
	dir         string
	fromProgram int
	toProgram   *os.File
	listening   bool // to a widget, in a headless kernel

	gonbPipe, gonbPipeBack string
	toGonb, fromGonb       *os.File // opened for the first message
	encoder                *gob.Encoder
	synced                 chan struct{} // closed when gonb says no more
}

// newDisplays makes the pipes, and returns env with their names.
func newDisplays(k *Kernel, env []string) (*displays, []string, error) {
	dir, err := os.MkdirTemp(k.dir, "pipes")
	if err != nil {
		return nil, nil, err
	}
	d := &displays{
		k: k, dir: dir, fromProgram: -1, synced: make(chan struct{}, 1),
		gonbPipe: getenv(env, protocol.GONB_PIPE_ENV), gonbPipeBack: getenv(env, protocol.GONB_PIPE_BACK_ENV),
	}
	out, back := filepath.Join(dir, "out"), filepath.Join(dir, "back")
	if err := errors.Join(unix.Mkfifo(out, 0o600), unix.Mkfifo(back, 0o600)); err != nil {
		return d, nil, err
	}
	// Open for both reading and writing, they never wait for the program.
	if d.fromProgram, err = unix.Open(out, unix.O_RDWR|unix.O_CLOEXEC, 0); err != nil {
		return d, nil, err
	}
	d.toProgram, err = os.OpenFile(back, os.O_RDWR, 0)
	return d, setenv(setenv(env, protocol.GONB_PIPE_ENV, out), protocol.GONB_PIPE_BACK_ENV, back), err
}

func (d *displays) close() {
	closeAll(d.fromProgram)
	// Closing a nil file does no harm.
	_, _, _ = d.toGonb.Close(), d.fromGonb.Close(), d.toProgram.Close()
	_ = os.RemoveAll(d.dir)
}

// forward passes on the messages that r reads, until they end.
func (d *displays) forward(r *relay) {
	decoder := gob.NewDecoder(r)
	for {
		var message protocol.DisplayData
		err := decoder.Decode(&message)
		if err == nil && !d.withhold(r, &message) {
			err = d.publish(&message)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return
		}
		if err != nil {
			r.text.add(r.text.streams[1], fmt.Appendf(nil, "gamebook: the rest of this cell's displays are lost: %v\n", err))
			if d.k.headless {
				r.stop(fmt.Sprintf("a display could not be shown: %v", err))
			}
			return
		}
	}
}

// withhold keeps from a headless gonb the messages that are meant for a
// browser, which it would wait for, and stops a program that needs an answer.
func (d *displays) withhold(r *relay, message *protocol.DisplayData) bool {
	if !d.k.headless {
		return false
	}
	if _, ok := message.Data[protocol.MIMEJupyterInput]; ok {
		r.stop(readsInput)
		return true
	}
	if subscription, ok := message.Data[protocol.MIMECommSubscribe].(protocol.CommSubscription); ok {
		d.listening = d.listening || !subscription.Unsubscribe
		return true
	}
	value, ok := message.Data[protocol.MIMECommValue].(protocol.CommValue)
	if value.Request {
		r.stop(awaitsWidget)
	}
	return ok && value.Address != protocol.GonbuiSyncAddress
}

// publish returns when gonb has dealt with message.
func (d *displays) publish(message *protocol.DisplayData) error {
	if d.encoder == nil {
		if err := d.connect(); err != nil {
			return err
		}
	}
	sync := protocol.DisplayData{Data: map[protocol.MIMEType]any{
		protocol.MIMECommValue: protocol.CommValue{Address: protocol.GonbuiSyncAddress, Value: ourSync},
	}}
	if err := errors.Join(d.encoder.Encode(message), d.encoder.Encode(&sync)); err != nil {
		return err
	}
	select {
	case _, open := <-d.synced:
		if !open {
			return io.ErrClosedPipe
		}
		return nil
	case <-d.k.ctx.Done():
		return io.EOF
	}
}

// connect opens gonb's pipes. gonb opens its ends in its own time, and may die
// first, so no open of ours may wait for it.
func (d *displays) connect() (err error) {
	if d.toGonb, err = os.OpenFile(d.gonbPipe, os.O_RDWR, 0); err != nil {
		return err
	}
	if d.fromGonb, err = os.OpenFile(d.gonbPipeBack, os.O_RDWR, 0); err != nil {
		return err
	}
	d.encoder = gob.NewEncoder(d.toGonb)
	release := context.AfterFunc(d.k.ctx, func() { _ = d.toGonb.Close() })
	go func() {
		defer release()
		d.carryAnswers()
	}()
	return nil
}

// carryAnswers passes gonb's messages to the program, but for the
// acknowledgements that are ours.
func (d *displays) carryAnswers() {
	defer close(d.synced)
	decoder, encoder := gob.NewDecoder(d.fromGonb), gob.NewEncoder(d.toProgram)
	for {
		var value protocol.CommValue
		if decoder.Decode(&value) != nil {
			return
		}
		if id, ok := value.Value.(int); ok && id == ourSync && value.Address == protocol.GonbuiSyncAckAddress {
			d.synced <- struct{}{}
		} else if encoder.Encode(&value) != nil {
			return
		}
	}
}
