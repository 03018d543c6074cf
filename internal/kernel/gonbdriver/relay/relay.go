//go:build unix

// Package relay passes the output of a cell's program to gonb, whole and in order.
//
// gonb reads a program's text and its displays side by side, publishes them in
// any order, and drops the displays that it has not read when the text ends. So
// the program writes to a [Relay] instead. The relay hands gonb one piece at a
// time, waits until it is published, and keeps gonb's pipes open to the end.
package relay

import (
	"context"
	"errors"
	"io"
	"os"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	// quitGrace is the time that a stopped Go program has to write its stacks.
	quitGrace                   = time.Second / 2
	awaitsWidget message.Format = "the cell waits for a widget, which needs a browser: run it in JupyterLab, or tag it skip-execution"
	// widgetTimeout is how long a cell that listens to a widget may be silent.
	widgetTimeout = 5 * time.Second
)

// A Relay carries the output of the program that its exported fields describe.
// Only Stop and StopReason may be called from other goroutines.
type Relay struct {
	PID            int
	Env            call.Env
	Stdout, Stderr *os.File // gonb's pipes, which the caller closes

	IsGo       bool // it is built from the cell's Go, and so may display things
	KeepsStdin bool // gonb writes a script to its standard input
	// Keyboard is nil if no one can type or use a widget. Waiting for either then stops the program.
	Keyboard *Keyboard

	TempDir  string
	Receipts *Receipts

	ctx     context.Context // ends with the kernel
	files   []*os.File      // to close at the end
	openErr error           // of opening them

	text     textPipes
	displays displayPipes
	input    inputPipe

	lastOutput time.Time
	stopReason atomic.Pointer[message.Message]
	quitSent   time.Time
}

// Run makes the pipes, and calls start to start the program with r.Env and with
// files as its standard output, error and input. It then relays until the
// program and all its children have closed their output, or ctx ends.
func (r *Relay) Run(ctx context.Context, start func(files []*os.File) error) error {
	r.ctx, r.lastOutput = ctx, time.Now()
	defer r.close()
	stdout, stderr := r.openText()
	files := []*os.File{stdout, stderr}
	if !r.KeepsStdin {
		files = append(files, r.openInput())
	}
	if r.IsGo {
		r.openDisplays()
	}
	if r.openErr != nil {
		return r.openErr
	}
	if err := errors.Join(start(files), stdout.Close(), stderr.Close()); err != nil {
		return err
	}

	r.forwardDisplays()
	_, _ = io.Copy(io.Discard, displayReader{r}) // the text goes on after a bad display
	r.flushText()
	if r.Keyboard == nil {
		r.checkInput()
	}
	if !r.StopReason().IsZero() { // it may have closed its output and run on
		_ = syscall.Kill(r.PID, syscall.SIGKILL)
	}
	return nil
}

func (r *Relay) close() {
	for _, file := range r.files {
		_ = file.Close() // some are closed already
	}
	_ = os.RemoveAll(r.displays.dir)
}

// opened notes the error of opening files, and has them closed with the relay.
func (r *Relay) opened(err error, files ...*os.File) {
	r.files, r.openErr = append(r.files, files...), errors.Join(r.openErr, err)
}

func (r *Relay) pipe() (readEnd, writeEnd *os.File) {
	readEnd, writeEnd, err := os.Pipe()
	r.opened(err, readEnd, writeEnd)
	return readEnd, writeEnd
}

// A displayReader reads the bytes of the program's displays. Its Read is the
// relay's main loop: while it waits, it relays the text and watches the program.
type displayReader struct{ *Relay }

func (r displayReader) Read(p []byte) (int, error) {
	stdout, stderr, displays := &r.text.stdout, &r.text.stderr, &r.displays
	for r.ctx.Err() == nil && !r.enforceStop() {
		if time.Since(r.text.pendingSince) >= batchTime {
			r.flushText()
		}
		textOpen := stdout.from != nil || stderr.from != nil
		if textOpen {
			readable(batchTime, displays.barrierArrive.File, displays.fromProgram.File, stdout.from, stderr.from)
		}
		// A program prints, then displays, then waits at the barrier. Checking in
		// the reverse order, we cannot see a later step and miss an earlier one.
		atBarrier := readable(0, displays.barrierArrive.File)
		hasDisplay := readable(0, displays.fromProgram.File)
		r.collectText()
		switch {
		case hasDisplay:
			r.flushText()
			r.lastOutput = time.Now()
			return displays.fromProgram.Read(p)
		case atBarrier:
			// We are asked for more only when the earlier displays are published.
			var token [1]byte
			n, _ := displays.barrierArrive.Read(token[:])
			_, _ = displays.barrierLeave.Write(token[:n]) // neither fails, as we hold both ends
		case !textOpen:
			return 0, io.EOF
		}
	}
	return 0, io.EOF
}

// readable reports whether one of files has data, or has ended, within the time
// given. It ignores those that are nil.
func readable(wait time.Duration, files ...*os.File) bool {
	polled := make([]unix.PollFd, len(files))
	for i, file := range files {
		polled[i] = unix.PollFd{Fd: int32(file.Fd()), Events: unix.POLLIN} // -1 for nil
	}
	for {
		if n, err := unix.Poll(polled, int(wait.Milliseconds())); !errors.Is(err, unix.EINTR) {
			return n > 0
		}
	}
}

// Stop asks for the program to be stopped. Only the first reason is kept.
func (r *Relay) Stop(reason message.Message) { r.stopReason.CompareAndSwap(nil, &reason) }

// StopReason returns why the program was stopped, or the zero Message.
func (r *Relay) StopReason() message.Message {
	if reason := r.stopReason.Load(); reason != nil {
		return *reason
	}
	return message.Message{}
}

// enforceStop stops the program if there is a reason to, and reports whether it
// has been killed. A Go program first gets SIGQUIT, to write where it was.
func (r *Relay) enforceStop() bool {
	r.checkInput()
	if r.displays.listensToWidget && time.Since(r.lastOutput) > widgetTimeout {
		r.Stop(message.New(awaitsWidget))
	}
	if r.StopReason().IsZero() {
		return false
	}
	// The PID is still the program's: gonb cannot reap it while we hold its pipes.
	if r.IsGo && r.quitSent.IsZero() {
		r.quitSent = time.Now()
		_ = syscall.Kill(r.PID, syscall.SIGQUIT)
	}
	if r.IsGo && time.Since(r.quitSent) < quitGrace {
		return false
	}
	_ = syscall.Kill(r.PID, syscall.SIGKILL)
	return true
}
