package report

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/report/internal/filescan"
	"github.com/gamebook/gamebook/report/internal/readset"
)

// toolFolders belong to version control, editors and other tools. They hold
// neither notebooks nor data.
var toolFolders = map[string]bool{
	".gamebook": true, ".git": true, ".hg": true, ".svn": true, ".jj": true,
	".ipynb_checkpoints": true, ".virtual_documents": true, ".jupyter": true, ".quarto": true,
	".idea": true, ".vscode": true, ".cache": true, ".venv": true,
	"__pycache__": true, "node_modules": true,
}

// scratchFiles are the patterns of what editors, file managers and we ourselves
// leave beside a file, some of it only while saving.
var scratchFiles = []string{
	"*~", ".*.sw?", "#*#", ".#*", ".~*", "~$*", ".goutputstream-*",
	".*.ipynb*", "*.ipynb.tmp*", "*.ipynb.bak", "*.ipynb___jb_*",
	".DS_Store", "Thumbs.db", ".jupyter_ystore.db*", ".gamebook-*.tmp",
}

// A dataFilter tells a notebook's data from what gamebook and other tools write.
type dataFilter struct {
	logs   []fs.FileInfo // where this program's output goes, which may be a file
	caches []string
}

func newDataFilter(log io.Writer) *dataFilter {
	f := &dataFilter{}
	logFile, _ := log.(*os.File) // if this is nil, Stat fails
	for _, file := range []*os.File{os.Stdout, os.Stderr, logFile} {
		if info, err := file.Stat(); err == nil {
			f.logs = append(f.logs, info)
		}
	}
	cacheDir, _ := workspace.CacheDir() // without one there is nothing to leave out
	for _, dir := range []string{cacheDir, os.Getenv("GOCACHE"), os.Getenv("GOMODCACHE"), os.TempDir()} {
		if filepath.IsAbs(dir) {
			f.caches = append(f.caches, paths.Resolve(dir))
		}
	}
	return f
}

// isData reports whether the preview takes a file for a notebook's data. The output
// folder is not left out as a whole, since data may lie there too. Instead our
// pages are recognised by their content, whichever run wrote them.
func (f *dataFilter) isData(path string, info fs.FileInfo) bool {
	name := info.Name()
	if info.IsDir() {
		return !toolFolders[name] && !slices.Contains(f.caches, path) && !isKernelTemp(path)
	}
	isScratch := func(pattern string) bool {
		matches, _ := filepath.Match(pattern, name)
		return matches
	}
	isLog := func(log fs.FileInfo) bool { return os.SameFile(log, info) }
	switch {
	case notebook.IsName(name), slices.ContainsFunc(scratchFiles, isScratch), slices.ContainsFunc(f.logs, isLog):
		return false
	case filepath.Ext(name) == ".html", filepath.Ext(name) == ".pdf":
		return !hasOurPage(path)
	}
	return true
}

// isKernelTemp reports whether dir is one of our temporary folders. A notebook
// that lies in the system's temporary folder would else take them for data.
func isKernelTemp(dir string) bool {
	return strings.HasPrefix(filepath.Base(dir), "gamebook-") && filepath.Dir(dir) == paths.Resolve(os.TempDir())
}

// watchData gives the preview the files and folders that a run read, apart from the
// data in the notebook's folder, which it watches anyway. A run that failed may not
// have come to all its files, so it only adds to those of the runs before it.
func (j *job) watchData(ws *workspace.Workspace, succeeded bool) {
	if !j.previewing {
		return
	}
	watched := ws.Assets()
	if earlier, ok := j.externalData.Load(j.path); ok && !succeeded {
		watched = append(watched, earlier.([]string)...)
	}
	own, _ := filescan.Stat(j.dir, j.data.isData) // too large a folder is not watched
	for _, f := range j.read.Files {
		path := filepath.Clean(f.In(j.dir))
		if !f.Written && own.Stamps[path] == "" && path != j.dir && (!paths.IsFolder(path) || f.Aspect == readset.Content) {
			watched = append(watched, path)
		}
	}
	slices.Sort(watched)
	j.externalData.Store(j.path, slices.Compact(watched))
}
