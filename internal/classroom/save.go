package classroom

import (
	"os"
	"slices"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/text/message"
)

// commandName is what a folder's record calls the writer of a handout.
const commandName = "handout"

// Save puts the files of a handout into dir, all of them or none. An earlier
// handout with other variants moves to a subfolder. Save refuses to move or
// replace a file at one of problemPaths. It returns notes on what became of old files.
func Save(dir string, files []outdir.File, problemPaths ...string) ([]message.Message, error) {
	r := &replacement{files: files}
	result, err := r.target(dir).Update(func(folder *outdir.Folder) (outdir.Change, error) {
		r.folder = folder
		change := r.plan()
		for _, problemPath := range problemPaths {
			if folder.Touches(change, problemPath) {
				return change, message.Errorf("the problem file %s lies where this run would put a handout; "+
					"choose another folder, as in -o retake", problemPath)
			}
		}
		return change, nil
	})
	if err != nil {
		return nil, err
	}
	if result.Archive != "" {
		result.Notes = append(result.Notes, message.New("the earlier handout, with its key, is now in %s", result.Archive))
	}
	return append(result.Notes, r.notes...), nil
}

// WouldDisplace reports whether [Save] would move an earlier handout out of the way.
func WouldDisplace(dir string, files []outdir.File) bool {
	r := &replacement{files: files}
	r.folder = r.target(dir).Read()
	return len(r.plan().Archive) > 0
}

// A replacement works out how new files take the place of what a folder holds.
type replacement struct {
	files  []outdir.File
	folder *outdir.Folder
	notes  []message.Message
}

func (r *replacement) target(dir string) outdir.Target {
	return outdir.Target{Dir: dir, Command: commandName, Recognise: r.recognise}
}

func (r *replacement) plan() outdir.Change {
	change := outdir.Change{Write: r.files}
	var ours, foreign []string
	for _, name := range r.candidates() {
		if state := r.folder.State(name); state.IsOurs() {
			ours = append(ours, name)
		} else if state == outdir.Foreign && !r.writes(name) {
			foreign = append(foreign, name)
		}
	}
	if !r.keepsVariants(ours) {
		change.Archive = ours
		if len(ours) > 0 {
			change.Archive = sortedSet(ours, r.classFiles())
		}
		for _, name := range foreign {
			r.note("warning: %s is not part of this handout; gamebook did not write it, so it stays", name)
		}
		return change
	}
	change.Write = r.sparingClassTable()
	if !r.rewrites(sheetsName+".html") || !r.rewrites(keyName+".html") {
		change.Remove = slices.DeleteFunc(ours, r.writes)
		for _, name := range change.Remove {
			if r.folder.State(name) != outdir.Edited {
				r.note("removed %s, which no longer matched the pages", name)
			}
		}
	}
	return change
}

func (r *replacement) note(format message.Format, name string) {
	r.notes = append(r.notes, message.New(format, r.folder.Path(name)))
}

// candidates returns the names that may belong to an earlier handout.
func (r *replacement) candidates() []string {
	names := slices.Concat(r.folder.Recorded(), r.variantsOnDisk(), []string{AnswersCSV, "answers.xlsx"})
	for _, ext := range []string{".html", ".pdf", ".ipynb"} {
		names = append(names, sheetsName+ext, keyName+ext)
	}
	return sortedSet(names)
}

func sortedSet(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}

func (r *replacement) variantsOnDisk() []string { return variantNames(os.DirFS(r.folder.Dir)) }

// keepsVariants reports whether there is an earlier handout, and the new one has
// each of its variants under the same number, with no further problem in it. Then
// the new key marks both.
func (r *replacement) keepsVariants(ours []string) bool {
	earlier := slices.DeleteFunc(slices.Concat(ours, r.folder.Recorded()), func(name string) bool { return !isVariantName(name) })
	if len(earlier) == 0 || slices.ContainsFunc(earlier, func(name string) bool { return !r.rewrites(name) }) {
		return false
	}
	letters := map[string]bool{}
	for _, name := range earlier {
		letters[markInName(name).letter] = true
	}
	return !slices.ContainsFunc(r.files, func(f outdir.File) bool { return isVariantName(f.Name) && !letters[markInName(f.Name).letter] })
}

// file returns the new file of this name, or the zero File.
func (r *replacement) file(name string) outdir.File {
	if i := slices.IndexFunc(r.files, func(f outdir.File) bool { return f.Name == name }); i >= 0 {
		return r.files[i]
	}
	return outdir.File{}
}

func (r *replacement) writes(name string) bool { return r.file(name).Name != "" }

// rewrites reports whether the earlier run wrote the same as this one under a name.
func (r *replacement) rewrites(name string) bool {
	return r.writes(name) && r.folder.Wrote(r.file(name))
}
