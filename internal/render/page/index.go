package page

import (
	"bytes"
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
	Failure string          // if not "", why the page could not be made or is out of date
}

// Index draws the gallery of entries, in their order. The index is in Russian
// if all entries are. The only error is a page larger than [MaxSize].
func Index(entries []Entry) ([]byte, error) {
	lang := locale.English
	if len(entries) > 0 && !slices.ContainsFunc(entries, func(e Entry) bool { return e.Lang != "ru" }) {
		lang = "ru"
	}
	var b bytes.Buffer
	title := say(lang, gallery)
	head{lang: lang, title: title, policy: policy, css: baseCSS + darkCSS + indexCSS}.writeTo(&b)
	b.WriteString("<body>\n<main>\n<h1>" + title + "</h1>\n<ul>\n")
	for _, e := range entries {
		if b.WriteString(e.html(lang)); b.Len() > MaxSize {
			return nil, message.Errorf("the index is larger than the limit of %d MB", MaxSize>>20)
		}
	}
	b.WriteString("</ul>\n</main>\n</body>\n</html>\n")
	return validUTF8(b.Bytes()), nil
}

func (e Entry) html(lang locale.Lang) string {
	e.Failure += lang.Text(e.Error)
	title := cmp.Or(e.Title, e.File, "?")
	picture := `<span aria-hidden="true">` + escape(strings.ToUpper(string([]rune(title)[:1]))) + "</span>"
	if len(e.Picture.Data) > 0 {
		picture = `<img alt="" src="` + escape(e.Picture.url()) + `">`
	}
	title = escape(title)
	if e.File != "" {
		title = `<a href="` + escape(relativeURL(e.File)) + `">` + title + "</a>"
	}
	return `<li lang="` + string(language(string(e.Lang))) + `"><figure>` + picture + "</figure><h2>" + title + "</h2>" +
		when(e.Summary != "", "<p>"+escape(shorten(e.Summary, 220))+"</p>") +
		when(e.Failure != "", `<p class="gb-failed">`+escape(shorten(e.Failure, 400))+"</p>") + "</li>\n"
}

// relativeURL returns a link to a file, whatever its name holds.
func relativeURL(path string) string { return (&url.URL{Path: path}).String() }
