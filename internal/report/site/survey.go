package site

import (
	"io/fs"
	"maps"
	"path/filepath"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/report/snapshot"
)

// A survey is the state of all the files that a report is made from.
type survey struct {
	sources  []source
	problems []error
	stamps   map[string]stamps // by the notebook's path
	files    map[string]string // the stamp of each data file, by its path
}

// stamps change with what one page is made from.
type stamps struct {
	notebook string
	pages    string // the names of all the pages of the report
	code     string // the Go packages that it may import
	data     string
}

// survey looks at the files without reading them.
func (r *reporter) survey() survey {
	s := survey{stamps: map[string]stamps{}, files: map[string]string{}}
	s.sources, s.problems = r.find()
	var pages strings.Builder // a page may link to any other
	for _, src := range s.sources {
		pages.WriteString(src.page())
	}
	byDir := map[string]stamps{}
	for _, src := range s.sources {
		found, ok := byDir[src.dir]
		if !ok {
			found.code = r.codeStamps(src.dir)
			// In too large a folder only the notebooks and the code are watched.
			found.data, _ = snapshot.Stamps(src.dir, r.own.isData, s.files)
			byDir[src.dir] = found
		}
		found.notebook = snapshot.Stamp(src.path)
		found.pages = pages.String()
		found.data += r.imageStamps(src, s.files) + r.outsideStamps(src, s.files)
		s.stamps[src.path] = found
	}
	return s
}

// imageStamps covers the images that a page takes from outside its notebook's folder.
func (r *reporter) imageStamps(src source, files map[string]string) string {
	stored, _ := r.images.Load(src.path)
	paths, _ := stored.([]string)
	var all strings.Builder
	for _, path := range paths {
		share := strings.HasPrefix(filepath.ToSlash(path), "//") // a page never reads from the network
		if !share && !strings.HasPrefix(path, src.dir+string(filepath.Separator)) {
			files[path] = snapshot.Stamp(path)
			all.WriteString(files[path])
		}
	}
	return all.String()
}

// outsideStamps covers the data that a run takes from outside its notebook's folder.
func (r *reporter) outsideStamps(src source, files map[string]string) string {
	stored, _ := r.outside.Load(src.path)
	paths, _ := stored.([]string)
	var all strings.Builder
	for _, path := range paths {
		found, _ := snapshot.Stamps(path, r.own.isData, files)
		all.WriteString(found)
	}
	return all.String()
}

func (r *reporter) codeStamps(dir string) string {
	if r.NoExecute {
		return ""
	}
	ws, err := workspace.Open(r.Source, dir)
	if err != nil {
		return err.Error()
	}
	var all strings.Builder
	for _, root := range ws.SourceDirs() {
		found, _ := snapshot.Stamps(root, isGoCode, nil)
		all.WriteString(found)
	}
	return all.String()
}

func isGoCode(_ string, info fs.FileInfo) bool {
	name := info.Name()
	switch {
	case strings.HasPrefix(name, "."), strings.HasSuffix(name, "_test.go"):
		return false
	case info.IsDir():
		return name != "testdata" && !toolFolders[name]
	}
	return filepath.Ext(name) == ".go" || name == "go.mod" || name == "go.sum" || name == "go.work"
}

func (s survey) equal(other survey) bool { return maps.Equal(s.stamps, other.stamps) }

// editedIn reports whether a later survey differs in more than data files.
func (s survey) editedIn(later survey) bool {
	return !maps.EqualFunc(s.stamps, later.stamps, func(a, b stamps) bool {
		return a.notebook == b.notebook && a.code == b.code
	})
}
