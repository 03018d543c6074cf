// Package page draws a notebook as one HTML file that loads nothing.
//
// [Render] goes through the cells (cell.go) and their outputs (output.go). Each
// piece of stored HTML, SVG or Markdown goes through the sanitiser and a few
// passes over its tree (markup.go). Then shell.go puts the page together.
package page

import (
	"cmp"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Limits on what a page holds.
const (
	maxText  = 1 << 20   // bytes of text from one cell; beyond that both ends are kept
	maxImage = 32 << 20  // bytes of a local image
	maxSize  = 512 << 20 // bytes of the page
)

// Options say how to draw a notebook. With the zero value, no file is touched.
type Options struct {
	Name     string   // the title, if the notebook has none
	Dir      string   // the notebook's folder, where its local images are
	Images   Images   // if set, local images are read with it and not from Dir
	Out      string   // the page's folder; with Dir, it lets links to files be checked
	HideCode bool     // leave out the source of code cells
	Trust    bool     // keep stored HTML as it is, scripts and all
	Notices  []Notice // banners above the first cell
	IndexURL string   // the target of a link back to the gallery; with "", no link

	// Link, if set, gives the page for a link to another notebook, such as
	// "more/nim.ipynb", or "" to leave the link as it is. Neither is URL-escaped.
	Link func(notebookPath string) string
}

// A Notice is a banner.
type Notice struct {
	// Message is told in the page's language. Lines after the first, such as a
	// compiler's words, are preformatted and may hold ANSI colours.
	Message message.Message
	Failure bool // it is drawn as an error
}

// A Page is a notebook, drawn.
type Page struct {
	HTML        []byte
	Title       string // plain text
	Summary     string // the first paragraph, as plain text
	Lang        locale.Lang
	Picture     Picture           // the thumbnail; zero without one
	Diagnostics []message.Message // warnings; those of a notebook begin "cell N: ", counting from 1
	Files       []string          // the images that were looked for in Dir, found or not

}

// Render draws nb, which it does not change, in time linear in its size. Each
// cell becomes a <section class="cell">, with a class tag-NAME for each of its
// tags. What cannot be shown leaves a note in the page and a warning; the only
// error is a page larger than 512 MB.
func Render(nb *notebook.Notebook, opt Options) (*Page, error) {
	lang := locale.English
	if strings.HasPrefix(strings.ToLower(nb.Metadata.Text("gamebook", "lang")), "ru") {
		lang = locale.Russian
	}
	r, err := renderBody(opt, lang, func(r *renderer) { r.cells(nb) })
	if err != nil {
		return nil, err
	}
	p := &Page{Summary: r.summary, Lang: lang, Picture: r.standaloneThumbnail(), Files: r.files}
	p.Title = cmp.Or(strings.TrimSpace(nb.Metadata.Text("title")), r.title, opt.Name, lang.Sprintf("Notebook"))
	p.HTML = r.notebookPage(p.Title)
	p.Diagnostics = r.diagnostics()
	return p, nil
}

// renderBody calls draw with a new renderer. If a formula refers to the label of
// a later one, it does so once more, with the labels known.
func renderBody(opt Options, lang locale.Lang, draw func(*renderer)) (*renderer, error) {
	r := newRenderer(opt, lang)
	draw(r)
	if defs, needed := r.defs.SecondPass(); needed && !r.tooLarge() {
		r = newRenderer(opt, lang)
		r.defs = defs
		draw(r)
	}
	if r.tooLarge() {
		return nil, message.Errorf("%v", inCell(r.cellNumber, message.New("the page is larger than the limit of %d MB", maxSize>>20)))
	}
	return r, nil
}

// A renderer holds what is known of a page while its body is drawn.
type renderer struct {
	opt          Options
	lang         locale.Lang // of the page's own words
	codeLanguage string

	cell       notebook.Cell // being drawn
	cellNumber int           // counting from 1; 0 if there are no cells

	body     strings.Builder
	embedded int             // bytes of images and formulas, counted before they reach body
	styles   strings.Builder // the style sheets of stored markup
	scopes   int             // how many pieces of markup have style sheets
	defs     tex.Definitions
	hasCode  bool
	hasMath  bool

	outline
	anchors   anchors
	thumbnail thumbnail
	images    map[string]loadedImage // the local ones, by path
	files     []string

	warnings     []warning
	warningIndex map[string]int // by English text
}

func newRenderer(opt Options, lang locale.Lang) *renderer {
	if opt.Images == nil && opt.Dir != "" {
		opt.Images = folder{dir: opt.Dir, unconfined: opt.Trust}.read
	}
	return &renderer{
		opt: opt, lang: lang,
		anchors:      anchors{taken: map[string]int{}, bySlug: map[string]string{}},
		images:       map[string]loadedImage{},
		warningIndex: map[string]int{},
	}
}

func (r *renderer) tooLarge() bool { return r.body.Len() > maxSize || r.embedded > maxSize }
