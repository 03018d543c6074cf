package classroom

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/notebook"
)

const variantsDir = "variants"

func variantName(number int) string {
	return filepath.Join(variantsDir, fmt.Sprintf("%02d.yaml", number))
}

// A variant's file starts with a comment, by which a later run knows it from
// the teacher's own files.
const markFormat = "# Variant %d of a gamebook handout.\n"

var (
	mark         = regexp.MustCompile(`^\x{feff}?# Variant (\d+) of a gamebook handout\.\r?\n`)
	numberedFile = regexp.MustCompile(`^\d{2,3}\.yaml$`)
)

func (h *handout) variantFiles() (files []outdir.File) {
	for i, v := range h.variants {
		text := fmt.Sprintf(markFormat, i+1) + mark.ReplaceAllString(v.File().YAML(), "")
		files = append(files, outdir.File{Name: variantName(i + 1), Data: []byte(text)})
	}
	return files
}

// A replacement is the change that puts a new handout in the place of an old one.
type replacement struct {
	outdir.Change
	dir   string
	notes []string // for the user, once it is done
}

// replace writes the files, and clears away what an earlier run left.
func (h *handout) replace(files []outdir.File) error {
	r := &replacement{Change: outdir.Change{Write: files}, dir: h.Out}
	r.clearVariants()
	for _, name := range []string{"students", "teacher"} {
		r.clearNotebook(name)
		if r.exists(name+".html") && r.exists(name+".pdf") && !r.writes(name+".pdf") {
			r.Remove = append(r.Remove, name+".pdf")
			r.note("removed %s, which was of the earlier handout", name+".pdf")
		}
	}
	if err := r.spare(h.File); err != nil {
		return err
	}
	if err := outdir.Apply(h.Out, r.Change); err != nil {
		return err
	}
	for _, note := range r.notes {
		h.Progress.Printf("%s", note)
	}
	return nil
}

func (r *replacement) path(name string) string { return filepath.Join(r.dir, name) }

func (r *replacement) note(format string, names ...string) {
	paths := make([]any, len(names))
	for i, name := range names {
		paths[i] = r.path(name)
	}
	r.notes = append(r.notes, fmt.Sprintf(format, paths...))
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
		name := filepath.Join(variantsDir, e.Name())
		if !numberedFile.MatchString(e.Name()) || !e.Type().IsRegular() || r.writes(name) {
			continue
		}
		text, _ := os.ReadFile(r.path(name))
		number := -1
		if m := mark.FindSubmatch(text); m != nil {
			number, _ = strconv.Atoi(string(m[1]))
		}
		if variantName(number) == name {
			r.Remove = append(r.Remove, name)
		} else {
			r.note("warning: %s is not a variant of this handout; gamebook did not write it, so it stays", name)
		}
	}
}

// clearNotebook makes way for the new notebook, or removes the old one. One
// that holds the user's work gets another name instead.
func (r *replacement) clearNotebook(base string) {
	name := base + ".ipynb"
	if !r.exists(name) {
		return
	}
	sum := ""
	if old, _, err := notebook.ReadFile(r.path(name)); err == nil {
		if sum = old.Metadata.Text(sumPath...); sum == checksum(old) {
			r.Remove = append(r.Remove, name)
			return
		}
	}
	if sum == "" && !r.writes(name) {
		return // not ours, and not in the way
	}
	for i := 1; ; i++ {
		kept := fmt.Sprintf("%s-old-%d.ipynb", base, i)
		if _, err := os.Lstat(r.path(kept)); err != nil {
			r.Rename = append(r.Rename, [2]string{name, kept})
			r.note("%s had changes of yours, and is now %s", name, kept)
			return
		}
	}
}

// spare fails if the change would touch the problem file.
func (r *replacement) spare(input string) error {
	source, _ := os.Stat(input) // nil is the same as no file
	names := slices.Clone(r.Remove)
	for _, f := range r.Write {
		names = append(names, f.Name)
	}
	for _, name := range names {
		if info, err := os.Stat(r.path(name)); err == nil && os.SameFile(info, source) {
			return fmt.Errorf("the problem file %s is itself part of the handout in %s, which this run would replace; "+
				"choose another folder with -o, or copy the file out first", input, strings.TrimSuffix(r.dir, string(filepath.Separator)))
		}
	}
	return nil
}
