package studio

import (
	"io/fs"
	"path"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/classroom/practice"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/document/htmlpage"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/python"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// A view is a tab beside the editor.
type view struct {
	Slot    string
	Name    message.Format
	compose func(locale.Lang, *pilegame.Problem) (document.Doc, pf.Errors, error) // nil if the page has it all
}

var views = []view{
	{"statement", "Statement{@a tab}", statementView},
	{"pictures", "Pictures{@a tab}", withoutWarnings(compose.Pictures)},
	{"reasoning", "Reasoning{@a tab}", withoutWarnings(reasoningView)},
	{"python", "Python and Excel", withoutWarnings(pythonView)},
	{"check", "Check an answer{@a tab}", nil},
	{"game", "Play{@a tab}", withoutWarnings(practice.Game)},
}

func withoutWarnings(compose func(locale.Lang, *pilegame.Problem) (document.Doc, error)) func(locale.Lang, *pilegame.Problem) (document.Doc, pf.Errors, error) {
	return func(lang locale.Lang, p *pilegame.Problem) (document.Doc, pf.Errors, error) {
		doc, err := compose(lang, p)
		return doc, nil, err
	}
}

func statementView(lang locale.Lang, p *pilegame.Problem) (doc document.Doc, warnings pf.Errors, err error) {
	text, err := compose.Statement(lang, p)
	if err != nil {
		return nil, nil, err
	}
	if title := statement.Title(p, lang); title != "" {
		doc = append(doc, document.Heading{Level: 3, Text: title})
	}
	return append(doc, text.Doc()...), text.Warnings, nil
}

func reasoningView(lang locale.Lang, p *pilegame.Problem) (document.Doc, error) {
	return reasoning.Solution(p, lang)
}

func pythonView(lang locale.Lang, p *pilegame.Problem) (document.Doc, error) {
	program, err := python.Program(lang, p)
	return document.Doc{program}, err
}

// show sends a view, or in its place the reason why there is none.
func (j *job) show(v view, p *pilegame.Problem, margin *margin) {
	doc, warnings, err := v.compose(j.lang, p)
	var written *page.Page
	if err == nil {
		written, err = j.page(doc)
	}
	if err != nil {
		j.send(update{Slot: v.Slot, HTML: render(j.lang, "noView", j.remarksOf(err))})
		return
	}
	for _, d := range written.Diagnostics {
		warnings = append(warnings, p.File().Warnf(pf.Pos{}, "%v", d))
	}
	margin.addWarnings(warnings)
	j.send(update{Slot: v.Slot, Page: string(written.HTML)})
}

// viewCSS fits a document into the editor, where it has the theme of the page around it.
const viewCSS = `main{max-width:46rem;margin:0;padding:0}main>:first-child{margin-top:0}pre{white-space:pre-wrap}
.picture{margin:0 0 1rem;overflow-x:auto}.picture>svg{background:#fff;border-radius:6px;min-width:var(--least)}`

func (j *job) page(doc document.Doc) (*page.Page, error) {
	return htmlpage.Write(doc, page.Shell{Lang: j.lang, CSS: viewCSS, Images: j.imagesBeside(j.name)})
}

// imagesBeside reads the pictures that a problem file names, if they are in the folder of work.
func (v *visit) imagesBeside(name string) page.Images {
	return func(picture string) ([]byte, error) { return fs.ReadFile(v.dir, path.Join(path.Dir(name), picture)) }
}
