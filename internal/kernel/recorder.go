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

// A cell's output is kept whole up to these sizes, and beyond them its two
// ends are. Displays have room of their own, so that no flood of text can push
// out a plot.
const (
	maxText     = 1 << 20
	maxDisplays = 16 << 20
	// minDisplay is the least that a display counts for, which bounds their number.
	minDisplay = 1 << 10
)

// A recorder turns what a kernel publishes into the outputs of cells.
type recorder struct {
	cells    []*recording
	displays map[string][]*piece // those that can be updated, by ID
	pieces   int
}

// A recording is the output of one cell so far.
type recording struct {
	cell           *notebook.Cell
	text, displays ends
	clearing       bool // the next output replaces these
}

// A piece is a display, or some text.
type piece struct {
	notebook.Output
	order int
	size  int
}

// begin makes cell the one that the next outputs belong to.
func (r *recorder) begin(cell *notebook.Cell) {
	rec := &recording{cell: cell}
	rec.clear()
	r.cells = append(r.cells, rec)
}

func (rec *recording) clear() {
	rec.text, rec.displays, rec.clearing = ends{limit: maxText}, ends{limit: maxDisplays}, false
}

func (r *recorder) record(m jupyter.Message) {
	rec, c := r.cells[len(r.cells)-1], m.Content
	switch m.Type {
	case "clear_output":
		if rec.clearing = c.Wait; !c.Wait {
			rec.clear()
		}
	case "stream":
		rec.add(&rec.text, r.newPiece(notebook.StreamOutput(c.Name, c.Text), len(c.Text)))
	case "display_data", "execute_result", "update_display_data":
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
		p := r.newPiece(output, max(size, minDisplay))
		if id != "" {
			if r.displays == nil {
				r.displays = map[string][]*piece{}
			}
			r.displays[id] = append(r.displays[id], p)
		}
		rec.add(&rec.displays, p)
	}
}

func (r *recorder) newPiece(output notebook.Output, size int) *piece {
	r.pieces++
	return &piece{output, r.pieces, size}
}

func (rec *recording) add(to *ends, p *piece) {
	if rec.clearing {
		rec.clear()
	}
	to.add(p)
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
	for i := 0; i < len(pieces); {
		output := pieces[i].Output
		var text strings.Builder
		for first := i; i == first || i < len(pieces) && output.Type == notebook.Stream && pieces[i].Name == output.Name; i++ {
			text.WriteString(pieces[i].Text)
		}
		output.Text = text.String()
		outputs = append(outputs, output)
	}
	return outputs
}

// ends keeps pieces up to a total size, and past it the first and last halves.
type ends struct {
	limit, size int
	head, tail  []*piece

	dropped, droppedSize int
	gap                  int // the order of the first piece dropped
}

func (e *ends) add(p *piece) {
	if e.size += p.size; len(e.tail) == 0 && e.droppedSize == 0 && e.size <= e.limit/2 {
		e.head = append(e.head, p)
		return
	}
	e.tail = append(e.tail, p)
	for e.size > e.limit {
		e.trim(e.size - e.limit)
	}
}

// trim drops at least n bytes from the start of the tail, or its first piece.
func (e *ends) trim(n int) {
	p := e.tail[0]
	if e.droppedSize == 0 {
		e.gap = p.order
	}
	for n < len(p.Text) && !utf8.RuneStart(p.Text[n]) {
		n++
	}
	if n < len(p.Text) {
		p.Text = p.Text[n:]
	} else {
		n, p.Data = p.size, nil
		e.tail = e.tail[1:]
		e.dropped++
	}
	p.size -= n
	e.size -= n
	e.droppedSize += n
}

// pieces returns what is kept, with the notice where something is missing.
func (e *ends) pieces(notice string) []*piece {
	if e.droppedSize == 0 {
		return slices.Concat(e.head, e.tail)
	}
	gap := &piece{Output: notebook.StreamOutput("stderr", "\n[… "+notice+" …]\n"), order: e.gap}
	return slices.Concat(e.head, []*piece{gap}, e.tail)
}
