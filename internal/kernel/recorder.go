package kernel

import (
	"encoding/json"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/outputcap"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
)

// pageLimits keep a cell's text whole up to 1 MB, and its displays up to 16 MB.
var pageLimits = outputcap.Limits{
	Text:       outputcap.Limit{Head: 512 << 10, Total: 1 << 20},
	Displays:   outputcap.Limit{Head: 8 << 20, Total: 16 << 20},
	MinDisplay: 1 << 10,
}

// A recorder turns what gonb publishes into the outputs of cells.
type recorder struct {
	cell     *notebook.Cell
	text     strings.Builder        // of its last output
	displays map[string][]outputRef // those that can be updated, by ID
}

type outputRef struct {
	cell  *notebook.Cell
	index int
}

func newRecorder() *recorder { return &recorder{displays: map[string][]outputRef{}} }

// begin makes cell the one that the next outputs belong to, and returns the cap that
// takes them. The caller flushes it when the cell ends.
func (r *recorder) begin(cell *notebook.Cell) *outputcap.Cap {
	r.cell = cell
	return &outputcap.Cap{Limits: pageLimits, Publish: r.record, Words: message.Message.String}
}

func (r *recorder) record(m jupyter.Message) {
	if m.Type == "stream" {
		r.addText(m.Content.Stream)
	}
	if !m.IsDisplay() {
		return
	}
	output := notebook.Output{Type: notebook.OutputType(m.Type), Data: bundle(m.Content.Data)}
	if len(m.Content.Metadata) > 0 {
		output.Metadata = m.Content.Metadata
	}
	id := m.Content.Transient.DisplayID
	for _, ref := range r.displays[id] {
		shown := &ref.cell.Outputs[ref.index]
		shown.Data, shown.Metadata = output.Data, output.Metadata
	}
	if m.Type == "update_display_data" {
		return
	}
	if id != "" {
		r.displays[id] = append(r.displays[id], outputRef{r.cell, len(r.cell.Outputs)})
	}
	r.cell.Outputs = append(r.cell.Outputs, output)
}

// addText makes one output of each run of text on one stream.
func (r *recorder) addText(s jupyter.Stream) {
	if outputs := r.cell.Outputs; len(outputs) == 0 || outputs[len(outputs)-1].Name != s.Name {
		r.cell.Outputs = append(r.cell.Outputs, notebook.StreamOutput(s.Name, ""))
		r.text.Reset()
	}
	r.text.WriteString(s.Text)
	r.cell.Outputs[len(r.cell.Outputs)-1].Text = r.text.String()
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
