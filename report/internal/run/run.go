// Package run runs a notebook with its parameters, for report.Run and for a site.
package run

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/kernel"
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

	findSource sync.Once
	sourceErr  error
	setups     sync.Map // a folder → func() error, which prepares its workspace once
}

// A Job is a notebook that is ready to run.
type Job struct {
	Workspace *workspace.Workspace

	runner *Runner
	name   string
	nb     *notebook.Notebook
}

// NewJob writes the parameters into nb, and opens the workspace of the folder in
// which it is to run. name is what a [CellError] calls the notebook.
func (r *Runner) NewJob(ctx context.Context, name string, nb *notebook.Notebook, dir string) (*Job, error) {
	if err := CheckKernel(nb); err != nil {
		return nil, err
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
	ws, err := workspace.Open(r.Source, dir)
	if err != nil {
		return nil, err
	}
	return &Job{Workspace: ws, runner: r, name: name, nb: nb}, nil
}

// Stats sum up a run.
type Stats struct {
	Cells    int           // that were to run
	Failures int           // that AllowErrors let pass
	Time     time.Duration // without the preparing of the workspace
}

// Run replaces the notebook's outputs with fresh ones. A failing cell gives a
// [*CellError], which under AllowErrors is passed to warn instead.
func (j *Job) Run(ctx context.Context, task *progress.Task, warn func(error)) (Stats, error) {
	var stats Stats
	task.Status("preparing the kernel")
	prepare, _ := j.runner.setups.LoadOrStore(j.Workspace.Dir(), sync.OnceValue(func() error {
		return j.Workspace.Prepare(ctx, func(step message.Message) { j.runner.Display.Printf("%v", step) })
	}))
	if err := prepare.(func() error)(); err != nil {
		return stats, SetupError{err}
	}

	started := time.Now()
	err := kernel.Run(ctx, j.Workspace, j.nb, kernel.Options{
		Dir:         j.Workspace.Dir(),
		Timeout:     j.runner.Timeout,
		AllowErrors: j.runner.AllowErrors,
		OnCell: func(done, total int) {
			stats.Cells = total
			task.Status("running cell %d of %d", done+1, total)
		},
		OnAllowedError: func(failure *kernel.CellError) {
			stats.Failures++
			warn(newCellError(j.name, failure))
		},
	})
	stats.Time = time.Since(started)
	if failure, ok := errors.AsType[*kernel.CellError](err); ok {
		err = newCellError(j.name, failure)
	}
	return stats, err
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
