//go:build unix

package gonbdriver

import (
	"context"

	"github.com/gamebook/gamebook/internal/kernel/assist"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
)

// Complete returns the names that may stand at an offset of a cell, and the offset
// from which they replace its text. It must not be called while a cell runs.
func (k *Kernel) Complete(ctx context.Context, cell cellsource.Cell, offset int) (matches []assist.Match, start int) {
	query, ok := k.query(ctx, cell, offset)
	if !ok {
		return nil, offset
	}
	matches, start = k.assistant.Complete(ctx, query)
	return matches, offset - (query.Offset - start)
}

// Describe is like [Kernel.Complete], but describes the name or the call at the offset.
func (k *Kernel) Describe(ctx context.Context, cell cellsource.Cell, offset int) (assist.Help, bool) {
	query, ok := k.query(ctx, cell, offset)
	if !ok {
		return assist.Help{}, false
	}
	return k.assistant.Describe(ctx, query)
}

// WarmUp begins to read the library in the background. That takes about a second, which
// is as long as JupyterLab waits for the answer to a Tab.
func (k *Kernel) WarmUp() {
	const source = "plots.Over; solver.New; explain.Say; guess.Func; fmt.Print; "
	if query, ok := k.query(k.ctx, cellsource.Cell{Source: source}, len(source)); ok {
		k.warmUp.Go(func() { k.assistant.Complete(k.ctx, query) })
	}
}

// query asks gonb for the declarations that it remembers, by having it write the
// program of a cell that adds nothing to them.
func (k *Kernel) query(ctx context.Context, cell cellsource.Cell, offset int) (assist.Query, bool) {
	source, moved, ok := cell.AsFile(offset)
	if !ok {
		return assist.Query{}, false
	}
	k.warmUp.Wait()
	k.builder.beginCell(ctx, cell.Number, onlyLook)
	if _, err := k.send(ctx, request{code: "func main() {}"}); err != nil {
		return assist.Query{}, false
	}
	job := k.builder.seenJob()
	if k.assistant == nil && job.Dir != "" {
		library := append(k.ws.Packages(), cellsource.Gonbui)
		k.assistant = assist.New(assist.Config{Go: k.builder.plain.GoCommand, Dir: job.Dir, Env: job.Env, Library: library})
	}
	return assist.Query{Earlier: job.Source, Cell: source, Offset: moved}, k.assistant != nil
}
