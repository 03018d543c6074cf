package site

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
)

// toolFolders belong to version control, editors and other tools. They hold
// neither notebooks nor data.
var toolFolders = map[string]bool{
	".git": true, ".hg": true, ".svn": true, ".jj": true,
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

// ownFiles tells a notebook's data from what gamebook and other tools write.
type ownFiles struct {
	streams []fs.FileInfo // where this command's output goes, which may be a log file
	caches  []string
}

func newOwnFiles() *ownFiles {
	own := &ownFiles{}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil {
			own.streams = append(own.streams, info)
		}
	}
	cacheDir, _ := workspace.CacheDir() // without one there is nothing to leave out
	for _, dir := range []string{cacheDir, os.Getenv("GOCACHE"), os.Getenv("GOMODCACHE"), os.TempDir()} {
		if filepath.IsAbs(dir) {
			own.caches = append(own.caches, resolve(dir))
		}
	}
	return own
}

// isData is the filter for the files that a notebook is taken to depend on.
// The output folder gets no special treatment, as data may lie there too: our
// files are known by their looks, whichever run wrote them.
func (own *ownFiles) isData(path string, info fs.FileInfo) bool {
	name := info.Name()
	if info.IsDir() {
		return !toolFolders[name] && !slices.Contains(own.caches, path) && !isKernelTemp(path)
	}
	isScratch := func(pattern string) bool { ok, _ := filepath.Match(pattern, name); return ok }
	isStream := func(stream fs.FileInfo) bool { return os.SameFile(stream, info) }
	switch {
	case notebook.IsName(name), slices.ContainsFunc(scratchFiles, isScratch), slices.ContainsFunc(own.streams, isStream):
		return false
	case filepath.Ext(name) == ".html", filepath.Ext(name) == ".pdf":
		return !hasOurPage(path)
	}
	return true
}

// isKernelTemp serves notebooks that lie in the temporary folder itself.
func isKernelTemp(dir string) bool {
	return strings.HasPrefix(filepath.Base(dir), "gamebook-") && filepath.Dir(dir) == resolve(os.TempDir())
}

// hasOurPage reports whether path, with the extension .html, is a page that
// gamebook drew.
func hasOurPage(path string) bool {
	path = strings.TrimSuffix(path, filepath.Ext(path)) + ".html"
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 1024)) // what cannot be read is not known for ours
	return bytes.Contains(head, []byte(`<meta name="generator" content="gamebook`))
}

// copyMark is the metadata that tells a notebook written by --ipynb from a source.
var copyMark = []string{"gamebook", "report_copy"}

func isMarked(nb *notebook.Notebook) bool {
	var marked bool
	return nb.Metadata.Get(&marked, copyMark...) && marked
}

// isWrittenCopy reports whether path is a notebook that --ipynb wrote, still
// beside its page.
func isWrittenCopy(path string) bool {
	if !hasOurPage(path) {
		return false
	}
	nb, _, err := notebook.ReadFile(path)
	return err == nil && isMarked(nb)
}
