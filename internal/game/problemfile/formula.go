package problemfile

import (
	"strings"
)

// ParseFormula reads an expression that stands alone, outside any file. Its only
// names are the unknowns. name is for messages. The error is of type [Errors].
func ParseFormula(name, text string, unknowns []string) (Expr, error) {
	line := strings.Join(strings.Fields(invisible.Replace(text)), " ")
	source := oneLine(line)
	var e Expr
	r := &reader{file: &File{Name: name, lines: []string{line}}, lines: [][]rune{source.text}}
	if !r.parseScalar(source, scope{alone: true, unknowns: unknowns}, func(p *parser) { e = p.expr() }) {
		return nil, ordered(r.errs)
	}
	return e, nil
}

// oneLine returns text as the first line of a file.
func oneLine(text string) scalar {
	s := scalar{text: []rune(text)}
	s.places = make([]Pos, len(s.text)+1)
	for i := range s.places {
		s.places[i] = Pos{1, i + 1}
	}
	return s
}

// IsFormulaName reports whether word can name an unknown of [ParseFormula].
func IsFormulaName(word string) bool { return isWord(word) && !isReserved(word) }
