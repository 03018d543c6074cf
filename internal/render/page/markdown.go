package page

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

// converter lets raw HTML through, since all that it writes is sanitised next.
var converter = sync.OnceValue(func() goldmark.Markdown {
	return goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe()), goldmark.WithExtensions(
		extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
		extension.Strikethrough, extension.Linkify, extension.TaskList, extension.Footnote))
})

var blockParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...))
})

// markdown draws Markdown. Formulas are lifted out before it is parsed, so that
// it takes none of their signs for its own, and put back as the HTML is sanitised.
func (r *renderer) markdown(source string, where place) markup {
	source = newlines(strings.TrimPrefix(source, "\ufeff"))
	if nestedTooDeeply(source) {
		return r.asText(source)
	}
	lifted, formulas := liftFormulas(source, true)
	if tangled(lifted) {
		return r.asText(source)
	}
	var b bytes.Buffer
	input := []byte(lifted)
	tree := converter().Parser().Parse(text.NewReader(input))
	if err := converter().Renderer().Render(&b, input, tree); err != nil {
		return r.asText(source)
	}
	for _, lost := range surplusCells(tree, input) {
		lost = shorten(restore(lost, formulas, asWritten), 40)
		r.warn(`a table's row has more cells than its head, so "%s" is left out; write a | in a cell as \|`, lost)
	}
	return r.sanitise(b.String(), where, &formulas)
}

// surplusCells returns what stands in rows of tables past their last column,
// which Markdown drops.
func surplusCells(tree ast.Node, source []byte) (lost []string) {
	_ = ast.Walk(tree, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || n.Kind() != tables.KindTableRow || !n.HasChildren() || n.LastChild().Lines().Len() == 0 {
			return ast.WalkContinue, nil
		}
		rest, _, _ := bytes.Cut(source[n.LastChild().Lines().At(0).Stop:], []byte("\n"))
		if rest = bytes.Trim(rest, "| \t"); len(rest) > 0 {
			lost = append(lost, string(rest))
		}
		return ast.WalkSkipChildren, nil
	})
	return lost
}

// asText shows markup that is past the limits as it is written.
func (r *renderer) asText(source string) markup {
	return markup{html: r.note(tooNested) + preformatted(source), visible: true}
}

// codeLines returns where the lines of Markdown's code blocks are, in order.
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
