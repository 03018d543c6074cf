// Package cellsource takes a cell's source apart, checks it, and rewrites it so
// that gonb does what the author meant. It only works on text.
package cellsource

import (
	"fmt"
	"strings"
)

// A Cell is the code of one cell of a notebook.
type Cell struct {
	Number int // what failures call it; it grows from cell to cell
	Source string
}

// Line returns line n, counted from 1, without the space around it, or "".
func (c Cell) Line(n int) string {
	if lines := strings.Split(c.Source, "\n"); 1 <= n && n <= len(lines) {
		return strings.TrimSpace(lines[n-1])
	}
	return ""
}

// A CellError tells which cell failed, where and why.
type CellError struct {
	Cell    int    // counted from 1 among all cells, prose too
	Line    int    // counted from 1 in the cell; 0 if no line is to blame
	Text    string // that line
	Message string // the compiler's or the panic's words; may be several lines
	Kind    Kind
	Printed string // the end of the text that the cell wrote before it failed
}

// Error gives the place and the message, with the line quoted under its first.
func (e *CellError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("cell %d: %s", e.Cell, e.Message)
	}
	first, rest, _ := strings.Cut(e.Message, "\n")
	return strings.TrimSpace(fmt.Sprintf("cell %d, line %d: %s\n    %d | %s\n%s", e.Cell, e.Line, first, e.Line, e.Text, rest))
}

// A Kind tells how grave a failure is.
type Kind int

// The kinds of failure.
const (
	Failed     Kind = iota // the cell did not compile, or ended in an error
	Stopped                // it ran too long, or waited for a person
	KernelLost             // no more cells can run
)

// Fail returns a *[CellError] at a line of the cell, or of the whole cell if line is 0.
func (c Cell) Fail(kind Kind, line int, message string) error {
	return &CellError{Cell: c.Number, Line: line, Text: c.Line(line), Message: message, Kind: kind}
}
