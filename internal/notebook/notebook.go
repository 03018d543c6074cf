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

// Metadata holds a JSON object's members unparsed, so that those we do not
// know are written back as they came.
type Metadata map[string]json.RawMessage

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

// IsName reports whether path is named as a notebook is.
func IsName(path string) bool { return strings.EqualFold(filepath.Ext(path), ".ipynb") }
