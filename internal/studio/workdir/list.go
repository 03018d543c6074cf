package workdir

import (
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/classroom"
)

// maxDepth is how many folders deep work is looked for.
const maxDepth = 3

// An Entry is a problem file or a handout.
type Entry struct {
	Name    string
	Changed time.Time
}

// List returns the problem files and the handouts, the latest first. It passes over
// what lies in a handout or in the [Trash], and what cannot be read.
func (d *Dir) List() (problems, handouts []Entry) {
	_ = fs.WalkDir(d, ".", func(name string, entry fs.DirEntry, _ error) error {
		info, err := fs.Stat(d, name)
		switch {
		case name == ".":
		case err == nil && !info.IsDir() && isProblem(name):
			problems = append(problems, Entry{name, info.ModTime()})
		case !entry.IsDir():
		case d.IsHandout(name):
			handouts = append(handouts, Entry{name, info.ModTime()})
			return fs.SkipDir
		case err != nil || name == Trash || strings.Count(name, "/") >= maxDepth:
			return fs.SkipDir
		}
		return nil
	})
	latestFirst := func(a, b Entry) int { return b.Changed.Compare(a.Changed) }
	slices.SortStableFunc(problems, latestFirst)
	slices.SortStableFunc(handouts, latestFirst)
	return problems, handouts
}

// IsHandout reports whether a name is that of a handout's folder.
func (d *Dir) IsHandout(name string) bool {
	folder, err := fs.Sub(d, name)
	return err == nil && name != "." && classroom.IsHandout(folder)
}
