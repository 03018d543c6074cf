package notebook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// ReadFile is [Read] for the file at path. It reads no more than [MaxSize].
func ReadFile(path string) (*Notebook, []error, error) {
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
	return message.Errorf("%s: the file is larger than the limit of %d MB", name, MaxSize>>20)
}

// Read parses a notebook of nbformat 3 or 4, of any minor version, in UTF-8 or
// UTF-16, in time linear in its size. Damage that can be read past gives
// warnings. Warnings and errors begin with name, and count cells from 1.
func Read(name string, data []byte) (nb *Notebook, warnings []error, err error) {
	if len(data) > MaxSize {
		return nil, nil, tooLarge(name)
	}
	r := reader{name: name, ids: map[string]bool{}}
	r.data = r.toUTF8(data)
	if err := r.repair(); err != nil {
		return nil, nil, err
	}
	if !json.Valid(r.data) || !bytes.HasPrefix(bytes.TrimSpace(r.data), []byte("{")) {
		return nil, nil, r.syntaxError()
	}
	top, _ := members(r.data)
	cells, err := r.cellsOf(top)
	if err != nil {
		return nil, nil, err
	}
	nb = &Notebook{Metadata: r.metadata(top), Cells: make([]Cell, len(cells))}
	for i, raw := range cells {
		r.cellNumber = i + 1
		nb.Cells[i] = r.cell(raw)
	}
	if r.language != "" && nb.Language() == "" {
		nb.Metadata = nb.Metadata.With(r.language, "language_info", "name")
	}
	return nb, r.warnings, nil
}

// A reader turns JSON into cells, forgiving what it can.
type reader struct {
	name       string // of the file, for messages
	data       []byte
	cellNumber int // of the cell being read; 0 before the first
	warnings   []error
	v3         bool
	language   string // nbformat 3 names it in each cell
	ids        map[string]bool
}

func (r *reader) warn(format message.Format, args ...any) {
	const maxWarnings = 100
	if len(r.warnings) > maxWarnings {
		return
	}
	warning := message.New(format, args...)
	if len(r.warnings) == maxWarnings {
		warning = message.New("further damage is not listed")
	}
	if r.cellNumber > 0 {
		warning = message.New("cell %d: %v", r.cellNumber, warning)
	}
	r.warnings = append(r.warnings, message.Errorf("%s: %v", r.name, warning))
}

// cellsOf returns the cells of the notebook whose outermost object is top.
func (r *reader) cellsOf(top Metadata) ([]json.RawMessage, error) {
	version, err := strconv.ParseFloat(strings.Trim(string(top["nbformat"]), `"`), 64)
	supported := version >= 3 && version < 5
	if err != nil {
		r.warn(`"nbformat" is missing or not a number`)
	} else if !supported {
		return nil, r.errorAt(r.offsetOf("nbformat"), "nbformat %v is not supported, only 3 and 4; save the notebook again in Jupyter", version)
	}
	key := firstKey(top, "cells", "worksheets")
	cells, isList := elements(top[key])
	switch {
	case key == "":
		return nil, r.errorAt(0, `not a notebook: it has no "cells"`)
	case key == "worksheets":
		var sheets []struct{ Cells []json.RawMessage }
		if !top.Get(&sheets, key) {
			return nil, r.errorAt(r.offsetOf(key), `not a notebook: "worksheets" is not a list of sheets with cells`)
		}
		r.v3, cells = true, nil
		for _, sheet := range sheets {
			cells = append(cells, sheet.Cells...)
		}
	case !isList:
		return nil, r.errorAt(r.offsetOf(key), `not a notebook: "cells" is not a list`)
	}
	if len(cells) > MaxCells {
		return nil, r.errorAt(r.offsetOf(key), "%d cells are more than the limit of %d", len(cells), MaxCells)
	}
	return cells, nil
}

func (r *reader) cell(raw json.RawMessage) Cell {
	m, ok := members(raw)
	if !ok {
		r.warn("not a JSON object; shown as it is")
		return Cell{Type: Raw, Source: string(raw)}
	}
	cellType := strings.ToLower(strings.TrimSpace(m.Text("cell_type")))
	c := Cell{Type: CellType(cellType), ID: m.Text("id"), Metadata: r.metadata(m)}
	if r.ids[c.ID] {
		r.warn("the id %q is already that of an earlier cell", c.ID)
	}
	r.ids[c.ID] = c.ID != ""
	r.repairTags(&c)
	if source := firstKey(m, "source", "input"); source != "" {
		c.Source = r.text(m, source)
	} else {
		r.warn(`it has no "source"`)
	}
	switch c.Type {
	case Markdown, Code, Raw: // as they should be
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
		c.Type = Raw
		if m["outputs"] != nil {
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

// repairTags saves what it can of tags that are not a list of strings, so that a
// slip does not show a cell that is tagged for removal.
func (r *reader) repairTags(c *Cell) {
	tags := []string{}
	if raw := c.Metadata["tags"]; raw == nil || json.Unmarshal(raw, &tags) == nil {
		return
	}
	r.warn(`"tags" is not a list of strings`)
	tags = append(tags, strings.Fields(strings.ReplaceAll(c.Metadata.Text("tags"), ",", " "))...)
	tags = slices.DeleteFunc(tags, func(tag string) bool { return tag == "" })
	c.Metadata = c.Metadata.With(tags, "tags")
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

// metadata returns the metadata in m. It is a copy, so that the file's bytes can be freed.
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
