//go:build unix

package gonbdriver

import (
	"errors"
	"io"
	"net"
	"os"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
)

// A relay stands between a program and gonb. gonb reads a program's text and
// its displays side by side, publishes them in any order, and drops the
// displays that it has not read when the text ends. The relay takes both in
// the order they were made and hands them over singly, each when the one
// before has been published. It holds gonb's pipes open until it is done.
type relay struct {
	k    *Kernel
	pid  int
	isGo bool

	text     textRelay
	displays *displays // nil unless isGo
	barrier  int       // our end of the hook's socket, or -1
	bait     int       // the read end of the program's input, or -1
	fds      []int     // to close at the end

	lastOutput time.Time
	reason     atomic.Pointer[string] // why the program is to be stopped
	signalled  time.Time
}

const (
	tick      = gathering       // how often the relay looks up from waiting
	quitGrace = 2 * time.Second // for a stopped program to write its stacks
)

// runProgram tells the shim to become argv, and relays its output to gonb's
// pipes, which it then closes.
func (k *Kernel) runProgram(conn *net.UnixConn, req call.Request, gonbPipes []int, argv []string, isGo bool) {
	r := &relay{k: k, pid: req.PID, isGo: isGo, barrier: -1, bait: -1, lastOutput: time.Now()}
	r.text.k, r.text.turns = k, newTurns()
	for i, fd := range gonbPipes {
		r.text.streams[i] = &stream{from: -1, to: os.NewFile(uintptr(fd), "gonb's pipe")}
	}
	defer r.close()
	r.text.streams[1].paths = []byte(cellDir(req))

	p := plumbing{relay: r, answer: call.Answer{Exec: argv, Env: mapped(req.Env, ungarble)}}
	err := p.lay()
	select {
	case <-k.connected: // Jupyter can be quicker than we are
	case <-k.ctx.Done():
	}
	if err != nil {
		_ = call.Send(conn, refusal(err))
	} else {
		k.emit(event{started: r})
		err = call.Send(conn, p.answer, p.theirs...)
	}
	closeAll(p.theirs...)
	if err == nil {
		r.run()
	}
}

func (r *relay) close() {
	closeAll(r.fds...)
	if r.displays != nil {
		r.displays.close()
	}
	r.text.turns.close()
	for _, s := range r.text.streams {
		_ = s.to.Close() // which lets gonb end the cell
	}
}

// run relays until the program, and any that it started, have closed their
// output.
func (r *relay) run() {
	if r.displays != nil {
		r.displays.forward(r)
	}
	_, _ = io.Copy(io.Discard, r)
	r.text.flush()
	r.checkBait()
	if r.stopped() != "" { // it may have closed its output and run on
		_ = syscall.Kill(r.pid, syscall.SIGKILL)
	}
}

// Read returns the next bytes of the program's displays. Meanwhile it relays
// all the text that came before them. Being asked for more shows that the
// earlier displays are published, so a program at the barrier may go on.
func (r *relay) Read(p []byte) (int, error) {
	pipe := -1
	if r.displays != nil {
		pipe = r.displays.fromProgram
	}
	for r.k.ctx.Err() == nil && !r.enforce() {
		r.text.flushIfDue()
		text := r.text.pipes()
		open := text[0] >= 0 || text[1] >= 0
		if open {
			readable(tick, r.barrier, pipe, text[0], text[1])
		}
		// Looking in the reverse of the order of writing, we cannot see a later
		// thing and miss an earlier one.
		waiting, displayed := canRead(r.barrier), canRead(pipe)
		if r.text.collect() {
			r.lastOutput = time.Now()
		}
		switch {
		case displayed:
			r.text.flush()
			r.lastOutput = time.Now()
			if n, err := unix.Read(pipe, p); n > 0 || !errors.Is(err, unix.EINTR) {
				return max(n, 0), err
			}
		case waiting:
			r.release()
		case !open:
			return 0, io.EOF
		}
	}
	return 0, io.EOF
}

// release lets a program that waits at the barrier go on.
func (r *relay) release() {
	var token [1]byte
	n, err := unix.Read(r.barrier, token[:])
	if n == 1 {
		_, _ = unix.Write(r.barrier, token[:]) // it may have died
	} else if !errors.Is(err, unix.EINTR) {
		r.barrier = -1
	}
}

// readable reports whether one of fds can be read, or has ended, within the
// time given. It passes over negative ones.
func readable(wait time.Duration, fds ...int) bool {
	polled := make([]unix.PollFd, len(fds))
	for i, fd := range fds {
		polled[i] = unix.PollFd{Fd: int32(fd), Events: unix.POLLIN}
	}
	for {
		if n, err := unix.Poll(polled, int(wait.Milliseconds())); !errors.Is(err, unix.EINTR) {
			return n > 0
		}
	}
}

func canRead(fd int) bool { return fd >= 0 && readable(0, fd) }

// stop asks for the program to be stopped. The first reason stands.
func (r *relay) stop(reason string) { r.reason.CompareAndSwap(nil, &reason) }

// stopped returns why the program was stopped, or "".
func (r *relay) stopped() string {
	if reason := r.reason.Load(); reason != nil {
		return *reason
	}
	return ""
}

const readsInput = "the cell reads standard input, and there is no one to type: run it in JupyterLab, or tag it skip-execution"

func (r *relay) checkBait() {
	if r.bait >= 0 && !canRead(r.bait) {
		r.stop(readsInput)
	}
}

// enforce stops the program if there is a reason to, and reports whether to
// give up on its output. A Go program gets to write where it was.
func (r *relay) enforce() bool {
	r.checkBait()
	if r.displays != nil && r.displays.listening && time.Since(r.lastOutput) > widgetPatience {
		r.stop(awaitsWidget)
	}
	switch {
	case r.stopped() == "":
		return false
	case r.signalled.IsZero() && r.isGo:
		r.signalled = time.Now()
		_ = syscall.Kill(r.pid, syscall.SIGQUIT) // gonb cannot reap it while we hold its pipes
		return false
	case r.isGo && time.Since(r.signalled) < quitGrace:
		return false
	}
	_ = syscall.Kill(r.pid, syscall.SIGKILL)
	return true
}
