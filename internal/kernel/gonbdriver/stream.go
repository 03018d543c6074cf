//go:build unix

package gonbdriver

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"golang.org/x/sys/unix"
)

// A stream carries a program's standard output or standard error to gonb.
type stream struct {
	from  int // the program's pipe; -1 once it has ended
	to    *os.File
	paths []byte // if set, an unfinished line that holds this is kept back
	held  []byte // the end of the text so far, which cannot go yet
}

const (
	// maxPiece is what an empty pipe takes, and gonb reads, in one go. gonb
	// makes a message of each read, and spoils a character that lies across two.
	maxPiece = 16 << 10
	// maxReads and maxRead are no less than it takes to empty a pipe.
	maxReads = 256
	maxRead  = 64 << 10
	// gathering is how long text waits for more. Jupyter drops the output of a
	// kernel that sends a thousand messages a second.
	gathering = 10 * time.Millisecond
)

// A textRelay carries both streams of a program to gonb, in order.
type textRelay struct {
	k       *Kernel
	streams [2]*stream // stdout and stderr
	turns   *turns
	buffer  [maxRead]byte

	gathered []byte // not yet sent
	owner    *stream
	since    time.Time
}

func (t *textRelay) pipes() [2]int { return [2]int{t.streams[0].from, t.streams[1].from} }

// collect takes all that the program wrote before the call, and reports
// whether there was anything.
func (t *textRelay) collect() bool {
	// A trace is the last thing written. Looking for it first, we cannot see it
	// and miss the text before it.
	complained := canRead(t.streams[1].from)
	printed := canRead(t.streams[0].from)
	if !printed && !complained {
		return false
	}
	if order := t.turns.next(t.pipes()); order != nil {
		for _, i := range order {
			t.read(t.streams[i], 1)
		}
		return true
	}
	t.read(t.streams[0], maxReads)
	if complained {
		t.read(t.streams[1], maxReads)
	}
	return true
}

// read reads from s up to so many times, without waiting.
func (t *textRelay) read(s *stream, times int) {
	for ; times > 0 && s.from >= 0; times-- {
		n, err := unix.Read(s.from, t.buffer[:])
		if errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) {
			return
		}
		text := slices.Concat(s.held, t.buffer[:max(n, 0)])
		cut := len(text)
		if n <= 0 {
			s.from = -1
		} else {
			cut = s.finished(text)
		}
		s.held = text[cut:]
		t.add(s, text[:cut])
	}
}

func (t *textRelay) add(s *stream, text []byte) {
	if len(text) == 0 {
		return
	}
	if s != t.owner || len(t.gathered) >= maxPiece {
		t.flush()
	}
	if len(t.gathered) == 0 {
		t.owner, t.since = s, time.Now()
	}
	t.gathered = append(t.gathered, text...)
}

// flush returns when gonb has published all the text collected.
func (t *textRelay) flush() {
	if len(t.gathered) > 0 {
		t.owner.send(t.k, t.gathered)
		t.gathered = t.gathered[:0]
	}
}

// flushIfDue flushes text that has waited long enough for more.
func (t *textRelay) flushIfDue() {
	if time.Since(t.since) >= gathering {
		t.flush()
	}
}

// finished returns how much of text can go now: all but an unfinished
// character, or an unfinished line of a trace. Go writes such a line bit by
// bit, and gonb adds the cell's number only if it reads it whole.
func (s *stream) finished(text []byte) int {
	line := bytes.LastIndexByte(text, '\n') + 1
	if len(s.paths) > 0 && len(text)-line < 1000 && bytes.Contains(text[line:], s.paths) {
		return line
	}
	last := runeStart(text, len(text)-1)
	if !utf8.FullRune(text[last:]) {
		return last
	}
	return len(text)
}

// runeStart returns the start of the character that holds text[i].
func runeStart(text []byte, i int) int {
	for back := 0; back < utf8.UTFMax-1 && i > 0 && !utf8.RuneStart(text[i]); back++ {
		i--
	}
	return i
}

// send returns when gonb has published text.
func (s *stream) send(k *Kernel, text []byte) {
	if !utf8.Valid(text) {
		text = []byte(string(bytes.Runes(text))) // U+FFFD for each bad byte, however they were grouped
	}
	for len(text) > 0 {
		n := len(text)
		if n > maxPiece {
			if n = bytes.LastIndexByte(text[:maxPiece], '\n') + 1; n == 0 {
				n = runeStart(text, maxPiece)
			}
		}
		k.echo.expect(n)
		if _, err := s.to.Write(text[:n]); err != nil {
			k.echo.expect(0)
			return // gonb is gone
		}
		k.echo.wait(k.ctx.Done())
		text = text[n:]
	}
}

// An echo tells when gonb has published the text that it was given.
type echo struct {
	owed atomic.Int64 // bytes
	paid chan struct{}
}

// echoPatience keeps a cell going, if out of order, should we stop hearing gonb.
const echoPatience = 30 * time.Second

func (e *echo) expect(n int) {
	select {
	case <-e.paid:
	default:
	}
	e.owed.Store(int64(n))
}

// hear counts n published bytes, and reports whether they were expected.
// There may be more than were sent, since gonb adds to traces.
func (e *echo) hear(n int) bool {
	if e.owed.Load() <= 0 {
		return false
	}
	if e.owed.Add(int64(-n)) <= 0 {
		select {
		case e.paid <- struct{}{}:
		default:
		}
	}
	return true
}

func (e *echo) wait(done <-chan struct{}) {
	select {
	case <-e.paid:
	case <-done:
	case <-time.After(echoPatience):
	}
}
