package tex

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// delimiters holds the characters that may follow \left and \big.
const delimiters = `()[]{}|‖∣⟨⟩⌊⌋⌈⌉⟦⟧⟮⟯⌜⌝⌞⌟/\↑↓↕⇑⇓⇕`

const stretchy = ` stretchy="true" symmetric="true"`

// fenced = delimiter lines ( `\middle` delimiter lines )* `\right` delimiter
func (p *parser) fenced() atom {
	left := p.delimiter()
	atoms := p.lines()
	for p.accept(`\middle`) {
		middle := atom{mathML: element("mo", stretchy+spacing(thin, thin), p.delimiter()), class: opening}
		atoms = append(append(atoms, middle), p.lines()...)
	}
	if !p.accept(`\right`) {
		fail("missing %.60s{@TeX}", `\right`)
	}
	right := p.delimiter()
	mathML := fenceAll(left, strings.Join(elements(spaced(atoms)), ""), right)
	side := func(text string, c class) []atom { return when(text != "", []atom{p.symbol(symbol{text, c})}) }
	return packed(mathML, slices.Concat(side(left, opening), atoms, side(right, closing)), broad)
}

// barred reads an argument and puts it between delimiters. Its first bars, or all if
// that number is negative, grow with them.
func (p *parser) barred(left, right string, bars int) atom {
	tokens := []string{left}
	depth := 0
	for _, t := range p.rawArgument() {
		switch {
		case t == "{" || t == `\left`:
			depth++
		case t == "}" || t == `\right`:
			depth--
		case (t == "|" || t == `\|`) && depth == 0 && bars != 0 && !slices.Contains([]string{`\middle`, `\right`}, tokens[len(tokens)-1]):
			tokens = append(tokens, `\middle`)
			bars--
		}
		tokens = append(tokens, t)
	}
	p.push(append(tokens, `\right`, right))
	return p.fenced()
}

// fence puts an element between delimiters that grow with it; either may be "".
func fence(left, mathML, right string) string {
	if left == "" && right == "" {
		return mathML
	}
	return fenceAll(left, mathML, right)
}

// fenceAll is [fence] for any number of elements.
func fenceAll(left, mathML, right string) string {
	// Chromium makes a stretchy delimiter as wide as its largest size, so only tall content gets one.
	const tallSigns = "<mfrac <mtable <munder <mover <mroot <msqrt <mpadded <mstyle movablelimits minsize height ∫ ∬ ∭ ∮"
	tall := slices.ContainsFunc(strings.Fields(tallSigns), func(sign string) bool { return strings.Contains(mathML, sign) })
	side := func(text, form string) string {
		switch {
		case text == "":
			return ""
		case !tall:
			return element("mo", ` stretchy="false"`+spacing(0, 0), text)
		case strings.ContainsAny(text, "()[]{}"):
			return element("mo", ` form="`+form+`"`, text)
		}
		return element("mo", ` form="`+form+`"`+stretchy+spacing(0, 0), text)
	}
	return element("mrow", "", side(left, "prefix"), mathML, side(right, "postfix"))
}

// delimiter = token | "{" token "}"
func (p *parser) delimiter() string {
	if p.peek() == "{" && p.ahead(2) == "}" {
		return delimiterOf(p.word())
	}
	return delimiterOf(p.take())
}

func delimiterOf(t string) string {
	text := cmp.Or(symbols()[t].text, t)
	switch {
	case t == ".":
		return ""
	case text == "<":
		return "⟨"
	case text == ">":
		return "⟩"
	case t == `\\`:
		return `\`
	case t == "{" || t == "}" || utf8.RuneCountInString(text) != 1 || !strings.Contains(delimiters, text):
		fail("%.60q is not a delimiter", t)
	}
	return text
}

var bigSizes = lazyPairs(`big 1.2em Big 1.8em bigg 2.4em Bigg 3em`)

// big reads the delimiter of \bigl and its like.
func (p *parser) big(name, size string) atom {
	text := p.delimiter()
	c := symbolOf(text).class
	switch name[len(name)-1] {
	case 'l':
		c = opening
	case 'r':
		c = closing
	case 'm':
		c = relation
	}
	attrs := stretchy + ` minsize="` + size + `" maxsize="` + size + `"`
	if size == bigSizes()[`\big`] {
		attrs = ` stretchy="false" mathsize="120%"`
	}
	return atom{mathML: element("mrow", "", element("mo", attrs+spacing(0, 0), text)), class: c}
}
