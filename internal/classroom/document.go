package classroom

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/page"
)

// A document is the pupils' sheets or the key, before it becomes a notebook.
type document struct {
	name     string // of its files, without the extension
	title    string
	css      string
	sections []section
}

// A section becomes one Markdown cell. There are no cells of code, so nothing
// is lost when a saved notebook is run.
type section struct {
	blocks []compose.Block
	tags   []string
}

func (d *document) add(b compose.Block, tags ...string) {
	d.sections = append(d.sections, section{[]compose.Block{b}, tags})
}

// notebook lays the document out, with each picture as draw writes it.
func (d *document) notebook(lang string, draw func(compose.Block) string) *notebook.Notebook {
	nb := notebook.New()
	for _, s := range d.sections {
		var parts []string
		for _, b := range s.blocks {
			if b.SVG == "" {
				parts = append(parts, strings.TrimSpace(b.Markdown))
			} else {
				parts = append(parts, fmt.Sprintf(`<div class="picture %s">%s</div>`, b.Role, draw(b)))
			}
		}
		nb.Cells = append(nb.Cells, notebook.MarkdownCell(strings.Join(parts, "\n\n")).WithTags(s.tags...))
	}
	nb.Metadata = nb.Metadata.With(lang, "gamebook", "lang").With(d.title, "title")
	return nb
}

// html draws the document. dir is where the images of a problem's text are.
func (d *document) html(lang, dir string) (*page.Page, error) {
	inline := func(b compose.Block) string { return strings.ReplaceAll(b.SVG, "\n", "") }
	return page.Render(d.notebook(lang, inline), page.Options{Name: d.title, Dir: dir, Lang: lang, Bare: true, CSS: d.css})
}

// sumPath is where a saved notebook's metadata holds the checksum of its cells,
// by which a later run knows whether it has been edited.
var sumPath = []string{"gamebook", "handout"}

// ipynb returns the document as a notebook file.
func (d *document) ipynb(lang string) ([]byte, error) {
	nb := d.notebook(lang, compose.Block.Portable)
	nb.Metadata = nb.Metadata.With(checksum(nb), sumPath...)
	return nb.Marshal()
}

func checksum(nb *notebook.Notebook) string {
	sum := sha256.New()
	for _, c := range nb.Cells {
		fmt.Fprintf(sum, "%s %q %d\n%s", c.Type, c.Tags(), len(c.Source), c.Source)
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
