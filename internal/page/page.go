// Package page draws a notebook as one HTML file that loads nothing.
package page

import (
	"errors"

	"github.com/gamebook/gamebook/internal/notebook"
)

// Options say how to draw a notebook. The zero value is fine.
type Options struct {
	Name     string   // the title, if the notebook has none
	Dir      string   // where local images are looked for; with "", nowhere
	Lang     string   // "ru" or "en", for the page's own words; by default the metadata gamebook.lang, else "en"
	HideCode bool     // leave out the source of code cells
	Trust    bool     // keep stored HTML as it is, scripts and all
	Notices  []Notice // banners above the first cell
	IndexURL string   // the target of a link back to the gallery; with "", no link

	Bare bool   // the cells alone: no contents, links or footer
	CSS  string // added after the page's own styles

	// Script is JavaScript of the caller's own, such as a live reload. It is the
	// only script that the page allows, and may connect to the page's own origin.
	Script string
}

// A Notice is a banner. Its strings are plain text.
type Notice struct {
	Text    string
	Detail  string // preformatted, such as a compiler's words; may hold ANSI colours
	Failure bool   // drawn as an error
}

// A Page is a notebook, drawn.
type Page struct {
	HTML     []byte
	Title    string   // plain text
	Summary  string   // the first paragraph, as plain text
	Lang     string   // "ru" or "en"
	Picture  Picture  // of the cell tagged thumbnail, else the first; zero without one
	Warnings []string // each begins "cell N: ", counting from 1
}

// A Picture is an image file in memory.
type Picture struct {
	MIME string
	Data []byte
}

// An Entry is one page in the gallery.
type Entry struct {
	File    string // the page's path from the index, with slashes, not URL-escaped
	Title   string
	Summary string
	Lang    string
	Picture Picture
	Failure string // if not "", why the page could not be made or is out of date
}

// Render draws nb, which it does not change. Each cell becomes a
// <section class="cell">, with a class tag-NAME for each of its tags.
func Render(nb *notebook.Notebook, opt Options) (*Page, error) {
	return nil, errors.ErrUnsupported
}

// Index draws the gallery of entries, in their order. The index is in Russian
// if all entries are.
func Index(entries []Entry) ([]byte, error) { return nil, errors.ErrUnsupported }
