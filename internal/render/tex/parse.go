package tex

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A class says what space an atom takes beside its neighbours, as in TeX.
type class int

const (
	ordinary class = iota
	binary
	relation
	opening
	closing
	punctuation
	largeOperator // a sum or an integral
	function      // sin, log
	thinSpace
	wideSpace
)

// An atom is one item of a formula.
type atom struct {
	mathML string // one MathML element
	class  class
	limits bool // scripts go above and below
}

// node returns an ordinary atom that is the given [element].
func node(name, attrs string, children ...string) atom {
	return atom{mathML: element(name, attrs, children...)}
}

type parser struct {
	input
	depth    int
	font     font
	inScript bool   // in a subscript or superscript, where signs take no space
	tag      string // of the row being read
	label    string
}

func (p *parser) enter() {
	p.depth++
	if p.depth > maxDepth {
		fail("nested deeper than the limit of %d levels", maxDepth)
	}
}

func (p *parser) leave() { p.depth-- }

// endsList reports whether t ends a list, and is left for whoever began that.
func endsList(t string) bool {
	switch t {
	case "", "}", "&", "$", `\\`, `\end`, `\right`, `\middle`:
		return true
	}
	return false
}

// list = scripted* [ switch list | infix list ]
func (p *parser) list() []atom {
	defer func(f font) { p.font = f }(p.font)
	var atoms []atom
	for t := p.peek(); !endsList(t); t = p.peek() {
		if f, ok := fontSwitches[t]; ok {
			p.take()
			p.font = f
		} else if style, ok := styles[t]; ok {
			p.take()
			return append(atoms, node("mstyle", style, p.rest()))
		} else if template, ok := infixFractions[t]; ok {
			p.take()
			return []atom{{mathML: fmt.Sprintf(template, group(atoms), p.rest())}}
		} else if t == `\color` {
			p.take()
			return append(atoms, node("mstyle", p.colour(), p.rest()))
		} else if a := p.scripted(); a.mathML != "" {
			atoms = append(atoms, a)
		}
	}
	return atoms
}

// rest returns what is left of the list, as one element.
func (p *parser) rest() string {
	p.enter()
	defer p.leave()
	return group(p.list())
}

// scripted = [ atom ] ( "^" argument | "_" argument | "'" | `\limits` | `\nolimits` )*
func (p *parser) scripted() atom {
	base := atom{mathML: "<mrow></mrow>"}
	if t := p.peek(); t != "^" && t != "_" && t != "'" {
		base = p.atom(true)
		if base.mathML == "" {
			return base
		}
	}
	var sub, sup, primes string
	for {
		switch {
		case p.accept(`\limits`):
			base.limits = true
			base.mathML = strings.Replace(base.mathML, ` movablelimits="true"`, ` movablelimits="false"`, 1)
		case p.accept(`\nolimits`):
			base.limits = false
		case p.accept("'"):
			primes += "′"
		case p.accept("_"):
			if sub != "" {
				fail("double subscript")
			}
			sub = p.scriptArgument()
		case p.accept("^"):
			if sup != "" {
				fail("double superscript")
			}
			sup = p.scriptArgument()
		default:
			if primes != "" { // a text font's prime is already raised, so it is no superscript
				base.mathML = element("mrow", "", base.mathML, element("mtext", ` class="tex-prime"`, primes))
			}
			return attach(base, sub, sup)
		}
	}
}

// attach gives base its subscript and superscript; either may be "".
func attach(base atom, sub, sup string) atom {
	below, above, both := "msub", "msup", "msubsup"
	if base.limits {
		below, above, both = "munder", "mover", "munderover"
	}
	switch {
	case sub != "" && sup != "":
		base.mathML = element(both, "", base.mathML, sub, sup)
	case sup != "":
		base.mathML = element(above, "", base.mathML, sup)
	case sub != "":
		base.mathML = element(below, "", base.mathML, sub)
	}
	return base
}

// scriptArgument returns an argument that is set small.
func (p *parser) scriptArgument() string {
	defer func(script bool) { p.inScript = script }(p.inScript)
	p.inScript = true
	return p.argument()
}

// argument = atom
func (p *parser) argument() string {
	if t := p.peek(); endsList(t) || t == "^" || t == "_" {
		fail("missing argument")
	}
	return cmp.Or(p.atom(false).mathML, "<mrow></mrow>")
}

// option = [ "[" list "]" ]
func (p *parser) option() string {
	tokens, ok := p.rawOption()
	if !ok {
		return ""
	}
	p.pushGroup(tokens)
	return p.scriptArgument()
}

