package page

import (
	"bytes"
	_ "embed"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/locale"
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

// policy is the Content-Security-Policy: nothing runs and nothing loads, even
// if something should slip past the sanitiser.
const policy = "default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

// A head is what a document says before its body.
type head struct {
	lang           locale.Lang
	title, summary string
	policy         string // "" for none
	css            string
}

func (h head) writeTo(b *bytes.Buffer) {
	fmt.Fprintf(b, "<!DOCTYPE html>\n<html lang=%q>\n<head>\n<meta charset=\"utf-8\">\n", h.lang)
	if h.policy != "" {
		fmt.Fprintf(b, "<meta http-equiv=\"Content-Security-Policy\" content=%q>\n", h.policy)
	}
	b.WriteString("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<meta name=\"generator\" content=\"gamebook\">\n")
	if h.summary != "" {
		b.WriteString(`<meta name="description" content="` + escape(h.summary) + "\">\n")
	}
	b.WriteString("<title>" + escape(h.title) + "</title>\n")
	b.WriteString("<link rel=\"icon\" href=\"data:,\">\n") // or browsers ask for favicon.ico
	b.WriteString("<style>\n" + strings.ReplaceAll(h.css, "</", `<\/`) + "</style>\n</head>\n")
}

// document puts the drawn cells into a whole page.
func (r *renderer) document() []byte {
	h := head{lang: r.page.Lang, title: r.page.Title, summary: r.page.Summary, policy: when(!r.opt.Trust, policy)}
	h.css = baseCSS + cellsCSS + when(!r.opt.Bare, darkCSS+layoutCSS) + when(r.hasMath, tex.CSS) + r.styles.String() + r.opt.CSS
	var b bytes.Buffer
	b.Grow(r.body.Len() + len(h.css) + 8<<10)
	h.writeTo(&b)
	b.WriteString("<body>\n")
	if !r.opt.Bare {
		b.WriteString(r.toolbar() + r.contents())
	}
	b.WriteString("<main>\n")
	for _, n := range r.opt.Notices {
		b.WriteString(n.html(r.page.Lang))
	}
	if r.title == "" && !r.opt.Bare {
		b.WriteString(`<h1 id="` + escape(r.anchors.claim("top")) + `">` + escape(r.page.Title) + "</h1>\n")
	}
	r.resolveLinks(&b, r.body.Bytes())
	b.WriteString("</main>\n</body>\n</html>\n")
	return validUTF8(b.Bytes())
}

// validUTF8 mends what a file's name or a program's output may bring in.
func validUTF8(page []byte) []byte {
	if utf8.Valid(page) {
		return page
	}
	return bytes.ToValidUTF8(page, []byte("\ufffd"))
}

// inertScript returns JavaScript that cannot end its element early.
func inertScript(js string) string {
	var b strings.Builder
	for js = strings.ReplaceAll(js, "\x00", ""); ; {
		before, after, found := strings.Cut(js, "<")
		if b.WriteString(before); !found {
			return b.String()
		}
		b.WriteByte('<')
		if strings.HasPrefix(after, "!--") || len(after) >= 7 && strings.EqualFold(after[:7], "/script") {
			b.WriteByte('\\')
		}
		js = after
	}
}

func (n Notice) html(lang locale.Lang) string {
	if !n.Message.IsZero() {
		n.Text, n.Detail, _ = strings.Cut(lang.Text(n.Message), "\n")
	}
	attrs := `class="gb-notice" role="note"`
	if n.Failure {
		attrs = `class="gb-notice gb-failure" role="alert"`
	}
	detail := when(n.Detail != "", "<pre>\n"+terminalHTML(n.Detail)+"</pre>")
	return "<aside " + attrs + "><p>" + escape(n.Text) + "</p>" + detail + "</aside>\n"
}

func (r *renderer) toolbar() string {
	back := when(r.opt.IndexURL != "", `<a href="`+escape(r.opt.IndexURL)+`">← `+say(r.page.Lang, backLink)+"</a>")
	toggle := when(r.hasCode, `<label><input type="checkbox"> `+say(r.page.Lang, hideCode)+"</label>")
	return "<header>" + back + toggle + "</header>\n"
}

// contents lists the two highest levels of heading below the title.
func (r *renderer) contents() string {
	top := 6
	for _, h := range r.headings {
		top = min(top, h.level)
	}
	var items []string
	for _, h := range r.headings {
		if h.level <= top+1 {
			items = append(items, "<li"+when(h.level > top, ` class="gb-sub"`)+`><a href="#`+escape(h.id)+`">`+h.html+"</a></li>\n")
		}
	}
	if len(items) < 2 {
		return ""
	}
	word := say(r.page.Lang, contents)
	return `<nav aria-label="` + word + `"><details><summary>` + word + "</summary><ol>\n" + strings.Join(items, "") + "</ol></details></nav>\n"
}
