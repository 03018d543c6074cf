package markdown

// Goldmark's extensions, amended so that they drop no sign or digit of the text.

import (
	"regexp"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	nodes "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// carefulMarks adds strikethrough, task lists and footnotes. The priorities are goldmark's own.
type carefulMarks struct{}

func (carefulMarks) Extend(m goldmark.Markdown) {
	extension.Footnote.Extend(m)
	m.Parser().AddOptions(
		parser.WithInlineParsers(
			util.Prioritized(onlyAt{regexp.MustCompile(`^~~`), extension.NewStrikethroughParser()}, 500),        // not 1~3
			util.Prioritized(onlyAt{regexp.MustCompile(`^\[.\](\s|$)`), extension.NewTaskCheckBoxParser()}, 0)), // not [x]+1
		parser.WithASTTransformers(util.Prioritized(unusedFootnotes{}, 0)))
	m.Renderer().AddOptions(renderer.WithNodeRenderers(
		util.Prioritized(extension.NewStrikethroughHTMLRenderer(), 500),
		util.Prioritized(extension.NewTaskCheckBoxHTMLRenderer(), 500)))
}

// onlyAt lets a parser work only where the text matches a pattern.
type onlyAt struct {
	pattern *regexp.Regexp
	parser.InlineParser
}

func (p onlyAt) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if line, _ := block.PeekLine(); !p.pattern.Match(line) {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

// unusedFootnotes makes plain paragraphs of the footnotes that nothing refers to,
// as when their marks are in another cell.
type unusedFootnotes struct{}

func (unusedFootnotes) Transform(document *ast.Document, _ text.Reader, _ parser.Context) {
	var unused []*nodes.Footnote
	_ = ast.Walk(document, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if note, ok := n.(*nodes.Footnote); ok && entering && note.Index < 0 {
			unused = append(unused, note)
		}
		return ast.WalkContinue, nil
	})
	for _, note := range unused {
		if !ast.IsParagraph(note.FirstChild()) {
			note.InsertBefore(note, note.FirstChild(), ast.NewParagraph())
		}
		first := note.FirstChild()
		first.InsertBefore(first, first.FirstChild(), ast.NewString([]byte("[^"+string(note.Ref)+"]: ")))
		for note.HasChildren() {
			document.AppendChild(document, note.FirstChild())
		}
	}
}
