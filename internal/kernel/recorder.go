package kernel

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/notebook"
)

// A cell's output is kept whole up to these sizes. Of a larger one, the start and
// the end are kept. Displays have a limit of their own, so that no flood of text
// can push out a plot.
const (
	maxText     = 1 << 20
	maxDisplays = 16 << 20
	// minDisplay is the least that a display counts for, which bounds their number.
	minDisplay = 1 << 10
)

// A recorder turns what gonb publishes into the outputs of cells.
type recorder struct {
	cells    []*recording
	displays map[string][]*piece // those that can be updated, by ID
	count    int                 // of the pieces so far
}

func newRecorder() *recorder { return &recorder{displays: map[string][]*piece{}} }

// A recording is the output of one cell so far.
type recording struct {
	cell           *notebook.Cell
	text, displays headAndTail
}

// A piece is a display, or some text.
type piece struct {
	notebook.Output
	order int
	size  int
}

// begin makes cell the one that the next outputs belong to.
func (r *recorder) begin(cell *notebook.Cell) {
	r.cells = append(r.cells, &recording{cell, headAndTail{limit: maxText}, headAndTail{limit: maxDisplays}})
}

func (r *recorder) record(m jupyter.Message) {
	current, c := r.cells[len(r.cells)-1], m.Content
	r.count++
	if m.Type == "stream" {
		current.text.add(&piece{notebook.StreamOutput(c.Name, c.Text), r.count, len(c.Text)})
		return
	}
	if m.Type != "display_data" && m.Type != "update_display_data" {
		return // gonb publishes no other kind of output
	}
	output := notebook.Output{Type: notebook.OutputType(m.Type), Data: bundle(c.Data)}
	if len(c.Metadata) > 0 {
		output.Metadata = c.Metadata
	}
	id := c.Transient.DisplayID
	for _, shown := range r.displays[id] {
		if shown.size > 0 { // not dropped
			shown.Data, shown.Metadata = output.Data, output.Metadata
		}
	}
	if m.Type == "update_display_data" {
		return
	}
	size := 0
	for _, data := range output.Data {
		size += len(data)
	}
	p := &piece{output, r.count, max(size, minDisplay)}
	if id != "" {
		r.displays[id] = append(r.displays[id], p)
	}
	current.displays.add(p)
}

func bundle(data map[string]json.RawMessage) notebook.Bundle {
	b := make(notebook.Bundle, len(data))
	for mime, raw := range data {
		var text string
		if notebook.IsJSON(mime) || json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		b[mime] = text
	}
	return b
}

// finish puts the outputs into their cells, before any error that is there.
func (r *recorder) finish() {
	for _, rec := range r.cells {
		pieces := slices.Concat(
			rec.text.pieces(fmt.Sprintf("%d bytes of output left out: a cell keeps the two ends of its text, %d MB in all", rec.text.droppedSize, maxText>>20)),
			rec.displays.pieces(fmt.Sprintf("%d displays left out: a cell keeps the two ends of its displays, %d MB in all", rec.displays.dropped, maxDisplays>>20)))
		slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Compare(a.order, b.order) })
		rec.cell.Outputs = append(joinStreams(pieces), rec.cell.Outputs...)
	}
}

// joinStreams makes one output of each run of text on one stream.
func joinStreams(pieces []*piece) []notebook.Output {
	var outputs []notebook.Output
	var text strings.Builder // of the last output
	for _, p := range pieces {
		continues := len(outputs) > 0 && p.Type == notebook.Stream && outputs[len(outputs)-1].Name == p.Name
		if !continues {
			outputs = append(outputs, p.Output)
			text.Reset()
		}
		text.WriteString(p.Text)
		outputs[len(outputs)-1].Text = text.String()
	}
	return outputs
}

// A headAndTail keeps pieces up to a total size. Past that, it drops the middle.
type headAndTail struct {
	limit, size int
	head, tail  []*piece

	dropped, droppedSize int
	gap                  int // the order of the first piece dropped
}

func (h *headAndTail) add(p *piece) {
	h.size += p.size
	if len(h.tail) == 0 && h.droppedSize == 0 && h.size <= h.limit/2 {
		h.head = append(h.head, p)
		return
	}
	h.tail = append(h.tail, p)
	for h.size > h.limit {
		h.trim(h.size - h.limit)
	}
}

// trim drops at least n bytes from the first piece of the tail, or all of it.
func (h *headAndTail) trim(n int) {
	p := h.tail[0]
	if h.droppedSize == 0 {
		h.gap = p.order
	}
	for n < len(p.Text) && !utf8.RuneStart(p.Text[n]) {
		n++
	}
	if n < len(p.Text) {
		p.Text = p.Text[n:]
	} else {
		n, p.Data = p.size, nil
		h.tail = h.tail[1:]
		h.dropped++
	}
	p.size -= n
	h.size -= n
	h.droppedSize += n
}

// pieces returns what is kept, with the notice where something is missing.
func (h *headAndTail) pieces(notice string) []*piece {
	if h.droppedSize == 0 {
		return slices.Concat(h.head, h.tail)
	}
	gap := &piece{Output: notebook.StreamOutput("stderr", "\n[… "+notice+" …]\n"), order: h.gap}
	return slices.Concat(h.head, []*piece{gap}, h.tail)
}
