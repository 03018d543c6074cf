package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gamebook/gamebook/internal/files/atomicfile"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/render/page"
)

const indexFile = indexName + ".html"

// publish writes the notebook's page, and then the other files asked for.
func (j *job) publish(ctx context.Context, res *result) error {
	j.task.Status("drawing the page")
	drawn, err := j.render(j.nb, j.notices)
	if err != nil {
		return err
	}
	j.images.Store(j.src.path, drawn.Files)
	for _, warning := range drawn.Warnings {
		j.warn(j.src, "%s", warning)
	}
	save := func(ext string, data []byte, err error) error {
		if err != nil {
			return err
		}
		path, err := j.write(j.src.name+ext, data, j.all)
		if err == nil {
			res.written = append(res.written, path)
		}
		return err
	}
	if err := save(".html", drawn.HTML, ctx.Err()); err != nil {
		return err
	}
	res.entry = &page.Entry{File: j.src.page(), Title: drawn.Title, Summary: drawn.Summary, Lang: drawn.Lang, Picture: drawn.Picture}

	var notebookErr, pdfErr error
	if j.Notebook {
		data, err := j.executedCopy()
		notebookErr = save(".ipynb", data, err)
	}
	if j.PDF {
		j.task.Status("printing the PDF")
		data, err := browser.PDF(ctx, drawn.HTML)
		if _, missing := errors.AsType[*browser.NotFoundError](err); missing && notebookErr == nil {
			err = sharedError{err}
		}
		pdfErr = save(".pdf", data, err)
	}
	return errors.Join(notebookErr, pdfErr)
}

// executedCopy returns the notebook as --ipynb writes it. It fails if that
// would replace a notebook that is not such a copy.
func (j *job) executedCopy() ([]byte, error) {
	target := filepath.Join(j.Out, j.src.name+".ipynb")
	if old, _, err := notebook.ReadFile(target); err == nil && !isMarked(old) {
		return nil, errWouldOverwrite(target)
	}
	marked := *j.nb
	marked.Metadata = marked.Metadata.With(true, copyMark...)
	return marked.Marshal()
}

func errWouldOverwrite(path string) error {
	return fmt.Errorf("will not overwrite the source notebook %s; choose another folder with -o", path)
}

// write puts a file in the output folder, whole or not at all, unless it would
// take the place of one of the sources.
func (r *reporter) write(name string, data []byte, sources []source) (path string, err error) {
	path = filepath.Join(r.Out, name)
	if old, err := os.Stat(path); err == nil {
		for _, src := range sources {
			if info, err := os.Stat(src.path); err == nil && os.SameFile(old, info) {
				return "", errWouldOverwrite(path)
			}
		}
	}
	if err := os.MkdirAll(r.Out, 0o777); err != nil {
		return "", err
	}
	if err := atomicfile.Write(path, data); err != nil {
		return "", err
	}
	return path, nil
}

// checkFolder fails if a file stands where the folder dir is or would be.
func checkFolder(dir string) error {
	for path := dir; ; path = filepath.Dir(path) {
		info, err := os.Stat(path)
		if err == nil && !info.IsDir() {
			return fmt.Errorf("cannot write to %s: %s is not a folder", dir, path)
		}
		if err == nil || path == filepath.Dir(path) {
			return nil
		}
	}
}

func hasIndex(sources []source) bool { return len(sources) > 1 }

// writeIndex writes the gallery and returns its path, or "" if there is no call
// for one: for one notebook, or for none that has a page.
func (r *reporter) writeIndex(sources []source, results []*result) (string, error) {
	entries := r.entries(results)
	anyPage := false
	for _, entry := range entries {
		anyPage = anyPage || entry.File != ""
	}
	if !hasIndex(sources) || !anyPage {
		return "", nil
	}
	html, err := page.Index(entries)
	if err != nil {
		return "", err
	}
	return r.write(indexFile, html, sources)
}

// entries returns the gallery's cards. That of a failed notebook links to its
// page only if an earlier run left one. It does not quote the error, which is
// for the author and not for those who read the site.
func (r *reporter) entries(results []*result) []page.Entry {
	var entries []page.Entry
	for _, res := range results {
		switch {
		case res.entry != nil:
			entries = append(entries, *res.entry)
		case hasOurPage(filepath.Join(r.Out, res.page())):
			entries = append(entries, page.Entry{File: res.page(), Title: res.name, Failure: "The last build failed, so this page is out of date."})
		default:
			entries = append(entries, page.Entry{Title: res.name, Failure: "The build failed, so there is no page."})
		}
	}
	return entries
}
