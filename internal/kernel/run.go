//go:build unix

package kernel

import (
	"context"
	"errors"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
)

// Run runs the code cells of nb on a kernel of their own, and replaces their
// outputs and execution counts. It calls ws.Prepare itself, without progress.
// When it returns, the kernel and its temporary files are gone.
//
// A failing cell gives a *CellError, and has an error among its outputs; the
// cells after it are left without any. A cell tagged raises-exception may fail,
// though not by running out of time, and one tagged skip-execution is left as
// it is.
func Run(ctx context.Context, ws *workspace.Workspace, nb *notebook.Notebook, opts Options) error {
	cells := resetCells(nb)
	if len(cells) == 0 {
		return nil
	}
	if err := ws.Prepare(ctx, nil); err != nil {
		return err
	}
	k, err := gonbdriver.Start(ctx, ws, gonbdriver.Options{Dir: opts.Dir})
	if err != nil {
		return err
	}
	defer k.Close()
	if opts.OnAccess != nil {
		if err := k.FollowAccesses(opts.OnAccess); err != nil {
			return err
		}
	}
	if err := k.BuildAhead(cells); err != nil {
		return opts.handleFailure(err, new(notebook.Cell))
	}
	rec := newRecorder()
	for i, cell := range cells {
		if opts.OnCell != nil {
			opts.OnCell(i, len(cells))
		}
		target := &nb.Cells[cell.Number-1]
		target.ExecutionCount = i + 1
		outputs := rec.begin(target)
		publish := func(m jupyter.Message) {
			if m.Type == "stream" && opts.OnText != nil {
				opts.OnText(m.Content.Text)
			}
			outputs.Add(m)
		}
		err := k.Execute(ctx, cell, gonbdriver.Frontend{Publish: publish, Progress: opts.OnProgress, Limit: opts.Timeout})
		outputs.Flush()
		if err := opts.handleFailure(err, target); err != nil {
			return err
		}
	}
	return nil
}

// resetCells clears what an earlier run left, and returns the cells to run.
func resetCells(nb *notebook.Notebook) []cellsource.Cell {
	var cells []cellsource.Cell
	for i := range nb.Cells {
		cell := &nb.Cells[i]
		if cell.Type != notebook.Code || cell.HasTag("skip-execution") {
			continue
		}
		cell.Outputs, cell.ExecutionCount = nil, 0
		if strings.TrimSpace(cell.Source) != "" {
			cells = append(cells, cellsource.Cell{Number: i + 1, Source: cell.Source})
		}
	}
	return cells
}

// handleFailure adds a cell's failure to its outputs. It returns the error that
// ends the run, or nil if the run goes on.
func (opts Options) handleFailure(err error, cell *notebook.Cell) error {
	f, ok := errors.AsType[*CellError](err)
	if !ok {
		return err
	}
	cell.Outputs = append(cell.Outputs, notebook.Output{
		Type: notebook.Error, ErrorName: "Error", ErrorValue: f.Cause.String(), Traceback: strings.Split(f.Error(), "\n"),
	})
	switch {
	case f.Kind == cellsource.Failed && cell.HasTag("raises-exception"):
		return nil
	case f.Kind == cellsource.KernelLost || !opts.AllowErrors:
		return f
	case opts.OnAllowedError != nil:
		opts.OnAllowedError(f)
	}
	return nil
}
