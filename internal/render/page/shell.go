package page

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/render/slides"
	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/widget"
)

var (
	//go:embed css/base.css
	baseCSS string
	//go:embed css/dark.css
	darkCSS string
	//go:embed css/cells.css
	cellsCSS string
	//go:embed css/layout.css
	layoutCSS string
)

// ThemeCSS returns the colours and type of a page, light and dark, for a page that holds others.
func ThemeCSS() string { return baseCSS + darkCSS }

// policy is the Content-Security-Policy: nothing runs and nothing loads, even
// if something should slip past the sanitiser.
const policy = "default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

// A head is what a page says before its body.
type head struct {
	lang                locale.Lang
	title, summary, css string
	trusted             bool     // the page has no policy
	scripts             []string // our own, which its policy allows
	footer              string   // HTML after <main>
}

// asDeck returns the head of a page that shows its slides one at a time.
func (h head) asDeck() head {
	h.css += slides.CSS()
	h.scripts = append(h.scripts, slides.Script())
	h.footer = slides.Bar(h.lang)
	return h
}

// scriptPolicy returns what allows just the page's scripts, ahead of the [policy].
func (h head) scriptPolicy() string {
	var hashes []string
	for _, script := range h.scripts {
		sum := sha256.Sum256([]byte(script))
		hashes = append(hashes, "'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'")
	}
	return when(len(hashes) > 0, "script-src "+strings.Join(hashes, " ")+"; ")
}

// page returns a whole file. navigation goes before its <main>.
func (h head) page(navigation string, main ...string) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "<!DOCTYPE html>\n<html lang=%q>\n<head>\n<meta charset=\"utf-8\">\n", h.lang)
	if !h.trusted {
		fmt.Fprintf(&b, "<meta http-equiv=\"Content-Security-Policy\" content=%q>\n", h.scriptPolicy()+policy)
	}
	b.WriteString("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<meta name=\"generator\" content=\"gamebook\">\n")
	if h.summary != "" {
		b.WriteString(`<meta name="description" content="` + escape(h.summary) + "\">\n")
	}
	b.WriteString("<title>" + escape(h.title) + "</title>\n")
	b.WriteString("<link rel=\"icon\" href=\"data:,\">\n") // or browsers ask for favicon.ico
	b.WriteString("<style>\n" + strings.ReplaceAll(h.css, "</", `<\/`) + "</style>\n</head>\n")
	b.WriteString("<body>\n" + navigation + "<main>\n")
	end := "</main>\n" + h.footer
	for _, script := range h.scripts {
		end += "<script>" + script + "</script>\n"
	}
	end += "</body>\n</html>\n"
	for _, part := range main {
		b.Grow(len(part) + len(end))
		b.WriteString(part)
	}
	b.WriteString(end)
	if utf8.Valid(b.Bytes()) { // a file's name or a program's output may not be
		return b.Bytes()
	}
	return bytes.ToValidUTF8(b.Bytes(), []byte("\ufffd"))
}

// contentCSS returns the styles that the body has turned out to need.
func (r *renderer) contentCSS() string { return when(r.hasMath, tex.CSS) + r.styles.String() }

// scripts returns those of ours that the body has turned out to need.
func (r *renderer) scripts() []string {
	if r.hasWidget {
		return []string{widget.Source()}
	}
	return nil
}

// notebookPage puts the drawn cells into a whole page.
func (r *renderer) notebookPage(title string) []byte {
	h := r.notebookHead(title, baseCSS+cellsCSS+darkCSS+layoutCSS)
	notice := r.lang.Text(r.opt.Notice)
	top := when(notice != "", `<aside class="gb-notice" role="note"><p>`+escape(notice)+"</p></aside>\n")
	top += r.missingHeading(title)
	return h.page(r.toolbar()+r.contents(), top, r.bodyWithLinks())
}

func (r *renderer) notebookHead(title, css string) head {
	return head{lang: r.lang, title: title, summary: r.summary, css: css + r.contentCSS(), trusted: r.opt.Trust, scripts: r.scripts()}
}

// missingHeading returns the title as a heading, unless the cells have one.
func (r *renderer) missingHeading(title string) string {
	if r.title != "" {
		return ""
	}
	return `<h1 id="` + escape(r.anchors.claim("top")) + `">` + escape(title) + "</h1>\n"
}

func (r *renderer) toolbar() string {
	back := when(r.opt.IndexURL != "", `<a href="`+escape(r.opt.IndexURL)+`">← `+r.lang.Sprintf("All notebooks")+"</a>")
	toggle := when(r.hasCode, `<label><input type="checkbox"> `+r.lang.Sprintf("Hide code")+"</label>")
	deck := when(r.opt.Slides != "", `<a href="`+escape((&url.URL{Path: r.opt.Slides}).String())+`">`+r.lang.Sprintf("Slides")+"</a>")
	return "<header>" + back + deck + toggle + "</header>\n"
}
