// Package kernel runs notebooks on gonb. It also installs gonb, with our
// library ready to import, as a kernel for Jupyter.
package kernel

import (
	"time"

	"github.com/gamebook/gamebook/internal/kernel/access"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/text/message"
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
	// OnText is called with each piece of text that a cell prints, on either
	// stream, as it comes. A piece may end within a line.
	OnText func(text string)
	// OnProgress is called now and then while a cell's search goes on.
	OnProgress func(message.Message)
	// OnAllowedError is called for each failure that AllowErrors lets pass.
	OnAllowedError func(*CellError)
	// OnAccess is called before a cell first reads or writes a file, or reads the
	// environment, and after it may have read what cannot be seen. It is called
	// once at a time, and the cell waits for it.
	OnAccess func(access.Access)
}

// A CellError tells which cell failed, where and why.
type CellError = cellsource.CellError
