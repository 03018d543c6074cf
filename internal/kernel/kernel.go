// Package kernel runs notebooks on gonb, and installs it, ready for our
// notebooks, as a kernel of Jupyter.
package kernel

import (
	"fmt"
	"strings"
	"time"
)

// Name is the name under which Jupyter knows our kernel.
const Name = "gamebook"

// Options say how to run a notebook. The zero value runs it in the current
// folder, without a time limit, up to its first failing cell.
type Options struct {
	Dir         string        // where the cells run
	Timeout     time.Duration // the limit on each cell's running; building does not count
	AllowErrors bool          // go on past failing cells

	// OnCell is called before each cell runs, with the number of cells that
	// have run and of those that are to run in all.
	OnCell func(done, total int)
	// OnAllowedError is called for each failure that AllowErrors lets pass.
	OnAllowedError func(*CellError)
}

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
