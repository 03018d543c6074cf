//go:build unix

package gonbdriver

import (
	"bytes"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// What gonb writes on standard error in place of failing.
var (
	exitNotice    = lazy.Regexp(`^(\^C\n)?(exit status \d+|signal: .*)\n$`)
	unknownNotice = lazy.Regexp(`^"%.*" unknown or not implemented yet\.$`)
)

// crashStart begins what Go writes as a program crashes, or is stopped by us.
var crashStart = lazy.Regexp(`panic: |fatal error: |runtime: goroutine stack exceeds|` + quitBanner)

// quitBanner begins the stack dump of a Go program that we stopped.
const quitBanner = "SIGQUIT: quit"

// An outcome is what became of one request to gonb.
type outcome struct {
	publish func(jupyter.Message) // gets the outputs; may be nil

	program    *relay.Relay     // nil if none was started
	stopReason message.Message  // why we stopped it, if we did
	err        *jupyter.Failure // what gonb reported, or nil

	notice         string       // what gonb itself wrote last on standard error
	stdout, stderr bytes.Buffer // the ends of the program's output

	// held is standard error that may be Go's report of a crash. If it is, the cell's
	// failure tells the same more briefly, and it is never published.
	held      string
	heldSince time.Time
}

// observe adds a message to the outcome, and publishes it if it is one of the cell's outputs.
func (x *explainer) observe(o *outcome, m jupyter.Message, fromProgram bool) {
	c := &m.Content
	switch {
	case m.Type == "error":
		o.err = &c.Failure
		return
	case m.Type == "status" || m.Type == "execute_input":
		return
	case m.Type != "stream":
	case !fromProgram && c.Name == "stdout":
		c.Text = cellsource.RepairEnvNotice(c.Text)
	case !fromProgram:
		if o.notice = c.Text; exitNotice().MatchString(c.Text) || unknownNotice().MatchString(c.Text) {
			return
		}
	case c.Name == "stdout":
		keepTail(&o.stdout, c.Text)
		keepTail(&x.stdout, c.Text)
	default:
		keepTail(&o.stderr, c.Text)
		keepTail(&x.stderr, c.Text)
		x.holdCrash(o, c.Text)
		return
	}
	x.release(o, len(o.held))
	if o.publish != nil {
		o.publish(m)
	}
}

// holdCrash publishes a program's standard error, up to what may begin a crash.
func (x *explainer) holdCrash(o *outcome, text string) {
	const maxHeld = 1 << 20
	if o.held == "" {
		o.heldSince = time.Now()
	}
	o.held += text
	start := crashStart().FindStringIndex(o.held)
	switch {
	case start == nil || o.program == nil || !o.program.IsGo:
		x.release(o, len(o.held))
	case len(o.held) <= maxHeld:
		x.release(o, start[0])
	case o.stopReason.IsZero():
		x.release(o, len(o.held))
	default: // the stacks of a great many goroutines
		o.held = o.held[:maxHeld]
	}
}

// releaseStale publishes held text that has not turned into a crash.
func (x *explainer) releaseStale(o *outcome) {
	if cause, _ := findPanic(o.held); cause == "" && o.stopReason.IsZero() && time.Since(o.heldSince) > time.Second {
		x.release(o, len(o.held))
	}
}

// finish publishes what is held, less Go's report of a crash.
func (x *explainer) finish(o *outcome) {
	if o.err == nil && o.stopReason.IsZero() {
		x.release(o, len(o.held))
	}
	before, _ := cutCrash(o.held)
	x.release(o, len(before))
}

// release publishes the first n bytes of the held text.
func (x *explainer) release(o *outcome, n int) {
	text := o.held[:n]
	if o.held = o.held[n:]; text != "" && o.publish != nil {
		o.publish(jupyter.Text("stderr", x.rewriteTrace(text)))
	}
}

// cutCrash returns stderr without the report of a crash with which it ends, and
// reports whether there was one.
func cutCrash(stderr string) (before string, crashed bool) {
	if before, _, stopped := strings.Cut(stderr, quitBanner); stopped {
		return before, true
	}
	if cause, _ := findPanic(stderr); cause == "" {
		return stderr, false
	}
	starts := panicStart().FindAllStringSubmatchIndex(stderr, -1)
	before, _, _ = strings.Cut(stderr[:starts[len(starts)-1][2]], "runtime: goroutine stack exceeds")
	return before, true
}

// keepTail adds text to buffer, of which it keeps at least the last megabyte.
func keepTail(buffer *bytes.Buffer, text string) {
	buffer.Next(max(0, buffer.Len()-(1<<20)))
	buffer.WriteString(text)
}
