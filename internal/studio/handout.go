package studio

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/classroom/marking"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/message"
)

// handoutPage offers the files of a handout, and takes the class's table.
type handoutPage struct {
	Name, Path        string
	First, Last       int // variant
	HasOrder, IsDrawn bool
	HandedOut, Table  []product
	Marked            []product
	Earlier           []earlier
	TableIsFilled     bool   // in the folder itself
	Shown             string // the page beside the list
}

// earlier is a subfolder to which a handout, or only its marks, had to move.
type earlier struct {
	workdir.Entry
	IsHandout bool
	Marked    []product
}

func (v *visit) handoutPage() (handoutPage, error) {
	dir, folder, err := v.handout()
	if err != nil {
		return handoutPage{}, err
	}
	p := handoutPage{Name: v.name, Path: dir, HandedOut: v.present(v.name, handedOut...), Table: v.present(v.name, classTable), Marked: v.present(v.name, marked...)}
	dealt, err := classroom.ReadDealt(folder)
	for _, d := range dealt {
		p.First, p.Last = min(cmp.Or(p.First, d.Number), d.Number), max(p.Last, d.Number)
	}
	moved, _ := fs.Glob(folder, "earlier-*") // the pattern is well formed
	for _, name := range moved {
		name = path.Join(v.name, name)
		if info, err := fs.Stat(v.dir, name); err == nil && info.IsDir() {
			p.Earlier = append(p.Earlier, earlier{workdir.Entry{Name: name, Changed: info.ModTime()}, v.dir.IsHandout(name), v.present(name, marked...)})
		}
	}
	p.TableIsFilled = classroom.HasFilledTable(dir)
	o, ok := v.orderOf(v.name)
	p.HasOrder, p.IsDrawn = ok, ok && !o.Own
	for _, product := range slices.Concat(p.Marked, p.HandedOut) {
		if product.Prints() {
			p.Shown = cmp.Or(p.Shown, product.Page)
		}
	}
	return p, err
}

// handout returns the path and the files of the handout that is named.
func (v *visit) handout() (dir string, folder fs.FS, err error) {
	if !v.dir.IsHandout(v.name) {
		return "", nil, message.Errorf("there is no handout %q; it may have been renamed or moved", v.name)
	}
	if dir, err = v.dir.Path(v.name); err != nil {
		return "", nil, err
	}
	folder, err = fs.Sub(v.dir, v.name)
	return dir, folder, err
}

// pdfFile has a browser print the page that is named.
func (j *job) pdfFile() error {
	if p, _ := productOf(j.name); !p.prints || path.Ext(j.name) != ".html" {
		return message.Errorf("%s is not a page of a handout", j.name)
	}
	html, err := fs.ReadFile(j.dir, j.name)
	if err != nil {
		return err
	}
	name := j.downloadName(strings.TrimSuffix(j.name, ".html") + ".pdf")
	j.status("Writing %s", name)
	pdf, err := browser.PDF(j.Context(), html)
	if err == nil {
		j.send(update{File: &download{name, pdf}})
	}
	return err
}

// mark marks the table that was sent, or else the one in the handout's own folder.
func (j *job) mark() error {
	dir, folder, err := j.handout()
	if err != nil {
		return err
	}
	name, table := j.URL.Query().Get("table"), j.body
	if name == "" {
		name = classTable.stem + ".xlsx"
		if table, err = fs.ReadFile(folder, name); err != nil {
			return err
		}
	}
	j.status("Marking %s", name)
	result, err := marking.Mark(j.Context(), j.name, folder, name, table, marking.Options{})
	if err == nil {
		err = result.Save(j.Context(), dir)
	}
	next, told := "", j.notes(err, slices.Concat(result.Doubts, result.Warnings)...)
	if err == nil { // the page of the marks has all the rest
		next, told = address("handout", j.name), notes{Results: j.texts(result.Summary[:1]), Warnings: j.texts(result.Warnings)}
	}
	if err == nil && len(result.Doubts) > 0 {
		told.Error = j.lang.Sprintf(`Some marks are left open, as "?". Mend what is named below, and drop the table here again.`)
		told.Results = nil
	}
	j.conclude(next, told)
	return nil
}
