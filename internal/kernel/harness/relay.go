//go:build unix

package harness

import (
	"errors"
	"io"
	"net"
	"os"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/gamebook/gamebook/internal/kernel/harness/shim/call"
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

	streams  [2]*stream // stdout and stderr
	displays *displays  // nil unless isGo
	barrier  int        // our end of the hook's socket, or -1
	bait     int        // the read end of the program's input, or -1
	fds      []int      // to close at the end

	lastOutput time.Time
	reason     atomic.Pointer[string] // why the program is to be stopped
	signalled  time.Time
}

const (
	tick      = 20 * time.Millisecond // how often the relay looks for a reason to stop
	quitGrace = 2 * time.Second       // for a stopped program to write its stacks
)

// runProgram tells the shim to become argv, and relays its output to gonb's
// pipes, which it then closes.
func (k *Kernel) runProgram(conn *net.UnixConn, req call.Request, gonbPipes []int, argv []string, isGo bool) {
	r := &relay{k: k, pid: req.PID, isGo: isGo, barrier: -1, bait: -1, lastOutput: time.Now()}
	for i, fd := range gonbPipes {
		r.streams[i] = &stream{from: -1, to: os.NewFile(uintptr(fd), "gonb's pipe")}
		defer r.streams[i].to.Close()
	}
	defer r.close()
	r.streams[1].paths = []byte(cellDir(req))

	answer := call.Answer{Exec: argv, Env: mapped(req.Env, ungarble)}
	theirs, err := r.plumb(&answer)
	select {
	case <-k.connected: // Jupyter can be quicker than we are
	case <-k.ctx.Done():
	}
	if err != nil {
		_ = call.Send(conn, refusal(err))
	} else {
		k.emit(event{started: r})
		err = call.Send(conn, answer, theirs...)
	}
	closeAll(theirs...)
	if err == nil {
		r.run()
	}
}

// plumb makes the program's pipes. It returns their far ends, as it has
// described them in answer.
func (r *relay) plumb(answer *call.Answer) (theirs []int, err error) {
	scripted := len(answer.Exec) > 0 && answer.Exec[0] == scriptFlag
	if scripted {
		answer.Exec = mapped(answer.Exec[1:], ungarble)
	}
	if len(answer.Exec) == 0 {
		return nil, errors.New("no program to run was named")
	}
	give := func(fd, as int) { theirs, answer.Files = append(theirs, fd), append(answer.Files, as) }
	for i, s := range r.streams {
		ends, err := pair(unix.Pipe)
		if err != nil {
			return theirs, err
		}
		s.from, r.fds = ends[0], append(r.fds, ends[0])
		give(ends[1], i+1)
	}
	if r.k.headless && !scripted {
		// No one will ever type. One blank waits in the input, and its going
		// shows that the program has begun to read.
		ends, err := pair(unix.Pipe)
		if err != nil {
			return theirs, err
		}
		r.fds = append(r.fds, ends[0], ends[1])
		fd, err := unix.FcntlInt(uintptr(ends[0]), unix.F_DUPFD_CLOEXEC, 0)
		if err != nil {
			return theirs, err
		}
		give(fd, 0)
		if _, err := unix.Write(ends[1], []byte(" ")); err != nil {
			return theirs, err
		}
		r.bait = ends[0]
	}
	if !r.isGo {
		return theirs, nil
	}
	ends, err := pair(func(ends []int) error {
		sockets, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
		copy(ends, sockets[:])
		return err
	})
	if err != nil {
		return theirs, err
	}
	r.barrier, r.fds = ends[0], append(r.fds, ends[0])
	give(ends[1], call.Barrier)
	r.displays, answer.Env, err = newDisplays(r, answer.Env)
	return theirs, err
}

// pair makes two descriptors that the programs we start will not inherit.
func pair(open func(ends []int) error) ([]int, error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	ends := make([]int, 2)
	if err := open(ends); err != nil {
		return nil, err
	}
	unix.CloseOnExec(ends[0])
	unix.CloseOnExec(ends[1])
	return ends, nil
}

func (r *relay) close() {
	closeAll(r.fds...)
	if r.displays != nil {
		r.displays.close()
	}
}

// run relays until the program, and any that it started, have closed their
// output.
func (r *relay) run() {
	if r.displays != nil {
		r.displays.forward(r)
	}
	_, _ = io.Copy(io.Discard, r)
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
		open, wait := r.streams[0].from >= 0 || r.streams[1].from >= 0, tick
		if !open {
			wait = 0
		}
		readable(wait, r.barrier, pipe, r.streams[0].from, r.streams[1].from)
		// Looking in the reverse of the order of writing, we cannot see a later
		// thing and miss an earlier one.
		waiting, displayed := canRead(r.barrier), canRead(pipe)
		complained, printed := canRead(r.streams[1].from), canRead(r.streams[0].from)
		for i, ready := range []bool{printed, complained} {
			if ready {
				r.streams[i].pump(r.k)
				r.lastOutput = time.Now()
			}
		}
		switch {
		case displayed:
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
