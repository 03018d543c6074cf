//go:build unix

package session

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/outputcap"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
)

// browserLimits are what a browser's tab can draw and still answer a click on Stop.
var browserLimits = outputcap.Limits{
	Text:       outputcap.Limit{Head: 256 << 10, Total: 264 << 10},
	Displays:   outputcap.Limit{Head: 16 << 20, Total: 17 << 20},
	LineCost:   20,
	MinDisplay: 16 << 10,
}

// A cellOutput sends the output of one cell to Jupyter.
type cellOutput struct {
	*session
	request jupyter.Message
	// cap is set if a person is watching. A client that allows no input, such as
	// nbconvert or papermill, is taken to be a program, and gets all the output.
	cap   *outputcap.Cap
	pacer pacer // between cap and send

	progressID, progressText string // of the line that shows a search's progress
}

func (s *session) newCellOutput(r request) *cellOutput {
	out := &cellOutput{session: s, request: r.Message}
	if r.Content.AllowStdin {
		out.pacer.send = out.send
		out.cap = &outputcap.Cap{Limits: browserLimits, Publish: out.pacer.add, Words: s.Lang.Text, Announce: true}
	}
	return out
}

func (o *cellOutput) frontend() gonbdriver.Frontend {
	if o.cap == nil {
		return gonbdriver.Frontend{Publish: o.send}
	}
	return gonbdriver.Frontend{Publish: o.cap.Add, Progress: o.progress, Ask: o.ask}
}

func (o *cellOutput) send(m jupyter.Message) {
	if o.request.Content.Silent && !m.IsComm() {
		return
	}
	if m.IsDisplay() {
		addHTMLCopy(m.Content.Data)
	}
	o.server.PublishOutput(o.request, m)
}

// addHTMLCopy adds the form in which Jupyter shows an SVG, trusted or not, and its widget.
func addHTMLCopy(data map[string]json.RawMessage) {
	if data["image/svg+xml"] == nil {
		return
	}
	bundle := notebook.Bundle{}
	for mime, raw := range data {
		text := string(raw)
		_ = json.Unmarshal(raw, &text) // what is not a string stays JSON
		bundle[mime] = text
	}
	if copied := bundle.HTMLCopy(); copied != "" {
		data["text/html"] = jupyter.JSON(copied)
	}
}

// progress shows a line that replaces the last such line. The zero Message erases it.
func (o *cellOutput) progress(line message.Message) {
	text := o.Lang.Text(line)
	if o.cap == nil || text == o.progressText {
		return
	}
	m := jupyter.Message{Type: "update_display_data"}
	if o.progressID == "" {
		m.Type, o.progressID = "display_data", rand.Text()
	}
	m.Content.Data, m.Content.Metadata = map[string]json.RawMessage{}, map[string]json.RawMessage{}
	if text != "" {
		m.Content.Data["text/plain"] = jupyter.JSON(text)
	}
	m.Content.Transient.DisplayID, o.progressText = o.progressID, text
	o.send(m)
}

func (o *cellOutput) ask(p relay.Prompt) {
	o.cap.Flush()
	o.pacer.flush()
	o.swapAnswer(p.Answer)
	// The box goes by another socket, and must not overtake the question that the cell printed.
	time.Sleep(20 * time.Millisecond)
	o.server.Stdin.Send(o.request, "input_request", jupyter.JSON(struct {
		Prompt   string `json:"prompt"`
		Password bool   `json:"password"`
	}{o.Lang.Text(p.Text), p.Password}))
}

// finish is called when the cell has ended.
func (o *cellOutput) finish() {
	o.swapAnswer(nil)
	o.progress(message.Message{})
	if o.cap != nil {
		o.cap.Flush()
		o.pacer.flush()
	}
}
