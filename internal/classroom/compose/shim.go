package compose

import (
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// typed returns a text of either kind as a document.
func typed(text any) (doc document.Doc) {
	old, ok := text.(grammar.Doc)
	if !ok {
		return text.(document.Doc)
	}
	for _, b := range old {
		switch {
		case b.Kind == grammar.Verbatim:
			doc = append(doc, document.Markdown(b.Text))
		case b.Kind == grammar.Item:
			doc.AddItem(b.Text)
		default:
			doc = append(doc, document.Paragraph{document.Strong(b.Lead), document.Plain(" " + b.Text)})
		}
	}
	return doc
}
