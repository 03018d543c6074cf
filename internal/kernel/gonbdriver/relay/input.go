//go:build unix

package relay

import (
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	readsInput message.Format = "the cell reads standard input, and there is no one to type: run it in JupyterLab, or tag it skip-execution"

	// endOfInput is what a person types to close the program's input, since
	// Jupyter's box takes no Ctrl-D.
	endOfInput = "EOF"
	// silence is how long a program that is thought to read must have printed nothing.
	silence = 200 * time.Millisecond
)

// A Keyboard is a person who can type a program's input.
type Keyboard struct {
	// Ask shows an input box, and returns at once.
	Ask func(Prompt)
	// AskWhenSilent shows one whenever the program is silent, and not only when it is seen to read.
	AskWhenSilent bool
	Password      bool
}

// A Prompt asks for one line.
type Prompt struct {
	Text     message.Message
	Password bool
	Answer   func(line string) // returns at once
}

// inputPipe is a program's standard input.
type inputPipe struct {
	readEnd, writeEnd *os.File
	requested         []protocol.InputRequest // by gonbui.RequestInput, and not yet asked
	asking            atomic.Bool             // stays set after the end of the input
	gotEmptyLine      atomic.Bool
	lastAnswer        atomic.Int64 // in Unix nanoseconds
}

// openInput makes the pipe. If no one can type, it holds one space and never ends;
// when the space is gone, the program has begun to read.
func (r *Relay) openInput() *os.File {
	in := &r.input
	in.readEnd, in.writeEnd = r.pipe()
	if r.Keyboard == nil {
		_, _ = in.writeEnd.WriteString(" ") // an empty pipe has room
	}
	return in.readEnd
}

// checkInput asks for a line if the program wants one, or stops it if no one can type.
func (r *Relay) checkInput() {
	in := &r.input
	switch {
	case in.readEnd == nil || in.asking.Load():
	case r.Keyboard == nil:
		if len(in.requested) > 0 || !readable(0, in.readEnd) {
			r.Stop(message.New(readsInput))
		}
	case len(in.requested) > 0:
		r.ask(message.Verbatim(in.requested[0].Prompt), in.requested[0].Password)
		in.requested = in.requested[1:]
	case !r.wantsLine():
	case in.gotEmptyLine.Load(): // someone is looking for the way out
		r.ask(message.New("(type %s to end the input)", endOfInput), r.Keyboard.Password)
	default:
		r.ask(message.Message{}, r.Keyboard.Password)
	}
}

func (r *Relay) wantsLine() bool {
	in := &r.input
	quiet := min(time.Since(r.lastOutput), time.Since(time.Unix(0, in.lastAnswer.Load())))
	if quiet < batchTime || readable(0, in.readEnd) {
		return false
	}
	return r.Keyboard.AskWhenSilent && quiet > silence || isReading(r.PID, in.readEnd)
}

func (r *Relay) ask(text message.Message, password bool) {
	in := &r.input
	in.asking.Store(true)
	r.collectText() // such as a question that the program has just printed
	r.flushText()
	r.Keyboard.Ask(Prompt{text, password, func(line string) {
		if line == endOfInput || line == "\x04" {
			_ = in.writeEnd.Close()
			return
		}
		in.gotEmptyLine.Store(strings.TrimSpace(line) == "")
		go func() { // a long line waits for the program to read it
			_, _ = in.writeEnd.WriteString(line + "\n") // it fails only once the program has ended
			in.lastAnswer.Store(time.Now().UnixNano())
			in.asking.Store(false)
		}()
	}})
}
