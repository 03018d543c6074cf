package classroom

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document/ipynb"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Save puts the files of a handout into dir, and clears away what an earlier
// handout left there. It does all of that or nothing, and refuses to touch the
// file at problemPath. It returns notes for the user on what became of old files.
func Save(dir string, files []outdir.File, problemPath string) ([]message.Message, error) {
	r := &replacement{Change: outdir.Change{Write: files}, dir: dir}
	r.clearVariants()
	for _, base := range []string{sheetsName, keyName} {
		r.clearNotebook(base)
		r.clearPDF(base)
	}
	if r.touches(problemPath) {
		return nil, message.Errorf("the problem file %s is itself part of the handout in %s, which this run would replace; "+
			"choose another folder with -o, or copy the file out first", problemPath, strings.TrimSuffix(dir, string(filepath.Separator)))
	}
	if err := outdir.Apply(dir, r.Change); err != nil {
		return nil, err
	}
	return r.notes, nil
}

// A replacement is the plan for putting a new handout in the place of an old one.
type replacement struct {
	outdir.Change
	dir   string
	notes []message.Message
}

func (r *replacement) path(name string) string { return filepath.Join(r.dir, name) }

func (r *replacement) note(format message.Format, args ...any) {
	r.notes = append(r.notes, message.New(format, args...))
}

func (r *replacement) exists(name string) bool {
	info, err := os.Lstat(r.path(name))
	return err == nil && !info.IsDir()
}

func (r *replacement) writes(name string) bool {
	return slices.ContainsFunc(r.Write, func(f outdir.File) bool { return f.Name == name })
}

// clearVariants removes the variants that a larger run wrote.
func (r *replacement) clearVariants() {
	entries, _ := os.ReadDir(r.path(variantsDir)) // if it cannot be read, writing to it will say why
	for _, e := range entries {
		name := path.Join(variantsDir, e.Name())
		if !anyVariantName.MatchString(e.Name()) || !e.Type().IsRegular() || r.writes(name) {
			continue
		}
		if data, err := os.ReadFile(r.path(name)); err == nil && isVariantFile(name, data) {
			r.Remove = append(r.Remove, name)
		} else {
			r.note("warning: %s is not a variant of this handout; gamebook did not write it, so it stays", r.path(name))
		}
	}
}

// clearPDF removes the PDF of an old page, unless a new one takes its place.
func (r *replacement) clearPDF(base string) {
	if name := base + ".pdf"; r.exists(base+".html") && r.exists(name) && !r.writes(name) {
		r.Remove = append(r.Remove, name)
		r.note("removed %s, which was of the earlier handout", r.path(name))
	}
}

// clearNotebook removes an old notebook. One that holds the user's work gets
// another name instead.
func (r *replacement) clearNotebook(base string) {
	name := base + ".ipynb"
	if !r.exists(name) {
		return
	}
	old, _, err := notebook.ReadFile(r.path(name))
	ours := err == nil && ipynb.IsOurs(old)
	switch {
	case ours && ipynb.IsUnedited(old):
		r.Remove = append(r.Remove, name)
	case ours || r.writes(name):
		kept := r.unusedNotebookName(base)
		r.Rename = append(r.Rename, outdir.Rename{From: name, To: kept})
		r.note("%s had changes of yours, and is now %s", r.path(name), r.path(kept))
	}
}

func (r *replacement) unusedNotebookName(base string) string {
	for i := 1; ; i++ {
		name := fmt.Sprintf("%s-old-%d.ipynb", base, i)
		if _, err := os.Lstat(r.path(name)); err != nil {
			return name
		}
	}
}

// touches reports whether the change would remove or overwrite this file.
func (r *replacement) touches(file string) bool {
	target, err := os.Stat(file)
	if err != nil {
		return false
	}
	isTarget := func(name string) bool {
		info, err := os.Stat(r.path(name))
		return err == nil && os.SameFile(info, target)
	}
	return slices.ContainsFunc(r.Remove, isTarget) || slices.ContainsFunc(r.Write, func(f outdir.File) bool { return isTarget(f.Name) })
}
