package problemfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A Text is a title or a text of the file, once for each language that it is
// given in. It is nil where the file has none.
type Text []Template

// A Template is a text in one language, in which {{N - 1}} stands for a value.
type Template struct {
	At     Pos    // of its key
	Lang   string // "ru" or "en"; "" if the file does not say
	Pieces []Piece

	isMarkdown bool
}

// A Piece is literal text, and then, if Value is not nil, a value or a word that
// agrees with it.
type Piece struct {
	Text  string
	Value Expr

	forms      []string // of the word; nil for the value itself
	isArgument bool     // TeX would take only the first digit of the value, unless it is in braces
	isOperand  bool     // of a formula, where a negative value needs parentheses
}

// In returns the text in that language alone, or else in the first that it has.
func (t Text) In(lang string) Text {
	if t == nil {
		return nil
	}
	i := max(0, slices.IndexFunc(t, func(t Template) bool { return t.Lang == lang }))
	return t[i : i+1]
}

// Shows reports whether the text has a value that depends on the param.
func (t Text) Shows(param string) bool {
	isParam := func(n *Name) bool { return n.Kind == ParamName && n.Name == param }
	return slices.ContainsFunc(t, func(t Template) bool {
		return slices.ContainsFunc(t.Pieces, func(p Piece) bool { return Uses(isParam, p.Value) })
	})
}

// Expand returns the text in its first language, with the values that the file's
// params give. It fails if a value in any language cannot be computed.
func (f *File) Expand(t Text) (text string, err error) {
	for _, template := range slices.Backward(t) {
		if text, err = f.expand(template); err != nil {
			return "", err
		}
	}
	return text, nil
}

func (f *File) expand(t Template) (string, error) {
	var out strings.Builder
	for _, piece := range t.Pieces {
		out.WriteString(piece.Text)
		if piece.Value != nil {
			n, err := f.Const(piece.Value)
			if err != nil {
				return "", f.Errorf(piece.Value.Pos(), "%w", err)
			}
			out.WriteString(piece.show(n))
		}
	}
	text := strings.TrimSpace(out.String())
	if t.isMarkdown {
		text = mendPictures(text)
	}
	return text, nil
}

// show returns what stands for the value n.
func (p Piece) show(n int) string {
	if p.forms != nil {
		return agree(n, p.forms)
	}
	text := strconv.Itoa(n)
	if p.isOperand && n < 0 {
		text = "(" + text + ")"
	}
	if p.isArgument {
		text = "{" + text + "}"
	}
	return text
}

// agree picks the form of a word that follows n. An English word has those for
// 1 and 2, and a Russian one those for 1, 2 and 5.
func agree(n int, forms []string) string {
	if len(forms) == 2 {
		return forms[message.English{}.PluralForm(n)]
	}
	return forms[message.RussianPluralForm(n)]
}
