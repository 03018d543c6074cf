package problemfile

import (
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A Template is a text in which {{N - 1}} stands for a value. It is nil where
// the file has no text.
type Template []Piece

// A Piece is literal text, and then a value if Value is not nil.
type Piece struct {
	Text  string
	Value Expr
}

// Expand returns the text with the values that the file's params give.
func (f *File) Expand(t Template) (string, error) {
	var text strings.Builder
	for _, piece := range t {
		text.WriteString(piece.Text)
		if piece.Value != nil {
			n, err := f.Const(piece.Value)
			if err != nil {
				return "", f.Errorf(piece.Value.Pos(), "%w", err)
			}
			text.WriteString(strconv.Itoa(n))
		}
	}
	return strings.TrimSpace(text.String()), nil
}

// template reads a text. Unless strict, braces that hold no expression over
// params are text like the rest.
func (r *reader) template(n *yaml.Node, strict bool) Template {
	s, ok := r.scalar(n, aText)
	if !ok || s.String() == "" {
		return nil
	}
	var t Template
	sc := scope{where: message.Verbatim("{{…}}"), silent: !strict}
	literal, open := 0, -1 // where the text since the last value starts, and the last "{{"
	for i := range len(s.text) - 1 {
		switch pair := string(s.text[i : i+2]); {
		case pair == "{{":
			open = i
		case open >= 0 && pair == "}}":
			inner := scalar{s.text[open+2 : i], s.places[open+2 : i+1]}
			// In TeX such as {{a+b}\over{2}} the braces close one by one.
			isTeX := slices.Contains(inner.text, '}')
			var value Expr
			if !isTeX && r.parseScalar(inner, sc, func(p *parser) { value = p.expr() }) {
				t = append(t, Piece{string(s.text[literal:open]), value})
				literal = i + 2
			}
			open = -1
		}
	}
	return append(t, Piece{Text: string(s.text[literal:])})
}
