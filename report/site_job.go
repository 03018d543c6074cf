package report

import (
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/progress"
	"github.com/gamebook/gamebook/report/internal/readset"
	"github.com/gamebook/gamebook/report/internal/run"
)

// An outcome is what became of one notebook.
type outcome struct {
	input
	err         error         // why some of its files were not made
	entry       *page.Entry   // nil unless the page was made
	files       []outdir.File // to be published, the page first
	warnings    []error
	failurePage []byte // when previewing, what to show in place of the page
	from        stamps // when previewing, what it was built from

	read         readset.Set // what its run read and wrote
	changedInRun []string    // those of the files that had changed by the end of the run
}

// A job is the building of one notebook.
type job struct {
	*builder         // the options, and the log
	outcome          // the notebook's path, folder and label, and the results so far
	all      []input // every notebook of the site, built in this round or not
	runner   *run.Runner
	task     *progress.Task
	nb       *notebook.Notebook // empty until it has been read
	notice   message.Message    // for the top of the page
}

// buildAll builds the notebooks todo, which are among all, and returns their
// outcomes in that order. It calls done for each as it ends, one call at a time,
// except for those that the end of ctx cut short.
func (b *builder) buildAll(ctx context.Context, todo, all []input, done func(*outcome)) []*outcome {
	runner := &run.Runner{
		Params: b.Params.values(), Timeout: b.CellTimeout, AllowErrors: b.AllowErrors, Source: b.Source,
		Display: b.display, ShowOutput: b.ShowOutput, MarkOutput: len(all) > 1,
	}
	outcomes := make([]*outcome, len(todo))
	var mu sync.Mutex
	logged := map[string]bool{}
	var group errgroup.Group
	group.SetLimit(b.Jobs)
	for i, in := range todo {
		group.Go(func() error {
			j := &job{builder: b, outcome: outcome{input: in}, all: all, runner: runner, nb: notebook.New()}
			out := j.build(ctx)
			outcomes[i] = &out
			mu.Lock()
			defer mu.Unlock()
			if out.err == nil || ctx.Err() == nil {
				b.logFailure(&out, logged)
				done(&out)
			}
			return nil
		})
	}
	_ = group.Wait() // failures are in the outcomes
	return outcomes
}

// logFailure prints an outcome's error, if it has one. A fault of the machine is
// spelled out only once; logged holds the texts of those that have been.
func (b *builder) logFailure(out *outcome, logged map[string]bool) {
	if fault, ok := errors.AsType[run.SetupError](out.err); ok {
		if logged[fault.Error()] {
			b.logErrors(message.Errorf("%s: as above", out.label))
			return
		}
		logged[fault.Error()] = true
	}
	if out.err != nil {
		b.logErrors(out.err)
	}
}

// build takes the notebook from its file to its page.
func (j *job) build(ctx context.Context) outcome {
	if ctx.Err() != nil {
		return outcome{input: j.input, err: ctx.Err()}
	}
	j.task = j.display.Start(j.label)
	defer j.task.End()
	j.err = j.readRunAndDraw(ctx)
	if j.previewing && j.entry != nil { // a preview does not wait for the other notebooks
		if _, err := j.publish(j.all, []*outcome{&j.outcome}); err != nil {
			j.entry, j.err = nil, run.WithName(j.label, err)
		}
		j.files = nil
	}
	if j.entry == nil && j.previewing && ctx.Err() == nil {
		j.failurePage = j.renderFailure()
	}
	return j.outcome
}

func (j *job) warn(warning error) {
	j.display.Printf("warning: %v", warning)
	j.warnings = append(j.warnings, exported(warning))
}

// readRunAndDraw returns an error that names the notebook.
func (j *job) readRunAndDraw(ctx context.Context) error {
	nb, warnings, err := notebook.ReadFile(j.path)
	if err != nil {
		return err
	}
	j.nb = nb
	for _, warning := range warnings {
		j.warn(warning)
	}
	summary, err := j.fillOutputs(ctx)
	if err == nil {
		err = j.makeFiles(ctx)
	}
	if j.entry != nil {
		j.display.Printf("%s: %v", j.label, summary)
	}
	return run.WithName(j.label, err)
}

// fillOutputs gives the notebook the outputs that its page is to show, and says
// where they came from.
func (j *job) fillOutputs(ctx context.Context) (message.Message, error) {
	code := codeCells(j.nb)
	hasRun := func(cell *notebook.Cell) bool { return cell.ExecutionCount > 0 || len(cell.Outputs) > 0 }
	switch {
	case len(code) == 0:
		return message.New("rendered; it has no code to run"), nil
	case j.NoExecute && slices.ContainsFunc(code, hasRun):
		return message.New("rendered from stored outputs"), nil
	case j.NoExecute:
		return message.New("rendered, but it has no stored outputs"), nil
	}
	if reason := run.CheckKernel(j.nb); reason != nil {
		j.notice = message.New("This page shows the notebook's stored outputs. It was not run, as %v.", reason)
		return message.New("not run, as %v; rendered from stored outputs", reason), nil
	}
	return j.execute(ctx)
}

func codeCells(nb *notebook.Notebook) []*notebook.Cell {
	var code []*notebook.Cell
	for i := range nb.Cells {
		if nb.Cells[i].Type == notebook.Code {
			code = append(code, &nb.Cells[i])
		}
	}
	return code
}
