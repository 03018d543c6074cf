package report

import (
	"context"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/render/page"
)

func (j *job) render(nb *notebook.Notebook, notices []page.Notice) (*page.Page, error) {
	opts := page.Options{
		Name: notebook.Stem(j.path), Dir: j.dir, Out: j.Out, Link: j.pageOf,
		HideCode: j.HideCode, Trust: j.Trust, Notices: notices,
	}
	if hasIndex(j.all) {
		opts.IndexURL = indexFile
	}
	return page.Render(nb, opts)
}

func (j *job) savePDF(ctx context.Context, html []byte) error {
	j.task.Status("printing the PDF")
	data, err := browser.PDF(ctx, html)
	if err != nil {
		return err
	}
	return j.save(".pdf", data)
}
