package problemfile

import (
	"strings"
)

// ParseFormula reads an expression that stands alone, outside any file. Its only
// names are the unknowns. name is for messages. The error is of type [Errors].
func ParseFormula(name, text string, unknowns []string) (Expr, error) {
	line := strings.Join(strings.Fields(invisible.Replace(text)), " ")
	source := scalar{text: []rune(line)}
	for i := range len(source.text) + 1 {
		source.places = append(source.places, Pos{1, i + 1})
	}
	var e Expr
	r := &reader{file: &File{Name: name, lines: []string{line}}, lines: [][]rune{source.text}}
	if !r.parseScalar(source, scope{alone: true, unknowns: unknowns}, func(p *parser) { e = p.expr() }) {
		return nil, ordered(r.errs)
	}
	return e, nil
}

// IsFormulaName reports whether word can name an unknown of [ParseFormula].
func IsFormulaName(word string) bool { return isWord(word) && !isReserved(word) }
