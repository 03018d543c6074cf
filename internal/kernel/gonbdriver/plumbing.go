//go:build unix

package gonbdriver

import (
	"errors"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
)

// plumbing makes the pipes between a relay and its program.
type plumbing struct {
	*relay
	answer call.Answer
	theirs []int // the program's ends, as answer describes them
}

func (p *plumbing) lay() error {
	scripted := len(p.answer.Exec) > 0 && p.answer.Exec[0] == scriptFlag
	if scripted {
		p.answer.Exec = mapped(p.answer.Exec[1:], ungarble)
	}
	if len(p.answer.Exec) == 0 {
		return errors.New("no program to run was named")
	}
	err := p.layText()
	if err == nil && p.k.headless && !scripted {
		err = p.layBait()
	}
	if err == nil && p.isGo {
		err = p.layDisplays()
	}
	return err
}

func (p *plumbing) give(fd, as int) {
	p.theirs, p.answer.Files = append(p.theirs, fd), append(p.answer.Files, as)
}

func (p *plumbing) keep(fd int) int {
	p.fds = append(p.fds, fd)
	return fd
}

func (p *plumbing) layText() error {
	for i, s := range p.text.streams {
		ends, err := pair(unix.Pipe)
		if err != nil {
			return err
		}
		s.from = p.keep(ends[0])
		p.give(ends[1], i+1)
		p.text.turns.watch(i, ends)
		if err := unix.SetNonblock(s.from, true); err != nil {
			return err
		}
	}
	return nil
}

// layBait gives the program an input in which no one will ever type. One blank
// waits there, and its going shows that the program has begun to read.
func (p *plumbing) layBait() error {
	ends, err := pair(unix.Pipe)
	if err != nil {
		return err
	}
	p.bait = p.keep(ends[0])
	if _, err := unix.Write(p.keep(ends[1]), []byte(" ")); err != nil {
		return err
	}
	fd, err := unix.FcntlInt(uintptr(p.bait), unix.F_DUPFD_CLOEXEC, 0)
	if err == nil {
		p.give(fd, 0)
	}
	return err
}

func (p *plumbing) layDisplays() error {
	ends, err := pair(func(ends []int) error {
		sockets, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
		copy(ends, sockets[:])
		return err
	})
	if err != nil {
		return err
	}
	p.barrier = p.keep(ends[0])
	p.give(ends[1], call.Barrier)
	p.displays, p.answer.Env, err = newDisplays(p.k, p.answer.Env)
	return err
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
