package gonbdriver

import (
	"errors"

	"golang.org/x/sys/unix"
)

// turns keeps the order between writes to standard output and to standard
// error, which two ordinary pipes forget. Each pipe is made to hold a single
// write, and epoll tells which of the two filled first.
type turns struct {
	epoll int
	left  int // writes to be taken singly
}

const (
	// strictWrites is where speed begins to matter more: every single write
	// costs the program a wait for the relay.
	strictWrites = 10_000
	// roomyPipe is the size of the pipes after that. A write takes up a page.
	roomyPipe = maxReads * 4096
)

func newTurns() *turns {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return &turns{epoll: -1}
	}
	return &turns{epoll, strictWrites}
}

// watch sets up the pipe of stream i. Where it cannot, there are no turns.
func (t *turns) watch(i int, ends []int) {
	_, err := unix.FcntlInt(uintptr(ends[1]), unix.F_SETFL, unix.O_DIRECT) // no write joins another
	if err == nil {
		_, err = unix.FcntlInt(uintptr(ends[1]), unix.F_SETPIPE_SZ, 1)
	}
	if err == nil {
		err = unix.EpollCtl(t.epoll, unix.EPOLL_CTL_ADD, ends[0], &unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLET, Fd: int32(i)})
	}
	if err != nil {
		t.left = 0
	}
}

// next returns the streams that hold a write, the earlier first, or nil if it
// cannot tell. Exactly one write must be read from each.
func (t *turns) next(pipes [2]int) []int {
	if t.left <= 0 {
		return nil
	}
	events := make([]unix.EpollEvent, len(pipes))
	n, err := 0, error(unix.EINTR)
	for errors.Is(err, unix.EINTR) {
		n, err = unix.EpollWait(t.epoll, events, 1) // a write that poll saw may be unannounced yet
	}
	var order []int
	for _, event := range events[:max(n, 0)] {
		order = append(order, int(event.Fd))
	}
	if t.left -= len(order); t.left <= 0 {
		for _, fd := range pipes {
			_, _ = unix.FcntlInt(uintptr(fd), unix.F_SETPIPE_SZ, roomyPipe) // or else they stay slow
		}
		return nil
	}
	return order
}

func (t *turns) close() { closeAll(t.epoll) }
