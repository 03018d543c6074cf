// Package page draws a notebook as one HTML file that loads nothing.
package page

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Limits on what a page holds.
const (
	MaxText  = 1 << 20   // bytes of text from one cell; beyond that both ends are kept
	MaxImage = 32 << 20  // bytes of a local image
	MaxSize  = 512 << 20 // bytes of the page
)

// Options say how to draw a notebook. The zero value is fine.
type Options struct {
	Name     string   // the title, if the notebook has none
	Dir      string   // where local images are looked for; with "", nowhere
	Images   Images   // reads local images in place of Dir, if it is set
	Out      string   // the folder that the page will lie in, to check links to files; with "", they are not
	Lang     string   // "ru" or "en", for the page's own words; by default the metadata gamebook.lang, else "en"
	HideCode bool     // leave out the source of code cells
	Trust    bool     // keep stored HTML as it is, scripts and all
	Notices  []Notice // banners above the first cell
	IndexURL string   // the target of a link back to the gallery; with "", no link

	// Link, if set, gives the page for a link to another notebook, such as
	// "more/nim.ipynb", or "" to leave the link as it is. Neither is URL-escaped.
	Link func(notebookPath string) string

	Bare bool   // the cells alone, always on white: no contents, links or added title
	CSS  string // added after the page's own styles
}

// A Notice is a banner. Its strings are plain text.
type Notice struct {
	Message message.Message // told in the page's language; lines after the first are preformatted
	Text    string
	Detail  string // preformatted, such as a compiler's words; may hold ANSI colours
	Failure bool   // drawn as an error
}

// A Page is a notebook, drawn.
type Page struct {
	HTML        []byte
	Title       string // plain text
	Summary     string // the first paragraph, as plain text
	Lang        locale.Lang
	Picture     Picture           // of the cell tagged thumbnail, else the first; zero without one
	Warnings    []string          // each begins "cell N: ", counting from 1
	Diagnostics []message.Message // the warnings; of a notebook, each begins "cell N: ", counting from 1
	Files       []string          // the local images that it asked for, found or not
}

// A Picture is an image file in memory.
type Picture struct {
	MIME string
	Data []byte
}

// Render draws nb, which it does not change, in time linear in its size. Each
// cell becomes a <section class="cell">, with a class tag-NAME for each of its
// tags. What cannot be shown leaves a note in the page and a warning; the only
// error is a page larger than [MaxSize].
func Render(nb *notebook.Notebook, opt Options) (*Page, error) {
	lang := language(cmp.Or(opt.Lang, nb.Metadata.Text("gamebook", "lang")))
	r, err := drawCells(nb, opt, lang, tex.Definitions{})
	if err != nil {
		return nil, err
	}
	if defs, needed := r.defs.SecondPass(); needed {
		if r, err = drawCells(nb, opt, lang, defs); err != nil {
			return nil, err
		}
	}
	r.page.Title = cmp.Or(strings.TrimSpace(nb.Metadata.Text("title")), r.title, opt.Name, say(lang, untitled))
	r.page.HTML = r.document()
	r.page.Picture = r.thumbnail()
	for _, w := range r.warnings {
		r.page.Warnings = append(r.page.Warnings, w.message().String())
		r.page.Diagnostics = append(r.page.Diagnostics, w.message())
	}
	return &r.page, nil
}

func drawCells(nb *notebook.Notebook, opt Options, lang locale.Lang, defs tex.Definitions) (*renderer, error) {
	r := &renderer{opt: opt, page: Page{Lang: lang}, language: nb.Language(), anchors: newAnchors(), defs: defs, warned: map[string]int{}}
	for i, c := range nb.Cells {
		r.number, r.attachments = i+1, c.Attachments
		r.cell(c)
		if r.body.Len() > MaxSize || r.embedded > MaxSize {
			return nil, message.Errorf("cell %d: the page is larger than the limit of %d MB", r.number, MaxSize>>20)
		}
	}
	return r, nil
}

// A renderer holds what is known of a page while its cells are drawn in order.
type renderer struct {
	opt      Options
	page     Page
	language string // of the code cells

	number      int // of the cell being drawn, from 1
	attachments map[string]notebook.Bundle
	tagged      bool // that cell is tagged thumbnail

	body     bytes.Buffer
	styles   strings.Builder // cells' own style sheets, each confined to its place
	scopes   int             // how many such places there are
	anchors  anchors
	title    string // of the first h1
	headings []heading
	defs     tex.Definitions
	hasCode  bool
	hasMath  bool

	picture     Picture
	pictureRank int
	images      map[string]localImage
	embedded    int // bytes of images

	warnings []warning
	warned   map[string]int // the index in warnings, by text
}

// A warning is one complaint, made once however many cells earn it.
type warning struct {
	text        message.Message
	first, last int // cells
	more        int // cells after the first
}

func (w warning) message() message.Message {
	switch {
	case w.first == 0:
		return w.text
	case w.more == 0:
		return message.New("cell %d: %v", w.first, w.text)
	case w.more == 1:
		return message.New("cell %d: %v (also in cell %d)", w.first, w.text, w.last)
	}
	return message.New("cell %d: %v (also in %d more cells)", w.first, w.text, w.more)
}

// warn records a warning about the current cell.
func (r *renderer) warn(format message.Format, args ...any) {
	const most = 100
	args = slices.Clone(args)
	for i, arg := range args {
		if s, ok := arg.(string); ok {
			args[i] = printable(s)
		}
	}
	text := message.New(format, args...)
	if len(r.warnings) >= most {
		text = message.New("further warnings are not listed")
	}
	i, ok := r.warned[text.String()]
	if !ok {
		r.warned[text.String()] = len(r.warnings)
		r.warnings = append(r.warnings, warning{text: text, first: r.number, last: r.number})
	} else if w := &r.warnings[i]; w.last != r.number {
		w.last = r.number
		w.more++
	}
}

// note warns of something that the page lacks, and returns the HTML that tells
// the reader so.
func (r *renderer) note(p phrase, args ...any) string {
	r.warn(p, args...)
	return `<span class="gb-note" role="note">` + escape(say(r.page.Lang, p, args...)) + "</span>"
}
