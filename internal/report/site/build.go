package site

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/notebook/params"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/progress"
)

// A batch is one round of building.
type batch struct {
	*reporter
	all []source // every notebook of the report, built in this round or not

	setups    sync.Map // folder → func() error, which prepares its workspace once
	explained sync.Map // the texts of sharedErrors that have been printed
}

// A sharedError is a fault of the machine, which many notebooks will meet.
type sharedError struct{ error }

func (e sharedError) Unwrap() error { return e.error }

// announce prints a failure, but spells out a shared one only once.
func (b *batch) announce(res *result) {
	if shared, ok := errors.AsType[sharedError](res.err); ok {
		if _, again := b.explained.LoadOrStore(shared.Error(), true); again {
			b.complain(fmt.Errorf("%s: as above", res.label))
			return
		}
	}
	if res.err != nil {
		b.complain(res.err)
	}
}

// A job is the building of one notebook.
type job struct {
	*batch
	src     source
	task    *progress.Task
	nb      *notebook.Notebook
	named   []string // the data outside its folder
	notices []page.Notice
	how     string // where the outputs came from
}

// build takes one notebook from its file to its page. Errors name the notebook.
func (b *batch) build(ctx context.Context, src source) *result {
	res := &result{source: src, err: ctx.Err()}
	if res.err != nil {
		return res
	}
	j := &job{batch: b, src: src, task: b.Progress.Start(src.label)}
	defer j.task.End()

	if res.err = j.read(); res.err == nil {
		err := j.fillOutputs(ctx)
		if err == nil {
			err = j.publish(ctx, res)
		}
		if err != nil {
			res.err = fmt.Errorf("%s: %w", src.label, err)
		}
	}
	switch {
	case res.entry != nil:
		b.Progress.Printf("%s: %s", src.label, j.how)
	case b.previewing && ctx.Err() == nil:
		res.preview = j.failurePage(res.err)
	}
	return res
}

func (j *job) read() error {
	nb, warnings, err := notebook.ReadFile(j.src.path)
	if err != nil {
		return plain(err)
	}
	for _, warning := range warnings {
		j.Progress.Printf("warning: %s", warning)
	}
	j.nb = nb
	return nil
}

// fillOutputs gives the notebook the outputs that its page is to show.
func (j *job) fillOutputs(ctx context.Context) error {
	code := codeCells(j.nb)
	switch {
	case len(code) == 0:
		j.how = "rendered; it has no code to run"
		return nil
	case j.NoExecute:
		j.how = "rendered from stored outputs"
		if !hasRun(code) {
			j.how = "rendered, but it has no stored outputs"
		}
		return nil
	case !runnable(j.nb):
		reason := notRunReason(j.nb)
		j.how = "not run, as " + reason + "; rendered from stored outputs"
		j.notices = append(j.notices, page.Notice{Text: "This page shows the notebook's stored outputs. It was not run, as " + reason + "."})
		return nil
	}
	if len(j.Params) > 0 {
		set, err := params.Find(j.nb)
		if err == nil {
			err = set.Apply(j.Params)
		}
		if err != nil {
			return err
		}
	}
	return j.execute(ctx)
}

func runnable(nb *notebook.Notebook) bool {
	name := nb.KernelName()
	return strings.EqualFold(name, kernel.Name) || strings.EqualFold(name, "gonb")
}

func notRunReason(nb *notebook.Notebook) string {
	if name := nb.KernelName(); name != "" {
		return fmt.Sprintf("its kernel is %s, not %s or gonb", name, kernel.Name)
	}
	return "it names no kernel"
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

func hasRun(code []*notebook.Cell) bool {
	for _, cell := range code {
		if cell.ExecutionCount > 0 || len(cell.Outputs) > 0 {
			return true
		}
	}
	return false
}

func (j *job) render(nb *notebook.Notebook, notices []page.Notice) (*page.Page, error) {
	opts := page.Options{
		Name: stem(j.src.path), Dir: j.src.dir, Out: j.Out, Link: j.pageOf,
		HideCode: j.HideCode, Trust: j.Trust, Notices: notices,
	}
	if hasIndex(j.all) {
		opts.IndexURL = indexFile
	}
	return page.Render(nb, opts)
}

// pageOf returns the page of the notebook that a link leads to, or "" if that
// is not in the report.
func (j *job) pageOf(link string) string {
	path := filepath.Join(j.src.dir, filepath.FromSlash(link))
	place := source{path: path, dir: resolve(filepath.Dir(path))}.place()
	for _, src := range j.all {
		if src.place() == place {
			return src.page()
		}
	}
	return ""
}

// failurePage draws err above as much of the notebook as has run.
func (j *job) failurePage(err error) []byte {
	text, detail, _ := strings.Cut(err.Error(), "\n")
	notices := []page.Notice{{Text: text, Detail: detail, Failure: true}}
	for _, nb := range []*notebook.Notebook{j.nb, notebook.New()} {
		if nb == nil {
			continue
		}
		if drawn, err := j.render(nb, notices); err == nil {
			return drawn.HTML
		}
	}
	return nil
}
