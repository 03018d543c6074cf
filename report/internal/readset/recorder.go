package readset

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/access"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report/internal/filescan"
)

// Limits on the work of checking a set.
const (
	maxFiles = 100_000
	maxRead  = 32 << 20 // bytes in all; files past them are known by their stamps
)

// A Recorder makes the [Set] of one run.
type Recorder struct {
	dir       string
	set       Set
	known     map[use]bool
	stamps    map[string]string // of the files that were only read, as they were then
	bytesLeft int64
	gap       error // the first reason why the set is not complete
}

type use struct {
	kind access.Kind
	path string
}

// NewRecorder returns the recorder for a notebook in dir.
func NewRecorder(dir string) *Recorder {
	env := map[string]string{"TZ": hashEnv("TZ")} // package time reads it unseen
	return &Recorder{dir: dir, set: Set{Env: env}, known: map[use]bool{}, stamps: map[string]string{}, bytesLeft: maxRead}
}

// Add notes an access that is about to happen.
func (r *Recorder) Add(a access.Access) {
	switch a.Kind {
	case access.Getenv:
		// A cell's environment follows from ours and from the notebook's code.
		r.set.Env[a.Name] = hashEnv(a.Name)
	case access.Times:
		r.set.Times = true
	case access.Unseen:
		r.miss("cell %d uses %s, and the cache cannot see what that reads", a.Cell, a.Name)
	case access.Shell:
		r.miss("cell %d uses a shell command or another program, and the cache cannot see what that reads", a.Cell)
	case access.Untraced:
		r.miss("the program of cell %d could not tell what it read", a.Cell)
	default:
		r.addFile(a)
	}
}

func (r *Recorder) miss(format message.Format, args ...any) {
	if r.gap == nil {
		r.gap = message.Errorf(format, args...)
	}
}

// noInput are the names that give a cell nothing to read.
var noInput = []string{"", "/dev/null", "/dev/stdout", "/dev/stderr"}

func (r *Recorder) addFile(a access.Access) {
	path := a.Name
	switch {
	case r.known[use{a.Kind, path}], r.known[use{access.Create, path}], slices.Contains(noInput, path):
		return
	case len(r.set.Files) >= maxFiles:
		r.miss("it uses more than %d files", maxFiles)
		return
	}
	r.known[use{a.Kind, path}] = true
	f := File{Path: relative(path, r.dir)}
	if a.Kind != access.Stat && isSpecial(path) {
		r.miss("cell %d opens %s, which is not an ordinary file", a.Cell, filepath.Clean(f.Path))
		return
	}
	switch a.Kind {
	case access.Read:
		r.stamps[path] = fileStamp(path)
		f.Aspect = r.contentOrStamp(path)
	case access.Edit:
		delete(r.stamps, path)
		f.Aspect = r.contentOrStamp(path)
	case access.Create:
		delete(r.stamps, path)
		f.Aspect, f.Written = Content, true
		// Without the folder there is no file either, but for another reason.
		r.addFile(access.Access{Kind: access.MakeDir, Name: path[:max(0, strings.LastIndex(path, "/"))], Cell: a.Cell})
	case access.MakeDir:
		f.Written = true
	case access.Enter:
		f.Aspect = Location
	}
	if !f.Written {
		f.Value, f.ModTime = look(path, f.Aspect)
	}
	r.set.Files = append(r.set.Files, f)
}

// isSpecial reports whether path may give something else each time it is read.
func isSpecial(path string) bool {
	if clean := filepath.Clean(path); strings.HasPrefix(clean, "/proc/") || strings.HasPrefix(clean, "/sys/") {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && !info.Mode().IsRegular()
}

// fileStamp leaves out folders, whose stamps change whenever an editor saves in them.
func fileStamp(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return ""
	}
	return filescan.Stamp(path)
}

// contentOrStamp returns the aspect by which a file's content is to be known.
func (r *Recorder) contentOrStamp(path string) Aspect {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		if info.Size() > r.bytesLeft {
			return Stamp
		}
		r.bytesLeft -= info.Size()
	}
	return Content
}

// Finish returns the set of the run that has just ended. With an error, which says
// why, the set is not enough to tell whether another run would give the same.
//
// A file that the run wrote counts as the run left it, so the notebook runs again
// once that file is changed or gone.
func (r *Recorder) Finish() (Set, error) {
	for i := range r.set.Files {
		f := &r.set.Files[i]
		path := f.In(r.dir)
		if f.Written {
			if f.Aspect == Content {
				f.Aspect = r.contentOrStamp(path)
			}
			f.Value, f.ModTime = look(path, f.Aspect)
			continue
		}
		// The stamp gives away a file that was changed, read, and changed back.
		stamp, onlyRead := r.stamps[path]
		if r.gap == nil && (onlyRead && stamp != fileStamp(path) || !f.isCurrent(r.dir, r.set.Times)) {
			r.miss("%s changed while it ran", filepath.Clean(f.Path))
		}
	}
	return r.set, r.gap
}
