// Package run runs a notebook with its parameters, for report.Run and for a site.
package run

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/kernel/access"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/notebook/params"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/progress"
)

// A Runner holds what the runs of several notebooks share. They may go on at once.
type Runner struct {
	Params      params.Values
	Timeout     time.Duration // the limit on each cell; 0 for none
	AllowErrors bool          // go on past failing cells
	Source      fs.FS         // gamebook's own source; nil to have it found
	Display     *progress.Display
	ShowOutput  bool // show what cells print on Display
	MarkOutput  bool // begin each such line with its notebook's name

	findSource sync.Once
	sourceErr  error
	setups     sync.Map // a folder → func() error, which prepares its workspace once
}

// Open writes the parameters into nb, and opens the workspace of the folder in
// which it is to run.
func (r *Runner) Open(ctx context.Context, nb *notebook.Notebook, dir string) (*workspace.Workspace, error) {
	if err := CheckKernel(nb); err != nil {
		return nil, err
	}
	if _, err := os.Stat(cmp.Or(dir, ".")); err != nil {
		return nil, message.Errorf("the folder to run it in: %w", err)
	}
	if len(r.Params) > 0 {
		set, err := params.Find(nb)
		if err != nil {
			return nil, err
		}
		if err := set.Apply(r.Params); err != nil {
			return nil, err
		}
	}
	r.findSource.Do(func() {
		if r.Source == nil {
			r.Source, r.sourceErr = workspace.FindSource(ctx)
		}
	})
	if r.sourceErr != nil {
		return nil, SetupError{r.sourceErr}
	}
	return workspace.Open(r.Source, dir)
}

// Run replaces the outputs of nb with fresh ones, and says how much it ran. A failing
// cell gives a [*CellError] with the name, which under AllowErrors is passed to warn instead.
// onAccess may be nil; see [kernel.Options].
func (r *Runner) Run(
	ctx context.Context, ws *workspace.Workspace, name string, nb *notebook.Notebook, task *progress.Task,
	warn func(error), onAccess func(access.Access),
) (message.Message, error) {
	task.Status("preparing the kernel")
	prepare, _ := r.setups.LoadOrStore(ws.Dir(), sync.OnceValue(func() error {
		return ws.Prepare(ctx, func(step message.Message) { r.Display.Printf("%v", step) })
	}))
	if err := prepare.(func() error)(); err != nil {
		return message.Message{}, SetupError{err}
	}

	printed := &echo{show: r.Display.Print}
	if r.MarkOutput {
		printed.mark = name + " | "
	}
	started, cells := time.Now(), 0
	opts := kernel.Options{
		Dir:         ws.Dir(),
		Timeout:     r.Timeout,
		AllowErrors: r.AllowErrors,
		OnAccess:    onAccess,
		OnProgress:  task.Detail,
		OnCell: func(done, total int) {
			printed.endLine()
			cells = total
			task.Status("running cell %d of %d", done+1, total)
		},
		OnAllowedError: func(failure *kernel.CellError) {
			printed.endLine()
			warn(newCellError(name, failure, r.Display.Lang()))
		},
	}
	if r.ShowOutput {
		opts.OnText = printed.add
	}
	err := kernel.Run(ctx, ws, nb, opts)
	printed.endLine()
	if failure, ok := errors.AsType[*kernel.CellError](err); ok {
		err = newCellError(name, failure, r.Display.Lang())
	}
	return message.New("ran %d {#1 cell|cells} in %.1fs", cells, time.Since(started).Seconds()), err
}

// CheckKernel says why nb cannot be run, unless its kernel is ours or gonb.
func CheckKernel(nb *notebook.Notebook) error {
	name := nb.KernelName()
	switch strings.ToLower(name) {
	case kernel.Name, "gonb":
		return nil
	case "":
		return message.Errorf("it names no kernel")
	}
	return message.Errorf("its kernel is %s, not %s or gonb", name, kernel.Name)
}
