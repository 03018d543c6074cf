// Package cellsource takes a cell's source apart, checks it, and rewrites it so
// that gonb does what the author meant. It only works on text.
package cellsource

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A Cell is the code of one cell of a notebook.
type Cell struct {
	Number int // what failures call it
	// Counted says that Number is the execution count, which Jupyter shows in
	// brackets. Otherwise it is the cell's place in the notebook, from 1.
	Counted bool
	Source  string
}

// Name returns the cell's number as its reader sees it: 3, or [3].
func (c Cell) Name() string {
	if c.Counted {
		return "[" + strconv.Itoa(c.Number) + "]"
	}
	return strconv.Itoa(c.Number)
}

// Line returns line n, counted from 1, without the space around it, or "".
func (c Cell) Line(n int) string { return strings.TrimSpace(c.RawLine(n)) }

// RawLine is like Line, but keeps the space.
func (c Cell) RawLine(n int) string {
	if lines := strings.Split(c.Source, "\n"); 1 <= n && n <= len(lines) {
		return lines[n-1]
	}
	return ""
}

// Offset returns where a column of a line is in the source. Both count from 1.
func (c Cell) Offset(line, column int) int {
	before := strings.SplitAfter(c.Source, "\n")[:line-1]
	return len(strings.Join(before, "")) + column - 1
}

// A CellError tells which cell failed, where and why.
type CellError struct {
	Cell    Cell
	Line    int             // counted from 1 in the cell; 0 if no line is to blame
	Column  int             // counted from 1, in bytes; 0 if it is not known
	Cause   message.Message // may be several lines; the compiler's words are English
	Kind    Kind
	Printed string // the end of the text that the cell wrote before it failed
}

func (e *CellError) Error() string { return e.In(message.Message.String) }

// In gives the place and the cause in the words of a language, with the line quoted
// under the first line of the cause.
func (e *CellError) In(words func(message.Message) string) string {
	if e.Line == 0 {
		return words(message.New("cell %s: %v", e.Cell.Name(), e.Cause))
	}
	first, rest, _ := strings.Cut(words(e.Cause), "\n")
	return strings.TrimSpace(words(message.New("cell %s, line %d: %s", e.Cell.Name(), e.Line, first)) + "\n" + e.quote() + rest)
}

// quote returns the line to blame, and under it a caret at the column.
func (e *CellError) quote() string {
	margin, line := "    "+strconv.Itoa(e.Line)+" | ", e.Cell.RawLine(e.Line)
	quoted := margin + strings.ReplaceAll(strings.TrimSpace(line), "\t", " ") + "\n"
	if e.Column < 1 || e.Column > len(line)+1 {
		return quoted
	}
	indent := len(margin)
	for _, r := range strings.TrimLeftFunc(line[:e.Column-1], unicode.IsSpace) {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			indent += 2
		case !unicode.Is(unicode.Mn, r): // an accent takes no room
			indent++
		}
	}
	return quoted + strings.Repeat(" ", indent) + "^\n"
}

// A Kind tells how grave a failure is.
type Kind int

// The kinds of failure.
const (
	Failed     Kind = iota // the cell did not compile, or ended in an error
	Stopped                // it was interrupted, ran too long, or waited for a person
	KernelLost             // gonb has ended, or could not start
)

// Fail returns a *[CellError] at a line of the cell, or of the whole cell if line is 0.
func (c Cell) Fail(kind Kind, line int, cause message.Message) error {
	return &CellError{Cell: c, Line: line, Cause: cause, Kind: kind}
}
