// Package notebook reads and writes Jupyter notebooks.
package notebook

import (
	"encoding/json"
	"path/filepath"
	"strings"
)

// A Notebook is a document in the shape of nbformat 4.
type Notebook struct {
	Metadata Metadata
	Cells    []Cell
}

// A CellType tells prose from code.
type CellType string

// The types of cell.
const (
	Markdown CellType = "markdown"
	Code     CellType = "code"
	Raw      CellType = "raw"
)

// A Cell is one block of prose or code.
type Cell struct {
	Type           CellType
	ID             string
	Source         string
	Metadata       Metadata
	Attachments    map[string]Bundle // by file name
	ExecutionCount int               // 0 if the cell has not run
	Outputs        []Output
}

// A Bundle holds one thing in several forms, by MIME type. Text is as is,
// binary pictures are in base64, and JSON types hold JSON text.
type Bundle map[string]string

// An OutputType tells which fields of an [Output] are in use.
type OutputType string

// The types of output.
const (
	Stream  OutputType = "stream"
	Display OutputType = "display_data"
	Result  OutputType = "execute_result"
	Error   OutputType = "error"
)

// An Output is one thing that a cell printed, showed or failed with.
type Output struct {
	Type OutputType

	Name string // Stream: "stdout" or "stderr"
	Text string // Stream

	Data     Bundle   // Display, Result
	Metadata Metadata // Display, Result

	ErrorName  string   // Error
	ErrorValue string   // Error
	Traceback  []string // Error
}

// New returns a notebook of the given cells for the kernel gamebook.
func New(cells ...Cell) *Notebook {
	return &Notebook{Cells: cells, Metadata: Metadata{
		"kernelspec":    json.RawMessage(`{"display_name":"Go (gamebook)","language":"go","name":"gamebook"}`),
		"language_info": json.RawMessage(`{"name":"go"}`),
	}}
}

// MarkdownCell returns a cell of prose.
func MarkdownCell(source string) Cell { return Cell{Type: Markdown, Source: source} }

// CodeCell returns a cell of code with its outputs.
func CodeCell(source string, outputs ...Output) Cell {
	return Cell{Type: Code, Source: source, Outputs: outputs}
}

// StreamOutput returns printed text; name is "stdout" or "stderr".
func StreamOutput(name, text string) Output { return Output{Type: Stream, Name: name, Text: text} }

// DisplayOutput returns a display in one form, such as "image/svg+xml".
func DisplayOutput(mime, data string) Output { return Output{Type: Display, Data: Bundle{mime: data}} }

// IsJSON reports whether a [Bundle] holds JSON text under the MIME type.
func IsJSON(mime string) bool {
	return mime == "application/json" || strings.HasPrefix(mime, "application/") && strings.HasSuffix(mime, "+json")
}

// IsName reports whether path ends in .ipynb, in any case.
func IsName(path string) bool { return strings.EqualFold(filepath.Ext(path), ".ipynb") }

// Stem returns the file name in path, without .ipynb.
func Stem(path string) string {
	_, name := filepath.Split(path)
	if IsName(name) && len(name) > len(".ipynb") {
		return name[:len(name)-len(".ipynb")]
	}
	return name
}
