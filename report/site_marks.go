package report

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
)

// hasOurPage reports whether the .html file of the same name as path is a page
// that gamebook drew.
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
	head, _ := io.ReadAll(io.LimitReader(f, 1024)) // a file that cannot be read is not ours
	return bytes.Contains(head, []byte(`<meta name="generator" content="gamebook`))
}

// copyMark is the metadata that tells a notebook written by --ipynb from a source.
var copyMark = []string{"gamebook", "report_copy"}

// hasCopyMark reports whether path is a notebook that --ipynb wrote.
func hasCopyMark(path string) bool {
	nb, _, err := notebook.ReadFile(path)
	var marked bool
	return err == nil && nb.Metadata.Get(&marked, copyMark...) && marked
}
