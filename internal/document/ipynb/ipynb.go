// Package ipynb writes a document as a notebook, for a teacher to edit. It has
// no cells of code, so nothing is lost when it is run.
package ipynb

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// Write returns a notebook with a Markdown cell for each block of doc. The cell
// of a section holds all of its blocks.
func Write(doc document.Doc, title string, lang locale.Lang) ([]byte, error) {
	nb := notebook.New()
	for _, b := range doc {
		section, _ := b.(document.Section) // any other block has no tags
		nb.Cells = append(nb.Cells, notebook.MarkdownCell(source(b)).WithTags(section.Tags()...))
	}
	nb.Metadata = nb.Metadata.With(string(lang), "gamebook", "lang").With(title, "title").With(checksum(nb), checksumPath...)
	return nb.Marshal()
}

func source(cell document.Block) string {
	var parts []string
	for _, b := range (document.Doc{cell}).Flatten() {
		if figure, ok := b.(document.Figure); ok {
			parts = append(parts, figure.Wrap(figure.ImageHTML()))
		} else {
			parts = append(parts, strings.TrimRight(document.Doc{b}.Markdown(), "\n"))
		}
	}
	return strings.Join(parts, "\n\n")
}

// IsOurs reports whether a notebook came from [Write], edited since or not.
func IsOurs(nb *notebook.Notebook) bool { return nb.Metadata.Text(checksumPath...) != "" }

// IsUnedited reports whether a notebook has the very cells that [Write] gave it.
func IsUnedited(nb *notebook.Notebook) bool { return nb.Metadata.Text(checksumPath...) == checksum(nb) }

// checksumPath is where a notebook's metadata holds the checksum of its cells.
// Teachers keep notebooks of earlier releases, so neither of the two may change.
var checksumPath = []string{"gamebook", "handout"}

func checksum(nb *notebook.Notebook) string {
	sum := sha256.New()
	for _, c := range nb.Cells {
		fmt.Fprintf(sum, "%s %q %d\n%s", c.Type, c.Tags(), len(c.Source), c.Source)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
