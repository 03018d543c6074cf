package report

import (
	"cmp"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
)

// defaultName is what messages call a notebook that was given no name.
const defaultName = "notebook"

// RenderOptions say how [Render] draws a notebook. The zero value shows the code,
// removes the notebook's scripts, and reads no file.
type RenderOptions struct {
	// Name is the notebook's file name. Warnings and errors begin with it, and it
	// gives the title to a notebook that has none.
	Name string
	// ImageDir is the folder that the paths of the notebook's images start from.
	// The images are embedded in the page. Without it each leaves a warning.
	ImageDir string
	// HideCode leaves out the code of the cells.
	HideCode bool
	// Trust keeps the scripts of HTML outputs, and embeds images that lie outside
	// the repository or module of ImageDir.
	Trust bool
}

// A Page is a notebook drawn as one HTML file that loads nothing.
type Page struct {
	HTML     []byte
	Title    string  // plain text
	Warnings []error // damage in the notebook, and what the page could not show
}

// Render draws a notebook with the outputs that are stored in it. data is the
// content of an .ipynb file, of nbformat 3 or 4. Nothing is run.
func Render(data []byte, opts RenderOptions) (*Page, error) {
	name := cmp.Or(opts.Name, defaultName)
	nb, warnings, err := notebook.Read(name, data)
	if err != nil {
		return nil, err
	}
	drawn, err := page.Render(nb, page.Options{
		Name: notebook.Stem(opts.Name), Dir: opts.ImageDir, HideCode: opts.HideCode, Trust: opts.Trust,
	})
	if err != nil {
		return nil, message.Errorf("%s: %w", name, err)
	}
	for _, warning := range drawn.Diagnostics {
		warnings = append(warnings, message.Errorf("%s: %v", name, warning))
	}
	return &Page{HTML: drawn.HTML, Title: drawn.Title, Warnings: warnings}, nil
}
