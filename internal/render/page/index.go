package page

import (
	"cmp"
	_ "embed"
	"net/url"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

//go:embed css/index.css
var indexCSS string

// An Entry is one page in the gallery.
type Entry struct {
	File    string // the page's path from the index, with slashes, not URL-escaped; "" for no link
	Title   string
	Summary string
	Lang    locale.Lang
	Picture Picture         // as [Render] gave it
	Error   message.Message // if not zero, why the page could not be made or is out of date
}

// Index draws the gallery of entries, in their order. The index is in Russian
// if all entries are. The only error is a page larger than 512 MB.
func Index(entries []Entry) ([]byte, error) {
	lang := locale.English
	if len(entries) > 0 && !slices.ContainsFunc(entries, func(e Entry) bool { return e.Lang != locale.Russian }) {
		lang = locale.Russian
	}
	var list strings.Builder
	for _, e := range entries {
		list.WriteString(e.html(lang))
		if list.Len() > maxSize {
			return nil, message.Errorf("the index is larger than the limit of %d MB", maxSize>>20)
		}
	}
	h := head{lang: lang, title: lang.Sprintf("Notebooks"), css: baseCSS + darkCSS + indexCSS}
	return h.page("", "<h1>"+h.title+"</h1>\n<ul>\n", list.String(), "</ul>\n"), nil
}

func (e Entry) html(lang locale.Lang) string {
	failure := lang.Text(e.Error)
	title := cmp.Or(e.Title, e.File, "?")
	picture := `<span aria-hidden="true">` + escape(strings.ToUpper(string([]rune(title)[:1]))) + "</span>"
	if len(e.Picture.Data) > 0 {
		picture = `<img alt="" src="` + escape(e.Picture.url()) + `">`
	}
	title = escape(title)
	if e.File != "" {
		title = `<a href="` + escape((&url.URL{Path: e.File}).String()) + `">` + title + "</a>"
	}
	return `<li lang="` + escape(string(cmp.Or(e.Lang, locale.English))) + `"><figure>` + picture + "</figure><h2>" + title + "</h2>" +
		when(e.Summary != "", "<p>"+escape(shorten(e.Summary, 220))+"</p>") +
		when(failure != "", `<p class="gb-failed">`+escape(shorten(failure, 400))+"</p>") + "</li>\n"
}
