package report

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/gamebook/gamebook/internal/files/atomicfile"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report/internal/run"
)

// pageOf returns the page of the notebook that a link leads to, or "" if that
// is not in the site.
func (j *job) pageOf(link string) string {
	target := newInput(filepath.Join(j.dir, filepath.FromSlash(link))).realPath()
	for _, in := range j.all {
		if in.realPath() == target {
			return in.page()
		}
	}
	return ""
}

// writeFiles writes the notebook's page, and then the other files asked for.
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

// saveNotebook writes the executed copy, unless that would replace a file that is
// not such a copy. A damaged notebook may be a source that can yet be mended.
func (j *job) saveNotebook() error {
	target := filepath.Join(j.Out, j.name+".ipynb")
	if old, err := os.Stat(target); err == nil && old.Mode().IsRegular() && old.Size() > 0 && !hasCopyMark(target) {
		return errWouldOverwrite(target)
	}
	marked := *j.nb
	marked.Metadata = marked.Metadata.With(true, copyMark...)
	data, err := marked.Marshal()
	if err != nil {
		return err
	}
	return j.save(".ipynb", data)
}

func (j *job) save(ext string, data []byte) error {
	path, err := j.write(j.name+ext, data, j.all)
	if err == nil {
		j.written = append(j.written, path)
	}
	return err
}

func errWouldOverwrite(path string) error {
	return message.Errorf("will not overwrite the source notebook %s; choose another folder with -o", path)
}

// write puts a file in the output folder, whole or not at all, unless it would
// take the place of one of the inputs.
func (b *builder) write(name string, data []byte, inputs []input) (path string, err error) {
	path = filepath.Join(b.Out, name)
	if old, err := os.Stat(path); err == nil {
		for _, in := range inputs {
			if info, err := os.Stat(in.path); err == nil && os.SameFile(old, info) {
				return "", errWouldOverwrite(path)
			}
		}
	}
	if err := os.MkdirAll(b.Out, 0o777); err != nil {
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
			return message.Errorf("cannot write to %s: %s is not a folder", dir, path)
		}
		if err == nil || path == filepath.Dir(path) {
			return nil
		}
	}
}

func hasIndex(inputs []input) bool { return len(inputs) > 1 }

// writeIndex writes the gallery and returns its path. It writes nothing, and
// returns "", for a single notebook or if no notebook has a page.
func (b *builder) writeIndex(inputs []input, outcomes []*outcome) (string, error) {
	entries := b.entries(outcomes)
	if !hasIndex(inputs) || !slices.ContainsFunc(entries, func(e page.Entry) bool { return e.File != "" }) {
		return "", nil
	}
	html, err := page.Index(entries)
	if err != nil {
		return "", err
	}
	return b.write(indexFile, html, inputs)
}

// entries returns the gallery's cards. The card of a failed notebook links to its
// page only if an earlier run left one. It does not quote the error, which is
// for the author and not for those who read the site.
func (b *builder) entries(outcomes []*outcome) []page.Entry {
	var entries []page.Entry
	for _, out := range outcomes {
		switch {
		case out.entry != nil:
			entries = append(entries, *out.entry)
		case hasOurPage(filepath.Join(b.Out, out.page())):
			entries = append(entries, page.Entry{File: out.page(), Title: out.name, Error: message.New("The last build failed, so this page is out of date.")})
		default:
			entries = append(entries, page.Entry{Title: out.name, Error: message.New("The build failed, so there is no page.")})
		}
	}
	return entries
}
