package page

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

var (
	md    = notebook.MarkdownCell
	code  = notebook.CodeCell
	shows = notebook.DisplayOutput
)

func prints(text string) notebook.Output { return notebook.StreamOutput("stdout", text) }

func bundle(b notebook.Bundle) notebook.Output {
	return notebook.Output{Type: notebook.Display, Data: b}
}

func pngOf(width int) []byte {
	var b bytes.Buffer
	_ = png.Encode(&b, image.NewGray(image.Rect(0, 0, width, 1)))
	return b.Bytes()
}

func png64(width int) string { return base64.StdEncoding.EncodeToString(pngOf(width)) }

// A drawn is a page, parsed as a browser would.
type drawn struct {
	*Page
	root     *html.Node
	warnings []string
}

func draw(t testing.TB, opt Options, cells ...notebook.Cell) drawn {
	t.Helper()
	return drawBook(t, opt, notebook.New(cells...))
}

func drawBook(t testing.TB, opt Options, nb *notebook.Notebook) drawn {
	t.Helper()
	p, err := Render(nb, opt)
	if err != nil {
		t.Fatal(err)
	}
	root, err := html.Parse(bytes.NewReader(p.HTML))
	if err != nil {
		t.Fatal(err)
	}
	d := drawn{Page: p, root: root}
	for _, warning := range p.Diagnostics {
		d.warnings = append(d.warnings, warning.String())
	}
	return d
}

