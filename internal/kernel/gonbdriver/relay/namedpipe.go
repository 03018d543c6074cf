//go:build unix

package relay

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// A namedPipe is a FIFO on which Close ends a Read or a Write that is waiting.
// An [os.File] does that on Linux. On macOS, Go keeps FIFOs out of its poller, so
// there we must never block, and do the waiting ourselves.
type namedPipe struct{ *os.File }

// openNamedPipe opens a pipe for both reading and writing. Opening it one way
// would wait for the other side, which may never come.
func (r *Relay) openNamedPipe(path string) namedPipe {
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NONBLOCK, 0)
	r.opened(err, file)
	return namedPipe{file}
}

func (p namedPipe) Read(data []byte) (int, error) {
	for {
		if n, err := p.File.Read(data); !errors.Is(err, unix.EAGAIN) {
			return n, err
		}
		p.await(unix.POLLIN)
	}
}

func (p namedPipe) Write(data []byte) (written int, err error) {
	for {
		n, err := p.File.Write(data[written:])
		if written += n; !errors.Is(err, unix.EAGAIN) {
			return written, err
		}
		p.await(unix.POLLOUT)
	}
}

// await waits for an event, but not for long, since closing the pipe is none.
// The Read or Write that follows reports any error.
func (p namedPipe) await(event int16) {
	const milliseconds = 50
	if conn, err := p.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) {
			_, _ = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: event}}, milliseconds)
		})
	}
}
