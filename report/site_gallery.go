package report

import (
	"slices"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
)

// The name of the gallery.
const (
	indexName = "index"
	indexFile = indexName + ".html"
)

// hasGallery reports whether a run of these notebooks writes a gallery: it does for
// several, and for one that joins a site.
func (b *builder) hasGallery(inputs []input) bool { return len(inputs) > 1 || len(b.earlier.cards) > 0 }

// card returns what the gallery says of a build. That of a failed notebook links
// to its page only if an earlier run left one. It does not quote the error, which
// is for the author and not for those who read the site.
func (b *builder) card(out *outcome) page.Entry {
	if out.entry != nil {
		return *out.entry
	}
	if !outdir.IsPage(b.target().Path(out.page())) {
		return page.Entry{Title: out.name, Error: message.New("The build failed, so there is no page.")}
	}
	return page.Entry{File: out.page(), Title: out.name, Error: message.New("The last build failed, so this page is out of date.")}
}

// cards returns the gallery after some builds. An input that is not among them
// keeps its old card. A run of the whole site gives the order; any other keeps it,
// and adds to the end.
func (b *builder) cards(site earlierSite, inputs []input, outcomes []*outcome) []page.Entry {
	var cards []page.Entry
	for _, in := range inputs {
		if i := slices.IndexFunc(outcomes, func(out *outcome) bool { return out.input == in }); i >= 0 {
			cards = append(cards, b.card(outcomes[i]))
		} else if i := site.cardOf(in); i >= 0 {
			cards = append(cards, site.cards[i])
		}
	}
	others := b.otherCards(site, inputs)
	if len(others) == 0 {
		return cards
	}
	placeOf := func(card page.Entry) int {
		if i := slices.IndexFunc(site.cards, func(old page.Entry) bool { return nameOn(old) == nameOn(card) }); i >= 0 {
			return i
		}
		return len(site.cards)
	}
	cards = append(cards, others...)
	slices.SortStableFunc(cards, func(a, b page.Entry) int { return placeOf(a) - placeOf(b) })
	return slices.CompactFunc(cards, func(a, b page.Entry) bool { return nameOn(a) == nameOn(b) })
}

// gallery returns the file of the gallery, or none if the site has no gallery or no
// page. It warns of each page that leaves the gallery.
func (b *builder) gallery(site earlierSite, inputs []input, outcomes []*outcome) (files []outdir.File, warnings []message.Message, err error) {
	cards := b.cards(site, inputs, outcomes)
	if !b.hasGallery(inputs) || !slices.ContainsFunc(cards, func(card page.Entry) bool { return card.File != "" }) {
		return nil, nil, nil
	}
	for _, old := range site.cards {
		if old.File != "" && !slices.ContainsFunc(cards, func(card page.Entry) bool { return card.File == old.File }) {
			warnings = append(warnings, message.New("no notebook of this run makes %s, so it has left the gallery; delete it if it is not wanted", b.target().Path(old.File)))
		}
	}
	html, err := page.Index(cards)
	if err != nil {
		return nil, nil, err
	}
	return []outdir.File{{Name: indexFile, Data: html}}, warnings, checkNotInput(b.target().Path(indexFile), inputs)
}
