package notebook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// An object is a JSON object to be written. Its keys come out sorted, as in
// Jupyter's files.
type object = map[string]any

// Marshal returns the notebook as nbformat 4.5, laid out as Jupyter does it.
// Metadata that we do not know is kept. What Jupyter's validator would refuse
// is mended: cells get distinct ids, and known metadata of a wrong type is left
// out. The same notebook always gives the same bytes.
func (nb *Notebook) Marshal() ([]byte, error) {
	cells := make([]object, len(nb.Cells))
	for i, id := range cellIDs(nb.Cells) {
		cells[i] = nb.Cells[i].object(id)
	}
	var b bytes.Buffer
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", " ")
	err := enc.Encode(object{"cells": cells, "metadata": nb.validMetadata(), "nbformat": 4, "nbformat_minor": 5})
	if err != nil {
		return nil, message.Errorf("writing the notebook: %w", err)
	}
	return b.Bytes(), nil
}

// cellIDs returns a distinct id for each cell. A cell keeps its own if that is
// valid and no earlier cell has it.
func cellIDs(cells []Cell) []string {
	const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	ids, taken := make([]string, len(cells)), map[string]bool{"": true}
	for i, c := range cells {
		if !taken[c.ID] && len(c.ID) <= 64 && strings.Trim(c.ID, alphabet) == "" {
			ids[i], taken[c.ID] = c.ID, true
		}
	}
	n := 0
	for i := range ids {
		for ids[i] == "" {
			n = max(n, i) + 1
			if id := fmt.Sprintf("cell-%d", n); !taken[id] {
				ids[i] = id
			}
		}
	}
	return ids
}

func (c Cell) object(id string) object {
	o := object{"cell_type": c.Type, "id": id, "metadata": c.validMetadata(), "source": lines(c.Source)}
	if c.Type == Code {
		var count *int
		if c.ExecutionCount > 0 {
			count = &c.ExecutionCount
		}
		outputs := make([]object, len(c.Outputs))
		for i, out := range c.Outputs {
			outputs[i] = out.object(count)
		}
		o["execution_count"], o["outputs"] = count, outputs
	} else if len(c.Attachments) > 0 {
		attachments := object{}
		for name, bundle := range c.Attachments {
			attachments[name] = bundle.object()
		}
		o["attachments"] = attachments
	}
	return o
}

func (out Output) object(count *int) object {
	o := object{"output_type": out.Type}
	switch out.Type {
	case Stream:
		o["name"], o["text"] = cmp.Or(out.Name, "stdout"), lines(out.Text)
	case Error:
		o["ename"], o["evalue"], o["traceback"] = out.ErrorName, out.ErrorValue, append([]string{}, out.Traceback...)
	case Result:
		o["execution_count"] = count
		fallthrough
	default:
		o["data"], o["metadata"] = out.Data.object(), out.Metadata.clone()
	}
	return o
}

func (b Bundle) object() object {
	o := object{}
	for mime, data := range b {
		switch {
		case IsJSON(mime) && json.Valid([]byte(data)):
			o[mime] = json.RawMessage(data)
		case strings.HasPrefix(mime, "text/") || mime == "image/svg+xml" || mime == "application/javascript":
			o[mime] = lines(data)
		default:
			o[mime] = data
		}
	}
	return o
}

func lines(text string) []string { return slices.AppendSeq([]string{}, strings.Lines(text)) }

// deleteUnless deletes each of the keys unless its value is a T.
func deleteUnless[T any](m Metadata, keys ...string) {
	for _, key := range keys {
		if !m.Get(new(T), key) {
			delete(m, key)
		}
	}
}

func (nb *Notebook) validMetadata() Metadata {
	m := nb.Metadata.clone()
	deleteUnless[string](m, "title")
	deleteUnless[[]json.RawMessage](m, "authors")
	deleteUnless[Metadata](m, "kernelspec", "language_info")
	delete(m, "orig_nbformat") // the format forbids storing it
	if m["kernelspec"] != nil {
		name := nb.KernelName()
		displayName := cmp.Or(m.Text("kernelspec", "display_name"), name)
		m = m.With(name, "kernelspec", "name").With(displayName, "kernelspec", "display_name")
	}
	var info Metadata
	if m.Get(&info, "language_info") {
		deleteUnless[string](info, "file_extension", "mimetype", "pygments_lexer")
		if !info.Get(new(string), "codemirror_mode") {
			deleteUnless[Metadata](info, "codemirror_mode")
		}
		m = m.With(info.With(cmp.Or(info.Text("name"), nb.Language()), "name"), "language_info")
	}
	return m
}

func (c Cell) validMetadata() Metadata {
	m := c.Metadata.clone()
	deleteUnless[Metadata](m, "jupyter")
	deleteUnless[[]string](m, "tags")
	if name := m.Text("name"); name == "" || strings.Contains(name, "\n") {
		delete(m, "name")
	}
	switch c.Type {
	case Raw:
		deleteUnless[string](m, "format")
	case Code:
		deleteUnless[bool](m, "collapsed")
		deleteUnless[map[string]string](m, "execution")
		if m.Text("scrolled") != "auto" {
			deleteUnless[bool](m, "scrolled")
		}
	}
	if m["tags"] == nil {
		return m
	}
	// Tags must be distinct, not empty, and free of commas.
	tags, seen := []string{}, map[string]bool{"": true}
	for tag := range strings.SplitSeq(strings.Join(c.Tags(), ","), ",") {
		if !seen[tag] {
			seen[tag] = true
			tags = append(tags, tag)
		}
	}
	return m.With(tags, "tags")
}
