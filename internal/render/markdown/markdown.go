// Package markdown converts Markdown with TeX formulas to HTML, as Jupyter does.
//
// Formulas are extracted before the Markdown is parsed, so that their signs are
// not taken for emphasis or tables. Each leaves a placeholder in the text, which
// the caller replaces once the HTML has been sanitised.
package markdown

import (
	"bytes"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
)

var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe()), goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Linkify, carefulMarks{}))
})

var blockParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...))
})

// A Result is converted Markdown.
type Result struct {
	HTML         string // NOT safe: the source's own HTML is in it unchanged
	Formulas     Formulas
	SurplusCells []string // the text past the last column of a table, which is not in HTML
	Blocks
}

// Convert converts Markdown whose lines end in \n. It fails on a source that
// would take time quadratic in its length.
func Convert(source string) (result Result, ok bool) {
	if nestedTooDeeply(source) {
		return Result{}, false
	}
	source, blocks := expandFences(source)
	source, formulas := extract(source, true)
	if tooCostly(source) {
		return Result{}, false
	}
	var b bytes.Buffer
	input := []byte(source)
	tree := converter().Parser().Parse(text.NewReader(input))
	err := converter().Renderer().Render(&b, input, tree)
	return Result{b.String(), formulas, surplusCells(tree, input, formulas), blocks}, err == nil
}

func surplusCells(tree ast.Node, source []byte, formulas Formulas) (cells []string) {
	_ = ast.Walk(tree, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || n.Kind() != tables.KindTableRow || !n.HasChildren() || n.LastChild().Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		rest, _, _ := bytes.Cut(source[n.LastChild().Lines().At(0).Stop:], []byte("\n"))
		if surplus := bytes.Trim(rest, "| \t"); len(surplus) > 0 {
			cells = append(cells, formulas.Restore(string(surplus)))
		}
		return ast.WalkSkipChildren, nil
	})
	return cells
}

// codeLines returns where the lines of code blocks are, in order.
func codeLines(source string) (lines []text.Segment) {
	if !strings.Contains(source, "```") && !strings.Contains(source, "~~~") && !strings.Contains(source, "    ") && !strings.Contains(source, "\t") {
		return nil
	}
	_ = ast.Walk(blockParser().Parse(text.NewReader([]byte(source))), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering && (n.Kind() == ast.KindCodeBlock || n.Kind() == ast.KindFencedCodeBlock) {
			lines = append(lines, n.Lines().Sliced(0, n.Lines().Len())...)
		}
		return ast.WalkContinue, nil
	})
	return lines
}