func (d drawn) all(name string) (nodes []*html.Node) {
	for n := range d.root.Descendants() {
		if n.Type == html.ElementNode && n.Data == name {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (d drawn) text() string { return oneLine(sanitize.Text(d.all("main")[0])) }

// source returns the HTML of the cells.
func (d drawn) source() string {
	_, cells, _ := strings.Cut(string(d.HTML), "<main>")
	return cells
}

// checkAnchors checks that no id stands twice and each link within the page has a target.
func (d drawn) checkAnchors(t testing.TB) {
	t.Helper()
	ids := map[string]bool{}
	for n := range d.root.Descendants() {
		if id := sanitize.Attribute(n, "id"); id != "" && ids[id] {
			t.Errorf("the id %q stands twice", id)
		} else {
			ids[id] = true
		}
	}
	for _, n := range append(d.all("a"), d.all("use")...) {
		if target, ok := strings.CutPrefix(sanitize.Attribute(n, "href"), "#"); ok && !ids[target] {
			t.Errorf("#%s has no target", target)
		}
	}
}

// wantWarning checks that some warning holds want or, if that is "", that there is none.
func (d drawn) wantWarning(t *testing.T, want string) {
	t.Helper()
	if got := strings.Join(d.warnings, "\n"); !strings.Contains(got, want) || want == "" && got != "" {
		t.Errorf("warnings %q, want %q, for\n%.600s", got, want, d.source())
	}
}

func wantIn(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if unwanted, negative := strings.CutPrefix(want, "!"); strings.Contains(got, unwanted) == negative {
			t.Errorf("want %q of\n%.1500s", want, got)
		}
	}
}

func TestOutsideNotebooks(t *testing.T) {
	var expect map[string]struct {
		Has   []string `json:"text_has"`
		Lacks []string `json:"text_lacks"`
		Count map[string]int
	}
	data, _ := os.ReadFile(testenv.Data(t, "notebook-cases/expect.json"))
	if err := json.Unmarshal(data, &expect); err != nil {
		t.Fatal(err)
	}
	pictures := map[string]int{"attachments": 2, "svg-plot": 1, "v3-basic": 1, "v45-basic": 1, "svg-duplicate-ids": 4, "markdown-tour": 1}
	cases, _ := filepath.Glob(filepath.Join(testenv.Data(t, "notebook-cases"), "*.ipynb"))
	public, _ := filepath.Glob(filepath.Join(testenv.Data(t, "public-notebooks"), "*.ipynb"))
	for _, path := range append(cases, public...) {
		name := strings.TrimSuffix(filepath.Base(path), ".ipynb")
		t.Run(name, func(t *testing.T) {
			nb, _, err := notebook.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			d := drawBook(t, Options{}, nb)
			d.checkAnchors(t)
			wantIn(t, strings.Join(d.warnings, "\n"), "!cannot typeset")
			wantIn(t, d.source(), "!\x1b", "!<script", "!"+"\ufdd0", "!\ufdd2")
			if n := len(d.all("img")) + len(d.all("svg")); n < pictures[name] {
				t.Errorf("%d pictures, want %d", n, pictures[name])
			}
			if !slices.Contains(cases, path) {
				return
			}
			wantIn(t, d.text(), expect[name].Has...)
			for _, s := range expect[name].Lacks {
				wantIn(t, d.text(), "!"+s)
			}
			for element, least := range expect[name].Count {
				if n := len(d.all(element)); n < least {
					t.Errorf("%d of <%s>, want %d", n, element, least)
				}
			}
		})
	}
}

func TestTags(t *testing.T) {
	cell := code("source()", prints("printed"))
	for tag, wants := range map[string][]string{
		"x y":           {`class="cell tag-x-y"`, `<details class="gb-code" open>`, "printed"},
		"remove_cell":   {"!source", "!printed", "!<section"},
		"remove-input":  {"!source", "printed"},
		"remove-output": {"source", "!printed"},
		"remove-stdout": {"source", "!printed"},
		"hide_input":    {`<details class="gb-code"><summary`, "source", "</details><pre"},
		"hide-output":   {`<details class="gb-fold"><summary>Output</summary><pre`},
		"hide-cell":     {`"><details class="gb-fold"><summary>Code`, "printed</pre></details>"},
	} {
		wantIn(t, draw(t, Options{}, cell.WithTags(tag)).source(), wants...)
	}
	wantIn(t, string(draw(t, Options{HideCode: true}, cell).HTML), "!source", "printed", "!Hide code")
}

func TestPageParts(t *testing.T) {
	nb := notebook.New(md("# Игра <i>до</i> $10^{18}$\n\nДва *игрока*.\n\n## Один\n### Решение\n#### Мелочь\n## Два $x$\n### Решение\n[a](#решение-1) [b](#Два-$x$) [c](#нет) [d](b%20c.ipynb#x)"))
	nb.Metadata = nb.Metadata.With("ru", "gamebook", "lang")
	opt := Options{IndexURL: "index.html", Notice: message.Verbatim("<told>"), Link: func(p string) string { return p + ".html" }}
	d := drawBook(t, opt, nb)
	d.checkAnchors(t)
	if d.Title != "Игра до 10¹⁸" || d.Summary != "Два игрока." || len(d.all("h1")) != 1 || len(d.all("li")) != 4 {
		t.Errorf("title %q, summary %q, %d in the contents", d.Title, d.Summary, len(d.all("li")))
	}
	wantIn(t, string(d.HTML), `lang="ru"`, "Содержание", "Все блокноты", "&lt;told&gt;</p>", `href="#Решение-1">a`, `href="#Два-x">b`, `href="b%20c.ipynb.html#x"`)
	wantIn(t, fmt.Sprint(d.warnings), "cell 1: the link to #нет has no target")
	wantIn(t, string(draw(t, Options{Name: "a<\xff"}).HTML), "<title>a&lt;\ufffd</title>", ">a&lt;\ufffd</h1>")
}

func TestOutputs(t *testing.T) {
	for _, c := range []struct {
		output notebook.Output
		warns  bool
		wants  []string
	}{
		{prints("10%\r55%\r100%\r\nab\bc <x>\n"), false, []string{"\n100%\nac &lt;x&gt;</pre>"}},
		{prints("old line\r\x1b[Knew \x1b[1;31mred\x1b[m \x1b]0;title\a\x1b[38;5;208mo"), false, []string{"new <span style=\"color:var(--ansi1);font-weight:700;\">red</span> <span style=\"color:#ff8700;\">o"}},
		{notebook.Output{Type: notebook.Error, ErrorName: "E", ErrorValue: "why"}, false, []string{"E: why"}},
		{shows("application/json", `{"a":[1]}`), false, []string{"{\n  &#34;a&#34;: [\n"}},
		{shows("text/markdown", "**$x$**"), false, []string{"<strong><math>"}},
		{shows("text/latex", `$\displaystyle x$`), false, []string{"<math>", "!$"}},
		{shows("text/latex", `\frac12`), false, []string{"<mfrac>"}},
		{shows("text/latex", `$\foo$`), true, []string{`$\foo$`}},
		{bundle(notebook.Bundle{"text/latex": `$\foo$`, "image/png": png64(1)}), false, []string{"<img", "!foo"}},
		{shows("text/html", `<table><tr><td colspan=2 style="color: red">$x^2$<td><math><mi>y`), false, []string{`<td colspan="2" style="color:red"><math><msup>`, "<mi>y</mi></math></td></tr></tbody></table>"}},
		{shows("text/html", `<iframe src="https://example.invalid/v"></iframe>`), true, []string{"example.invalid/v is not loaded", "!<iframe"}},
		{shows("text/javascript", "draw()"), true, []string{"script was left out", "!draw"}},
		{shows("image/png", "bm90IGEgcG5n"), true, []string{"is damaged", "!<img"}},
		{shows("image/svg+xml", "<svg width='9pt' height='3'><image xlink:href='data:image/png;base64,"+png64(1)+"'/></svg>"), false, []string{`viewBox="0 0 12 3"`, `<image href="data:image/png;base64,` + png64(1)}},
		{shows("image/svg+xml", `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY a "b">]><s:svg xmlns:s="x"><s:rect x="1"/></s:svg>`), false, []string{`<svg><rect x="1"/></svg>`}},
		{shows("application/pdf", "AAAA"), true, []string{"application/pdf cannot be shown"}},
	} {
		d := draw(t, Options{}, code("", c.output))
		if wantIn(t, d.source(), c.wants...); len(d.warnings) > 0 != c.warns {
			t.Errorf("%+v: warnings %q", c.output, d.warnings)
		}
	}
}

func TestDrawingsKeepTheirOwnDefinitions(t *testing.T) {
	svg := shows("image/svg+xml", `<svg><style>#c, * {fill: url(#c)}</style><clipPath id="c"/><g clip-path="url('#c')"/><use href="#c"/></svg>`)
	d := draw(t, Options{}, code("", svg, svg))
	d.checkAnchors(t)
	wantIn(t, string(d.HTML), `<clipPath id="c-1"/><g clip-path="url(#c-1)"/><use href="#c-1"/>`, ".gb-s2 #c-1,.gb-s2 *{fill:url(#c-1)}")
}

func TestLongText(t *testing.T) {
	whole := strings.Repeat("я", maxText/2)
	if d := draw(t, Options{}, code("", prints(whole))); len(d.warnings) > 0 || !strings.Contains(d.source(), whole) {
		t.Errorf("1 MB is not kept whole: %q", d.warnings)
	}
	d := draw(t, Options{}, code("", prints("first"+whole), shows("image/png", png64(1)), prints(whole+"last")))
	wantIn(t, d.source(), "first", "last", "<img", "bytes of output are left out")
	if len(d.HTML) > maxText+50_000 || !utf8.Valid(d.HTML) || len(d.warnings) != 1 {
		t.Errorf("%d bytes, warnings %q", len(d.HTML), d.warnings)
	}
}

func TestLocalImages(t *testing.T) {
	root := t.TempDir()
	dir := filepath.Join(root, "project", "notebooks")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{
		"private.png": pngOf(1), "project/go.mod": nil, "project/logo.png": pngOf(2), "project/notebooks/доска 1.png": pngOf(3),
		"project/notebooks/key.png": []byte("secret"), "project/notebooks/a.svg": []byte(`<svg onload="x()"><image href="a.svg"/></svg>`),
	} {
		if err := os.WriteFile(filepath.Join(root, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cases := map[string][]string{
		"![](<доска 1.png>)":               {png64(3)},
		`<img src="../logo.png?raw=true">`: {png64(2)},
		"![](a.svg)":                       {"data:image/svg+xml,%3Csvg", "!onload"},
		"![](../../private.png)":           {"!<img", "outside the notebook"},
		"![](key.png)":                     {"!<img", "is not an image"},
		"![](.)":                           {"!<img", "is not an image"},
		"![a $1 board](none.png)":          {"a $1 board", "was not found"},
		"![](//example.invalid/a.png)":     {"!<img", "not loaded from the network"},
	}
	if os.Symlink(filepath.Join(root, "private.png"), filepath.Join(dir, "link.png")) == nil {
		cases["![](link.png)"] = []string{"!<img", "outside the notebook"}
	}
	for source, wants := range cases {
		wantIn(t, draw(t, Options{Dir: dir}, md(source)).source(), wants...)
	}
	if root, err := realPath(root); err == nil {
		wantIn(t, draw(t, Options{Dir: dir, Root: root}, md("![](../../private.png)")).source(), png64(1))
		wantIn(t, draw(t, Options{Dir: dir, Root: filepath.Join(root, "project")}, md("![](../../private.png)")).source(), "!<img")
	}
	wantIn(t, draw(t, Options{Dir: dir, Trust: true}, md("![](../../private.png)")).source(), png64(1))
}

func TestThumbnailAndIndex(t *testing.T) {
	first := code("", shows("image/png", png64(1)))
	tagged := code("", shows("text/html", `<div><svg viewBox="0 0 1 1"><style>a>b{fill:red}</style><text>#1&nbsp;&amp; 5%</text><script>x()</script></svg></div>`)).WithTags("thumbnail")
	if p := draw(t, Options{}, md("![](data:image/png;base64,"+png64(2)+")"), first).Picture; !bytes.Equal(p.Data, pngOf(1)) {
		t.Errorf("the first output is not the picture")
	}
	p := draw(t, Options{}, first, tagged).Picture
	var root struct{ XMLName xml.Name }
	if err := xml.Unmarshal(p.Data, &root); err != nil || root.XMLName.Space != "http://www.w3.org/2000/svg" {
		t.Errorf("%v: %s", err, p.Data)
	}
	index, err := Index([]Entry{{File: "a:b #1?.html", Title: "<T>", Picture: p}, {Title: "broken", Error: message.Verbatim("cell 2")}})
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, string(index), `href="./a:b%20%231%3F.html">&lt;T&gt;`, "%231\u00a0&amp;amp; 5%25", "!x()", "<h2>broken</h2>", "cell 2")
}

func TestCompose(t *testing.T) {
	images := func(name string) ([]byte, error) { return fs.ReadFile(fstest.MapFS{"a b.png": {Data: pngOf(1)}}, name) }
	p, err := Compose(Shell{Title: "<T>", Lang: locale.Russian, CSS: "p{x:y}", Images: images}, func(c Converter) string {
		return "<article>" + c.Markdown(`\eqref{a} ![](a%20b.png) ![](none.png) <script>x()</script>`) + "</article>" +
			c.Markdown("<style>p{color:red}</style>\n\n$$x \\tag{7} \\label{a}$$")
	})
	if err != nil {
		t.Fatal(err)
	}
	wantIn(t, string(p.HTML), "<title>&lt;T&gt;", "Content-Security-Policy", "p{x:y}", "!<nav", "!<header", "!prefers-color-scheme",
		"<article><p><math><mrow><mtext>(</mtext><mtext>7", png64(1), "не найден", "!x()", `<div class="gb-styled gb-s1">`, ".gb-s1 p{color:red}")
	if got, want := fmt.Sprint(p.Diagnostics), `[a script was left out; --trust keeps it the image "none.png" was not found]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWarningsAndNotesHaveTheirOwnLanguages(t *testing.T) {
	d := draw(t, Options{}, md(`$\bad$ ![](a.png)`), md(`$\bad$`), md(`$\bad$`))
	wantIn(t, d.text(), "was not found")
	got := locale.Russian.Text(message.Join(d.Diagnostics, "\n"))
	want := `ячейка 1: рисунок «a.png» не найден` + "\n" + `ячейка 1: не удалось набрать формулу $\bad$: неизвестная команда \bad (то же ещё в 2 ячейках)`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWarningsHoldNoControls(t *testing.T) {
	d := draw(t, Options{}, md("![](a%1B%0Ab.png) [a](#%1B) $\\begin{\x1b}$ <link href='\x1b\n'>"), code("", shows("a/\x1b", "")))
	if len(d.warnings) != 5 || strings.ContainsFunc(strings.Join(d.warnings, ""), unicode.IsControl) {
		t.Errorf("got %q", d.warnings)
	}
}