// atom = "{" list "}" | number | word | character | command
//
// Numbers and words are taken whole only if whole is set: x^23 is x² times 3.
func (p *parser) atom(whole bool) atom {
	p.enter()
	defer p.leave()
	t := p.next()
	r, _ := utf8.DecodeRuneInString(t)
	switch {
	case t == "{":
		atoms := p.list()
		p.expect("}")
		if len(atoms) == 1 && strings.HasPrefix(atoms[0].mathML, "<mo>") {
			return atom{mathML: "<mo" + noSpace + atoms[0].mathML[len("<mo"):]}
		}
		return atom{mathML: group(atoms)}
	case isDigit(t):
		if whole {
			t += p.digits()
		}
		return node("mn", "", p.font.apply(t))
	case r == '\\':
		return p.command(t)
	case unicode.IsLetter(r):
		return p.letters(t, whole)
	case t == ":" && p.skip("="):
		return p.symbol(symbol{":=", relation})
	}
	return p.symbol(symbolOf(t))
}

// digits takes the rest of a number, with a decimal point or a comma in braces.
func (p *parser) digits() string {
	var b strings.Builder
	for {
		switch t := p.ahead(0); {
		case isDigit(t), t == "." && isDigit(p.ahead(1)):
			b.WriteString(p.take())
		case t == "{" && p.ahead(1) == "," && p.ahead(2) == "}" && isDigit(p.ahead(3)):
			b.WriteString(p.word())
		default:
			return b.String()
		}
	}
}

// letters returns the letter t. The letters after it make one word with it in an
// upright font, and in an alphabet such as Cyrillic that has no math italic.
func (p *parser) letters(t string, whole bool) atom {
	inWord := func(t string) bool {
		r, _ := utf8.DecodeRuneInString(t)
		return isLatin(r) && p.font == upright || unicode.IsLetter(r) && !isLatin(r) && !unicode.Is(unicode.Greek, r)
	}
	r, _ := utf8.DecodeRuneInString(t)
	word := []string{t}
	for whole && inWord(t) && inWord(p.ahead(0)) {
		word = append(word, p.take())
	}
	if inWord(t) && !isLatin(r) {
		return node("mtext", "", word...)
	}
	return atom{mathML: p.font.identifier(strings.Join(word, ""))}
}

// Attributes that set the space around an operator.
const noSpace, relationSpace = ` lspace="0" rspace="0"`, ` lspace="0.278em" rspace="0.278em"`

func (p *parser) symbol(s symbol) atom {
	text, attrs := escape(s.text), ""
	r, _ := utf8.DecodeRuneInString(s.text)
	switch {
	case s.class == largeOperator && strings.ContainsRune("∫∬∭∮", r):
		return atom{mathML: element("mo", "", text), class: largeOperator}
	case s.class == largeOperator:
		return atom{mathML: element("mo", ` movablelimits="true"`, text), class: largeOperator, limits: true}
	case s.class == ordinary && !strings.ContainsRune("|‖/\\.′∀∃∄¬", r):
		return atom{mathML: p.font.identifier(s.text)}
	case s.class == ordinary, s.class == closing && r == '!', p.inScript:
		attrs = noSpace
	case s.text == ":" && s.class == relation, s.text == "⋮":
		attrs = relationSpace
	case s.class == punctuation && r == ':':
		attrs = ` lspace="0" rspace="0.278em"`
	}
	if s.class == opening || s.class == closing || strings.ContainsRune("|‖∣∥", r) || '←' <= r && r <= '⇿' || '⟵' <= r && r <= '⟿' {
		attrs += ` stretchy="false"`
	}
	return atom{mathML: element("mo", attrs, text), class: s.class}
}

func space(em float64) atom {
	width := strconv.FormatFloat(em, 'f', -1, 32) + "em"
	switch {
	case em < 0: // MathML Core has no negative width
		return atom{mathML: `<mspace style="margin-left:` + width + `"></mspace>`, class: thinSpace}
	case em < 1:
		return atom{mathML: `<mspace width="` + width + `"></mspace>`, class: thinSpace}
	}
	return atom{mathML: `<mspace width="` + width + `"></mspace>`, class: wideSpace}
}

// group returns atoms as one element.
func group(atoms []atom) string { return single(withSpacing(atoms)) }

// single returns elements as one.
func single(parts []string) string {
	if len(parts) == 1 {
		return parts[0]
	}
	return element("mrow", "", parts...)
}

// withSpacing returns the MathML of each atom, with the spacing that TeX would give
// and a browser would not. A binary sign with no operand before it, such as the
// minus in "= -1", has its class changed to ordinary.
func withSpacing(atoms []atom) []string {
	const thin = `<mspace width="0.167em"></mspace>`
	parts := make([]string, len(atoms))
	before := opening
	for i, a := range atoms {
		parts[i] = a.mathML
		operand := before == ordinary || before == closing
		switch {
		case a.class == thinSpace || a.class == wideSpace:
			continue
		case a.class == binary && !operand:
			if rest, ok := strings.CutPrefix(a.mathML, "<mo>"); ok && len(atoms) > 1 {
				parts[i] = `<mo form="prefix"` + noSpace + ">" + rest
			}
			atoms[i].class = ordinary
		case a.class == function && operand,
			before == function && (a.class == ordinary || a.class == function):
			parts[i] = thin + a.mathML
		}
		before = atoms[i].class
	}
	return parts
}
