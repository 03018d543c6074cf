package report

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report/internal/run"
)

// pageOf returns the page of the notebook that a link leads to, or "" if that
// is not in the site.
func (j *job) pageOf(link string) string {
	target := newInput(filepath.Join(j.dir, filepath.FromSlash(link)))
	for _, in := range j.all {
		if in.realPath() == target.realPath() {
			return in.page()
		}
	}
	if !exists(target.path) {
		return ""
	}
	return j.earlier.pageOf(target)
}

// writeFiles makes the notebook's page, and then the other files asked for.
func (j *job) writeFiles(ctx context.Context) error {
	j.task.Status("drawing the page")
	drawn, err := j.render(j.nb, j.notices)
	if err != nil {
		return err
	}
	j.externalImages.Store(j.path, drawn.Files)
	for _, warning := range drawn.Diagnostics {
		j.warn(message.Errorf("%s: %v", j.label, warning))
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err := j.save(".html", drawn.HTML); err != nil {
		return err
	}
	j.entry = &page.Entry{File: j.page(), Title: drawn.Title, Summary: drawn.Summary, Lang: drawn.Lang, Picture: drawn.Picture}

	var notebookErr, pdfErr error
	if j.WriteNotebook {
		notebookErr = j.saveNotebook()
	}
	if j.WritePDF {
		pdfErr = j.savePDF(ctx, drawn.HTML)
	}
	// A SetupError may be logged as "as above", which must not hide another error.
	if _, missing := errors.AsType[*browser.NotFoundError](pdfErr); missing && notebookErr == nil {
		return run.SetupError{Err: pdfErr}
	}
	return errors.Join(notebookErr, pdfErr)
}

func (j *job) saveNotebook() error {
	marked := *j.nb
	marked.Metadata = marked.Metadata.With(true, copyMark...)
	data, err := marked.Marshal()
	if err != nil {
		return err
	}
	return j.save(".ipynb", data)
}

// save adds a file to those that will be published.
func (j *job) save(ext string, data []byte) error {
	file := outdir.File{Name: j.name + ext, Data: data}
	if ext == ".html" {
		file.Source = j.sourceOf(j.input)
	}
	err := checkNotInput(j.target().Path(file.Name), j.all)
	if err == nil {
		j.files = append(j.files, file)
	}
	return err
}
