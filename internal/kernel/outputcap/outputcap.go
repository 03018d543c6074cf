// Package outputcap bounds the output of a cell. The start passes as it comes. The
// rest is held until the cell ends, and if it is too much, only its end is kept.
package outputcap

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Limit is how many bytes are kept of the start, and of both ends together.
type Limit struct{ Head, Total int }

// Limits are those of one cell. Displays have their own, so that no flood of
// text can push out a plot.
type Limits struct {
	Text, Displays Limit
	LineCost       int // what each line adds to the size of the text's start
	MinDisplay     int // the least that a display counts for, which bounds their number
}

// A Cap passes on the output of one cell.
type Cap struct {
	Limits
	Publish func(jupyter.Message)
	Words   func(message.Message) string // for the notices
	// Announce says at once that output is being held, for a reader who is watching.
	Announce bool

	text, displays ends
	count          int // of the pieces so far
	holding        bool
}

// A piece is a display, or some text.
type piece struct {
	jupyter.Message
	order, size int
}

// ends holds the pieces of one kind that have not been passed on.
type ends struct {
	head, tail         []*piece
	headSize, tailSize int

	dropped, droppedSize int
	gap                  int // the order of the first piece dropped
}

// Add takes the cell's next message.
func (c *Cap) Add(m jupyter.Message) {
	c.count++
	p := &piece{m, c.count, len(m.Content.Text)}
	kind, limit, extra := &c.text, c.Text, c.LineCost*strings.Count(m.Content.Text, "\n")
	switch m.Type {
	case "stream":
	case "display_data":
		for _, data := range m.Content.Data {
			p.size += len(data)
		}
		kind, limit, p.size = &c.displays, c.Displays, max(p.size, c.MinDisplay)
	default:
		c.update(m)
		c.Publish(m)
		return
	}
	if kind.tail != nil || kind.headSize+p.size+extra > limit.Head {
		c.hold()
		kind.addToTail(p, limit.Total-kind.headSize)
		return
	}
	kind.headSize += p.size + extra
	if c.holding {
		kind.head = append(kind.head, p)
	} else {
		c.Publish(m)
	}
}

func (c *Cap) hold() {
	if !c.holding && c.Announce {
		c.Publish(c.notice(message.New("too much output to show as it comes: its end will be shown when the cell ends or is stopped")))
	}
	c.holding = true
}

// update applies a message to the held displays that it changes, if any.
func (c *Cap) update(m jupyter.Message) {
	for _, p := range slices.Concat(c.displays.head, c.displays.tail) {
		if m.IsDisplay() && p.Content.Transient == m.Content.Transient {
			p.Content.Display = m.Content.Display
		}
	}
}

// addToTail drops the start of the tail to make room. It keeps a last display
// whatever its size.
func (e *ends) addToTail(p *piece, limit int) {
	e.tail, e.tailSize = append(e.tail, p), e.tailSize+p.size
	for e.tailSize > limit && (len(e.tail) > 1 || p.Type == "stream") {
		first := e.tail[0]
		e.gap = cmp.Or(e.gap, first.order)
		text, n := first.Content.Text, e.tailSize-limit
		for n < len(text) && !utf8.RuneStart(text[n]) {
			n++
		}
		if n < len(text) {
			first.Content.Text = text[n:]
		} else {
			n, e.tail[0], e.tail = first.size, nil, e.tail[1:]
			e.dropped++
		}
		first.size -= n
		e.tailSize -= n
		e.droppedSize += n
	}
}

// Flush passes on what is held, with a notice where something is missing, and begins anew.
func (c *Cap) Flush() {
	var pieces []*piece
	if e := c.text; e.droppedSize > 0 {
		text := message.New("%d {#1 byte|bytes} of output left out: a cell keeps the two ends of its text", e.droppedSize)
		pieces = append(pieces, &piece{Message: c.notice(text), order: e.gap})
	}
	if e := c.displays; e.dropped > 0 {
		text := message.New("%d {#1 display|displays} left out: a cell keeps the two ends of its displays", e.dropped)
		pieces = append(pieces, &piece{Message: c.notice(text), order: e.gap})
	}
	pieces = slices.Concat(pieces, c.text.head, c.text.tail, c.displays.head, c.displays.tail)
	slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Compare(a.order, b.order) })
	for _, p := range pieces {
		c.Publish(p.Message)
	}
	c.text, c.displays, c.holding = ends{}, ends{}, false
}

func (c *Cap) notice(text message.Message) jupyter.Message {
	return jupyter.Text("stderr", "\n[… "+c.Words(text)+" …]\n")
}
