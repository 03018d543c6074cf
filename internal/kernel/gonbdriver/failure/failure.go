// Package failure reads what gonb, the compiler and a cell's program have
// written, and tells from it whether the cell failed, on which line and why.
package failure

import (
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
)

// A CellError tells which cell failed, where and why.
type CellError struct {
	Cell    int    // counted from 1 among all cells, prose too
	Line    int    // counted from 1 in the cell; 0 if no line is to blame
	Text    string // that line
	Message string // the compiler's or the panic's words; may be several lines
}

// Error gives the place and the message, with the line quoted under its first.
func (e *CellError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("cell %d: %s", e.Cell, e.Message)
	}
	first, rest, _ := strings.Cut(e.Message, "\n")
	return strings.TrimSpace(fmt.Sprintf("cell %d, line %d: %s\n    %d | %s\n%s", e.Cell, e.Line, first, e.Line, e.Text, rest))
}

// A Failure is a cell's error, and how grave it is.
type Failure struct {
	CellError
	Kind Kind
}

// A Kind tells how grave a failure is.
type Kind int

// The kinds of failure.
const (
	Failed     Kind = iota // the cell did not compile, or ended in an error
	Stopped                // it ran too long, or waited for a person
	KernelLost             // no more cells can run
)

// New returns a *[Failure] at a line of cell, or of the whole cell if line is 0.
func New(kind Kind, cell cellsource.Cell, line int, message string) error {
	return &Failure{CellError{cell.Number, line, cell.Line(line), message}, kind}
}
