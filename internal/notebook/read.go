package notebook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
)

// ReadFile is [Read] for the file at path. It reads no more than [MaxSize].
func ReadFile(path string) (*Notebook, []string, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > MaxSize {
		return nil, nil, tooLarge(path)
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, nil, err
	}
	return Read(path, data)
}

func tooLarge(name string) error {
	return fmt.Errorf("%s: the file is larger than the limit of %d MB", name, MaxSize>>20)
}

// Read parses a notebook of nbformat 3 or 4, of any minor version, in UTF-8 or
// UTF-16, in time linear in its size. Damage that can be read past gives
// warnings. What is no notebook gives a [*SyntaxError]. Warnings and errors
// begin with name, and count cells from 1.
func Read(name string, data []byte) (nb *Notebook, warnings []string, err error) {
	if len(data) > MaxSize {
		return nil, nil, tooLarge(name)
	}
	r := reader{place: name, ids: map[string]bool{}}
	data, warning := toUTF8(data)
	if warning != "" {
		r.warn("%s", warning)
	}
	if data, warning, err = mend(name, data); err != nil {
		return nil, nil, err
	} else if warning != "" {
		r.warnings = append(r.warnings, warning)
	}
	if !json.Valid(data) || !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		return nil, nil, explain(name, data)
	}
	top, _ := members(data)
	cells, key, reason := r.cellsOf(top)
	if reason != "" {
		return nil, nil, errorAt(name, data, memberOffset(data, key), "%s", reason)
	}
	nb = &Notebook{Metadata: r.metadata(top), Cells: make([]Cell, len(cells))}
	for i, raw := range cells {
		r.place = fmt.Sprintf("%s: cell %d", name, i+1)
		nb.Cells[i] = r.cell(raw)
	}
	if r.language != "" && nb.Language() == "" {
		nb.Metadata = nb.Metadata.With(r.language, "language_info", "name")
	}
	return nb, r.warnings, nil
}

// A reader turns JSON into cells, forgiving what it can.
type reader struct {
	place    string // what warnings begin with
	warnings []string
	v3       bool
	language string // nbformat 3 names it in each cell
	ids      map[string]bool
}

func (r *reader) warn(format string, args ...any) {
	const most = 100
	switch {
	case len(r.warnings) < most:
		r.warnings = append(r.warnings, r.place+": "+fmt.Sprintf(format, args...))
	case len(r.warnings) == most:
		r.warnings = append(r.warnings, r.place+": further damage is not listed")
	}
}

// cellsOf returns the notebook's cells, or the member at fault and the reason.
func (r *reader) cellsOf(top Metadata) (cells []json.RawMessage, key, reason string) {
	version, err := strconv.ParseFloat(strings.Trim(string(top["nbformat"]), `"`), 64)
	key = "cells"
	switch {
	case err == nil && !(version >= 3 && version < 5):
		return nil, "nbformat", fmt.Sprintf("nbformat %v is not supported, only 3 and 4; save the notebook again in Jupyter", version)
	case top["cells"] != nil:
		var ok bool
		if cells, ok = elements(top[key]); !ok {
			return nil, key, `not a notebook: "cells" is not a list`
		}
	case top["worksheets"] != nil:
		r.v3, key = true, "worksheets"
		var sheets []struct{ Cells []json.RawMessage }
		if !top.Get(&sheets, key) {
			return nil, key, `not a notebook: "worksheets" is not a list of sheets with cells`
		}
		for _, sheet := range sheets {
			cells = append(cells, sheet.Cells...)
		}
	default:
		return nil, key, `not a notebook: it has no "cells"`
	}
	if len(cells) > MaxCells {
		return nil, key, fmt.Sprintf("%d cells are more than the limit of %d", len(cells), MaxCells)
	}
	if err != nil {
		r.warn(`"nbformat" is missing or not a number`)
	}
	return cells, "", ""
}

func (r *reader) cell(raw json.RawMessage) Cell {
	m, ok := members(raw)
	if !ok {
		r.warn("not a JSON object; shown as it is")
		return Cell{Type: Raw, Source: string(raw)}
	}
	c := Cell{Type: CellType(strings.ToLower(strings.TrimSpace(m.Text("cell_type")))), ID: m.Text("id"), Metadata: r.metadata(m)}
	if r.ids[c.ID] {
		r.warn("the id %q is already that of an earlier cell", c.ID)
	}
	r.ids[c.ID] = c.ID != ""
	r.mendTags(&c)
	if source := firstKey(m, "source", "input"); source != "" {
		c.Source = r.text(m, source)
	} else {
		r.warn(`it has no "source"`)
	}
	switch c.Type {
	case Markdown, Code, Raw:
	case "heading":
		if !r.v3 {
			r.warn("nbformat 4 has no heading cells; read as Markdown")
		}
		level := 1
		m.Get(&level, "level")
		c.Type = Markdown
		c.Source = strings.Repeat("#", min(max(level, 1), 6)) + " " + strings.Join(strings.Fields(c.Source), " ")
	case "html":
		c.Type = Markdown
	default:
		r.warn("unknown cell type %q; shown as it is", c.Type)
		if c.Type = Raw; m["outputs"] != nil {
			c.Type = Code
		}
	}
	attachments := r.object(m, "attachments")
	for _, name := range slices.Sorted(maps.Keys(attachments)) {
		if c.Attachments == nil {
			c.Attachments = map[string]Bundle{}
		}
		c.Attachments[name] = r.bundle(r.object(attachments, name))
	}
	if c.Type == Code {
		r.code(&c, m)
	}
	return c
}

