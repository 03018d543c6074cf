//go:build unix

package session

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
)

// The pauses are the least times between two messages to a browser, on average.
const (
	minPause    = 2 * time.Millisecond   // Jupyter's server drops the output of a kernel that sends a thousand a second
	updatePause = 10 * time.Millisecond  // JupyterLab draws each update, and falls behind if they come faster
	redrawEvery = 100 * time.Millisecond // once updates are being skipped
	burst       = 400 * time.Millisecond
)

// A pacer passes messages on no faster than a browser draws them. After a burst it slows
// the cell down, and skips to the latest state of the displays that the cell keeps updating.
type pacer struct {
	send func(jupyter.Message)

	mu       sync.Mutex
	nextSend time.Time
	latest   []jupyter.Message // the updates that wait to be sent, one for each display
}

func (p *pacer) add(m jupyter.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	wait := time.Until(p.nextSend)
	if m.Type == "update_display_data" && onlyDraws(m) && (wait > 0 || p.latest != nil) {
		if p.latest == nil {
			time.AfterFunc(max(wait, redrawEvery), p.flush)
		}
		outdated := func(old jupyter.Message) bool { return old.Content.Transient == m.Content.Transient }
		p.latest = append(slices.DeleteFunc(p.latest, outdated), m)
		return
	}
	if !onlyDraws(m) {
		p.sendLatest()
	}
	time.Sleep(time.Until(p.nextSend))
	p.sendNow(m)
}

// flush sends the updates that are waiting.
func (p *pacer) flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sendLatest()
}

func (p *pacer) sendLatest() {
	for _, m := range p.latest {
		p.sendNow(m)
	}
	p.latest = nil
}

func (p *pacer) sendNow(m jupyter.Message) {
	if earliest := time.Now().Add(-burst); p.nextSend.Before(earliest) {
		p.nextSend = earliest
	}
	pause := minPause
	if m.Type == "update_display_data" {
		pause = updatePause
	}
	p.nextSend = p.nextSend.Add(pause)
	p.send(m)
}

// onlyDraws reports whether m is text, or a display without a script. Scripts are how gonbui's
// widgets and dom act on the page, so none may be skipped, or overtake an update.
func onlyDraws(m jupyter.Message) bool {
	data := m.Content.Data
	return m.Type == "stream" || m.IsDisplay() && data["text/javascript"] == nil && data["application/javascript"] == nil &&
		!bytes.Contains(data["text/html"], []byte("script"))
}
