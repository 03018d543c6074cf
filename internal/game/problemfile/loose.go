package problemfile

// A Loose reads one value of a file that may have mistakes elsewhere. It checks
// only the syntax, so the kinds of the names that it returns mean nothing.
// Its strings are the file's own names, which hide functions and Russian labels.
type Loose []string

// Expr reads an expression, and reports whether text is one.
func (names Loose) Expr(text string) (Expr, bool) { return loosely(names, text, (*parser).expr) }

// Range reads one range of "vary" or "variants". Its own name must not be among the names.
func (names Loose) Range(text string) (Range, bool) { return loosely(names, text, (*parser).anyRange) }

func loosely[T any](names Loose, text string, grammar func(*parser) T) (value T, ok bool) {
	r := &reader{file: &File{}}
	r.parseScalar(oneLine(text), scope{silent: true, labels: true, unknowns: names}, func(p *parser) {
		value = grammar(p)
		ok = p.peek().isEnd()
	})
	return value, ok
}

// CanName reports whether word can name a pile, a param or an unknown.
func CanName(word string) bool {
	return IsFormulaName(word) && !isLabel(word) && word != "x" && word != "y"
}
