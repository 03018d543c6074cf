//go:build unix

package harness

import (
	"bytes"
	"errors"
	"os"
	"sync"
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
	// maxPipe is no less than a pipe holds, so one read empties it.
	maxPipe = 1 << 20
)

var readBuffers = sync.Pool{New: func() any { return new([maxPipe]byte) }}

// pump relays what the program has written.
func (s *stream) pump(k *Kernel) {
	buffer := readBuffers.Get().(*[maxPipe]byte)
	defer readBuffers.Put(buffer)
	n, err := unix.Read(s.from, buffer[:])
	if errors.Is(err, unix.EINTR) {
		return
	}
	text := append(s.held, buffer[:max(n, 0)]...) //nolint:gocritic // held is replaced below
	cut := len(text)
	if n <= 0 {
		s.from = -1
	} else {
		cut = s.finished(text)
	}
	s.held = bytes.Clone(text[cut:])
	s.send(k, text[:cut])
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
	text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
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
