package report

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/render/page"
)

func (j *job) render(nb *notebook.Notebook, notices []page.Notice) (*page.Page, error) {
	opts := page.Options{
		Name: notebook.Stem(j.path), Dir: j.dir, Root: j.renderedFolder(), Out: j.Out, Link: j.pageOf,
		HideCode: j.HideCode, Trust: j.Trust, Notices: notices,
	}
	if hasIndex(j.all) {
		opts.IndexURL = indexFile
	}
	return page.Render(nb, opts)
}

// renderedFolder returns the outermost of the folders being rendered that holds
// the notebook, or else the notebook's own.
func (j *job) renderedFolder() string {
	outermost := j.dir
	for _, path := range j.Paths {
		folder := resolve(path)
		if within, err := filepath.Rel(folder, outermost); err == nil && filepath.IsLocal(within) {
			outermost = folder
		}
	}
	return outermost
}

// printedFile returns the file for a PDF to link to where its page links to name:
// the PDF of another page, if there is or will be one.
func (j *job) printedFile(name string) string {
	stem, isPage := strings.CutSuffix(name, ".html")
	if !isPage {
		return name
	}
	_, err := os.Stat(filepath.Join(j.Out, stem+".pdf"))
	if err == nil || slices.ContainsFunc(j.all, func(in input) bool { return in.page() == name }) {
		return stem + ".pdf"
	}
	return name
}

func (j *job) savePDF(ctx context.Context, html []byte) error {
	j.task.Status("printing the PDF")
	data, err := browser.LinkedPDF(ctx, html, j.printedFile)
	if err != nil {
		return err
	}
	return j.save(".pdf", data)
}