// mendTags makes a list of strings of tags that are written in another way: a
// cell tagged for removal must not show because of a slip.
func (r *reader) mendTags(c *Cell) {
	var tags []string
	if raw := c.Metadata["tags"]; raw == nil || json.Unmarshal(raw, &tags) == nil {
		return
	}
	r.warn(`"tags" is not a list of strings`)
	tags = append(tags, strings.Fields(strings.ReplaceAll(c.Metadata.Text("tags"), ",", " "))...)
	c.Metadata = c.Metadata.With(append([]string{}, slices.DeleteFunc(tags, func(t string) bool { return t == "" })...), "tags")
}

func (r *reader) code(c *Cell, m Metadata) {
	r.language = cmp.Or(r.language, m.Text("language"))
	m.Get(&c.ExecutionCount, firstKey(m, "execution_count", "prompt_number"))
	c.ExecutionCount = max(c.ExecutionCount, 0)
	outputs, ok := elements(m["outputs"])
	if raw := m["outputs"]; !ok && !absent(raw) {
		r.warn(`"outputs" is not a list`)
		outputs = append(outputs, raw)
	}
	for _, raw := range outputs {
		c.Outputs = append(c.Outputs, r.output(raw))
	}
}

func (r *reader) output(raw json.RawMessage) Output {
	m, _ := members(raw) // what is not an object has no type, and is shown below
	kind := m.Text("output_type")
	switch kind {
	case "stream":
		return StreamOutput(cmp.Or(m.Text("name"), m.Text("stream"), "stdout"), r.text(m, "text"))
	case "error", "pyerr":
		out := Output{Type: Error, ErrorName: r.text(m, "ename"), ErrorValue: r.text(m, "evalue")}
		if !m.Get(&out.Traceback, "traceback") {
			out.Traceback = nil
			if text := r.text(m, "traceback"); text != "" {
				out.Traceback = []string{text}
			}
		}
		return out
	case "execute_result", "pyout":
		return r.display(Result, m)
	case "display_data", "update_display_data":
		return r.display(Display, m)
	}
	r.warn("unknown output type %q; shown as well as it can be", kind)
	switch {
	case m["data"] != nil:
		return r.display(Display, m)
	case m["text"] != nil:
		return StreamOutput("stdout", r.text(m, "text"))
	}
	return DisplayOutput("application/json", string(raw))
}

// shortTypes are nbformat 3's names for MIME types.
var shortTypes = map[string]string{
	"text": "text/plain", "html": "text/html", "markdown": "text/markdown", "latex": "text/latex",
	"svg": "image/svg+xml", "png": "image/png", "jpeg": "image/jpeg", "pdf": "application/pdf",
	"json": "application/json", "javascript": "application/javascript",
}

func (r *reader) display(kind OutputType, m Metadata) Output {
	out := Output{Type: kind, Metadata: r.metadata(m)}
	if m["data"] != nil {
		out.Data = r.bundle(r.object(m, "data"))
		return out
	}
	// In nbformat 3 the forms are members of the output itself, and JSON is in a string.
	out.Data = Bundle{}
	for _, key := range slices.Sorted(maps.Keys(m)) {
		mime := cmp.Or(shortTypes[key], key)
		if !strings.Contains(mime, "/") {
			continue
		}
		text, ok := multiline(m[key])
		if !ok || IsJSON(mime) && !json.Valid([]byte(text)) {
			text = string(m[key])
		}
		out.Data[mime] = text
		if size, ok := out.Metadata[key]; ok {
			delete(out.Metadata, key)
			out.Metadata[mime] = size
		}
	}
	return out
}

func (r *reader) bundle(m Metadata) Bundle {
	b := make(Bundle, len(m))
	for _, mime := range slices.Sorted(maps.Keys(m)) {
		if IsJSON(mime) {
			b[mime] = string(m[mime])
		} else {
			b[mime] = r.text(m, mime)
		}
	}
	return b
}

// object returns the member key of m, which may be absent.
func (r *reader) object(m Metadata, key string) Metadata {
	inner, ok := members(m[key])
	if !ok && !absent(m[key]) {
		r.warn("%q is not a JSON object; left out", key)
	}
	return inner
}

// metadata returns a copy of the metadata in m, which does not hold on to the file.
func (r *reader) metadata(m Metadata) Metadata {
	inner := r.object(m, "metadata")
	for key, raw := range inner {
		inner[key] = bytes.Clone(raw)
	}
	return inner
}

// text returns the member key of m, which may be absent.
func (r *reader) text(m Metadata, key string) string {
	text, ok := multiline(m[key])
	if !ok {
		r.warn("%q is not text; shown as it is", key)
		return string(m[key])
	}
	return text
}

// multiline decodes a string, or a list of them to be joined.
func multiline(raw json.RawMessage) (text string, ok bool) {
	if absent(raw) {
		return "", true
	}
	lines, ok := elements(raw)
	if !ok {
		lines = append(lines, raw)
	}
	var b strings.Builder
	b.Grow(len(raw))
	for _, line := range lines {
		if line[0] != '"' {
			return "", false
		}
		b.WriteString(unquote(line))
	}
	return b.String(), true
}

// firstKey returns the first of keys that m has, or "".
func firstKey(m Metadata, keys ...string) string {
	for _, key := range keys {
		if m[key] != nil {
			return key
		}
	}
	return ""
}
