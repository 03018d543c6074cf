package report

import (
	"path/filepath"
	"strings"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/notebook"
)

// hasOurPage reports whether the .html file of the same name as path is a page
// that gamebook drew.
func hasOurPage(path string) bool {
	return outdir.IsPage(strings.TrimSuffix(path, filepath.Ext(path)) + ".html")
}

// copyMark is the metadata that tells a notebook written by --ipynb from a source.
var copyMark = []string{"gamebook", "report_copy"}

// hasCopyMark reports whether path is a notebook that --ipynb wrote.
func hasCopyMark(path string) bool {
	nb, _, err := notebook.ReadFile(path)
	var marked bool
	return err == nil && nb.Metadata.Get(&marked, copyMark...) && marked
}
