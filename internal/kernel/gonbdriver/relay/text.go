//go:build unix

package relay

import (
	"bytes"
	"context"
	"os"
	"slices"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/janpfeifer/gonb/gonbui/protocol"
)

const (
	// maxChunk is what an empty pipe takes, and gonb reads, in one go. gonb
	// makes a message of each read, and spoils a character that lies across two.
	maxChunk = 16 << 10
	// maxPipeSize is the most that a pipe holds, so one read of this size empties it.
	maxPipeSize = 1 << 20
	// batchTime is how long text waits for more. Jupyter drops the output of a
	// kernel that sends a thousand messages a second.
	batchTime = 10 * time.Millisecond
	// receiptTimeout keeps a cell going, if out of order, should we stop hearing gonb.
	receiptTimeout = 30 * time.Second
)

// textPipes carry a program's standard output and standard error.
type textPipes struct {
	stdout, stderr stream
	buffer         []byte

	pending       []byte // read from pendingStream, and not yet sent
	pendingStream *stream
	pendingSince  time.Time
}

// A stream is one of the two.
type stream struct {
	from      *os.File // the program's pipe; nil once it has ended
	to        *os.File // gonb's pipe
	tracePath []byte   // if set, it marks the lines of a stack trace
	held      []byte   // the incomplete end of the text so far
}

// openText makes the pipes for text, and returns the program's ends.
func (r *Relay) openText() (stdout, stderr *os.File) {
	t := &r.text
	t.buffer = make([]byte, maxPipeSize)
	t.stdout.to, t.stderr.to = r.Stdout, r.Stderr
	t.stderr.tracePath = []byte(r.Env.Get(protocol.GONB_TMP_DIR_ENV))
	t.stdout.from, stdout = r.pipe()
	t.stderr.from, stderr = r.pipe()
	return stdout, stderr
}

// collectText takes all that the program wrote before the call. Standard error
// is read first and passed on last, so a panic never overtakes earlier output.
func (r *Relay) collectText() {
	t := &r.text
	errorText := t.stderr.read(t.buffer)
	r.addText(&t.stdout, t.stdout.read(t.buffer))
	r.addText(&t.stderr, errorText)
}

// read returns the complete text that is in the pipe, without waiting.
func (s *stream) read(buffer []byte) []byte {
	if !readable(0, s.from) {
		return nil
	}
	n, err := s.from.Read(buffer)
	if err != nil {
		s.from = nil
		return s.held
	}
	text := slices.Concat(s.held, buffer[:n])
	end := s.completeLength(text)
	s.held = text[end:]
	return text[:end]
}

// completeLength returns how much of text can be sent: all but an incomplete
// character, or an incomplete line of a trace. Go writes such a line bit by
// bit, and gonb adds the cell's number only if it reads the line whole.
func (s *stream) completeLength(text []byte) int {
	const maxTraceLine = 1000
	lastLine := bytes.LastIndexByte(text, '\n') + 1
	if len(s.tracePath) > 0 && len(text)-lastLine < maxTraceLine && bytes.Contains(text[lastLine:], s.tracePath) {
		return lastLine
	}
	if lastRune := runeStart(text, len(text)-1); !utf8.FullRune(text[lastRune:]) {
		return lastRune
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

func (r *Relay) addText(s *stream, text []byte) {
	if len(text) == 0 {
		return
	}
	t := &r.text
	if s != t.pendingStream || len(t.pending) >= maxChunk {
		r.flushText()
	}
	r.lastOutput = time.Now()
	if len(t.pending) == 0 {
		t.pendingStream, t.pendingSince = s, r.lastOutput
	}
	t.pending = append(t.pending, text...)
}

// flushText returns when gonb has published all the pending text.
func (r *Relay) flushText() {
	text := r.text.pending
	r.text.pending = text[:0]
	if !utf8.Valid(text) {
		text = []byte(string(bytes.Runes(text))) // U+FFFD for each bad byte, however they were grouped
	}
	for len(text) > 0 {
		n := chunkLength(text)
		if r.Receipts.send(r.ctx, r.text.pendingStream.to, text[:n]) != nil {
			return // gonb is gone
		}
		text = text[n:]
	}
}

// chunkLength returns where to cut text: after a line, or else between characters.
func chunkLength(text []byte) int {
	if len(text) <= maxChunk {
		return len(text)
	}
	if i := bytes.LastIndexByte(text[:maxChunk], '\n'); i >= 0 {
		return i + 1
	}
	return runeStart(text, maxChunk)
}

// Receipts tell a kernel's relays when gonb has published the text they sent.
type Receipts struct {
	outstanding atomic.Int64 // bytes sent and not yet published
	complete    chan struct{}
}

// NewReceipts returns the receipts for one kernel.
func NewReceipts() *Receipts { return &Receipts{complete: make(chan struct{}, 1)} }

// Awaited reports whether a relay is waiting for text that it sent to be published.
func (r *Receipts) Awaited() bool { return r.outstanding.Load() > 0 }

// Published notes that gonb has published n bytes of awaited text. There may be more
// than were sent, since gonb adds to traces.
func (r *Receipts) Published(n int) {
	if r.outstanding.Add(int64(-n)) <= 0 {
		select {
		case r.complete <- struct{}{}:
		default:
		}
	}
}

// send writes text to one of gonb's pipes, and waits until it is published.
func (r *Receipts) send(ctx context.Context, pipe *os.File, text []byte) error {
	select {
	case <-r.complete: // a receipt that came too late
	default:
	}
	r.outstanding.Store(int64(len(text)))
	if _, err := pipe.Write(text); err != nil {
		r.outstanding.Store(0)
		return err
	}
	select {
	case <-r.complete:
	case <-ctx.Done():
	case <-time.After(receiptTimeout):
	}
	return nil
}
