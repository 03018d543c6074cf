package page

import (
	"bytes"
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// ReadIndex returns the entries of a gallery that [Index] drew, in this release or
// an earlier one. Any other page of ours has none.
func ReadIndex(data []byte) []Entry {
	root, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	var entries []Entry
	for n := range root.Descendants() {
		isCard := n.Type == html.ElementNode && n.Data == "li" && n.Parent.Parent.Data == "main" &&
			n.FirstChild != nil && n.FirstChild.Data == "figure"
		if isCard {
			entries = append(entries, readCard(n))
		}
	}
	return entries
}

func readCard(card *html.Node) Entry {
	e := Entry{Lang: locale.Lang(sanitize.Attribute(card, "lang"))}
	for n := range card.Descendants() {
		if n.Type != html.ElementNode {
			continue
		}
		switch {
		case n.Data == "img":
			e.Picture = decodeDataURL(sanitize.Attribute(n, "src"))
		case n.Data == "h2":
			e.Title = sanitize.Text(n)
		case n.Data == "a":
			if link, err := url.Parse(sanitize.Attribute(n, "href")); err == nil {
				e.File = strings.TrimPrefix(link.Path, "./")
			}
		case n.Data == "p" && sanitize.Attribute(n, "class") == "gb-failed":
			e.Error = message.Verbatim(sanitize.Text(n))
		case n.Data == "p":
			e.Summary = sanitize.Text(n)
		}
	}
	return e
}
