package tex

import (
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
	large    // a sum or an integral
	function // sin, log
	thinSpace
	wideSpace
)

// An atom is one item of a formula.
type atom struct {
	ml     string // one MathML element
	class  class
	limits bool // scripts go above and below
}

type parser struct {
	input
	depth  int
	font   font
	script bool   // in an index, where signs take no space
	tag    string // of the row being read
	label  string
}

func (p *parser) enter() {
	if p.depth++; p.depth > MaxDepth {
		fail("nested deeper than the limit of %d levels", MaxDepth)
	}
}

func (p *parser) leave() { p.depth-- }

// endsList reports whether t is for the caller of list to deal with.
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
			p.raw()
			p.font = f
		} else if style, ok := styles[t]; ok {
			p.raw()
			return append(atoms, atom{ml: element("mstyle", style, p.rest())})
		} else if shape, ok := infixFractions[t]; ok {
			p.raw()
			return []atom{shape.of(group(atoms), p.rest())}
		} else if t == `\color` {
			p.raw()
			return append(atoms, atom{ml: element("mstyle", p.colour(), p.rest())})
		} else if a := p.scripted(); a.ml != "" {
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
	base := atom{ml: "<mrow></mrow>"}
	if t := p.peek(); t != "^" && t != "_" && t != "'" {
		if base = p.atom(true); base.ml == "" {
			return base
		}
	}
	var sub, sup, primes string
	for {
		switch {
		case p.accept(`\limits`):
			base.limits = true
			base.ml = strings.Replace(base.ml, ` movablelimits="true"`, ` movablelimits="false"`, 1)
		case p.accept(`\nolimits`):
			base.limits = false
		case p.accept("'"):
			primes += "′"
		case p.accept("_"):
			if sub != "" {
				fail("double subscript")
			}
			sub = p.index()
		case p.accept("^"):
			if sup != "" {
				fail("double superscript")
			}
			sup = p.index()
		default:
			if primes != "" { // a text font's prime is already raised, so it is no superscript
				base.ml = element("mrow", "", base.ml, element("mtext", ` class="tex-prime"`, primes))
			}
			return attach(base, sub, sup)
		}
	}
}

func attach(base atom, sub, sup string) atom {
	names := [3]string{"msub", "msup", "msubsup"}
	if base.limits {
		names = [3]string{"munder", "mover", "munderover"}
	}
	switch {
	case sub != "" && sup != "":
		base.ml = element(names[2], "", base.ml, sub, sup)
	case sup != "":
		base.ml = element(names[1], "", base.ml, sup)
	case sub != "":
		base.ml = element(names[0], "", base.ml, sub)
	}
	return base
}

// index returns an argument that is set small.
func (p *parser) index() string {
	defer func(script bool) { p.script = script }(p.script)
	p.script = true
	return p.argument()
}

// argument = atom
func (p *parser) argument() string {
	if t := p.peek(); endsList(t) || t == "^" || t == "_" {
		fail("missing argument")
	}
	if a := p.atom(false); a.ml != "" {
		return a.ml
	}
	return "<mrow></mrow>"
}

// option = [ "[" list "]" ]
func (p *parser) option() (ml string, ok bool) {
	tokens, ok := p.rawOption()
	if !ok {
		return "", false
	}
	p.push([]string{"}"})
	p.push(tokens)
	p.push([]string{"{"})
	return p.index(), true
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
		if len(atoms) == 1 && strings.HasPrefix(atoms[0].ml, "<mo>") {
			return atom{ml: "<mo" + tight + atoms[0].ml[len("<mo"):]}
		}
		return atom{ml: group(atoms)}
	case isDigit(t):
		if whole {
			t += p.digits()
		}
		return atom{ml: element("mn", "", p.font.apply(t))}
	case r == '\\':
		return p.command(t)
	case unicode.IsLetter(r):
		return p.letters(t, whole)
	case t == ":" && p.ahead(0) == "=":
		return p.symbol(symbol{t + p.raw(), relation})
	}
	return p.symbol(character(t))
}

// digits takes the rest of a number, with a decimal point or a comma in braces.
func (p *parser) digits() string {
	var b strings.Builder
	for {
		switch t := p.ahead(0); {
		case isDigit(t), t == "." && isDigit(p.ahead(1)):
			b.WriteString(p.raw())
		case t == "{" && p.ahead(1) == "," && p.ahead(2) == "}" && isDigit(p.ahead(3)):
			b.WriteString(p.word())
		default:
			return b.String()
		}
	}
}

// letters returns the letter t, with those after it where they make a word: in
// an upright font, or in a script such as Cyrillic that has no math italic.
func (p *parser) letters(t string, whole bool) atom {
	inWord := func(t string) bool {
		r, _ := utf8.DecodeRuneInString(t)
		return isLatin(r) && p.font == upright || unicode.IsLetter(r) && !isLatin(r) && !unicode.Is(unicode.Greek, r)
	}
	r, _ := utf8.DecodeRuneInString(t)
	if !inWord(t) {
		return atom{ml: p.font.identifier(t)}
	}
	word := []string{t}
	for whole && inWord(p.ahead(0)) {
		word = append(word, p.raw())
	}
	if t = strings.Join(word, ""); isLatin(r) {
		return atom{ml: p.font.identifier(t)}
	}
	return atom{ml: element("mtext", "", t)}
}

// tight is the attributes of an operator with no space around it.
const tight = ` lspace="0" rspace="0"`

func (p *parser) symbol(s symbol) atom {
	text, attrs := escape(s.text), ""
	r, _ := utf8.DecodeRuneInString(s.text)
	switch {
	case s.class == large && strings.ContainsRune("∫∬∭∮", r):
		return atom{ml: element("mo", "", text), class: large}
	case s.class == large:
		return atom{ml: element("mo", ` movablelimits="true"`, text), class: large, limits: true}
	case s.class == ordinary && !strings.ContainsRune("|‖/\\.′∀∃∄¬", r):
		return atom{ml: p.font.identifier(s.text)}
	case s.class == ordinary, s.class == closing && r == '!', p.script:
		attrs = tight
	case s.text == ":" && s.class == relation, s.text == "⋮":
		attrs = ` lspace="0.278em" rspace="0.278em"`
	case s.class == punctuation && r == ':':
		attrs = ` lspace="0" rspace="0.278em"`
	}
	if s.class == opening || s.class == closing || strings.ContainsRune("|‖∣∥", r) || '←' <= r && r <= '⇿' || '⟵' <= r && r <= '⟿' {
		attrs += ` stretchy="false"`
	}
	return atom{ml: element("mo", attrs, text), class: s.class}
}

func space(em float64) atom {
	width := strconv.FormatFloat(em, 'f', -1, 32) + "em"
	switch {
	case em < 0: // MathML Core has no negative width
		return atom{ml: `<mspace style="margin-left:` + width + `"></mspace>`, class: thinSpace}
	case em < 1:
		return atom{ml: `<mspace width="` + width + `"></mspace>`, class: thinSpace}
	}
	return atom{ml: `<mspace width="` + width + `"></mspace>`, class: wideSpace}
}

// group returns atoms as one element.
func group(atoms []atom) string {
	parts := spaced(atoms)
	if len(parts) == 1 {
		return parts[0]
	}
	return element("mrow", "", parts...)
}

// spaced returns the MathML of each atom, with the spacing that TeX would give
// and a browser would not. It makes ordinary the signs that are not binary
// where they stand, such as the minus in "= -1".
func spaced(atoms []atom) []string {
	const thin = `<mspace width="0.167em"></mspace>`
	parts := make([]string, len(atoms))
	before := opening
	for i, a := range atoms {
		parts[i] = a.ml
		operand := before == ordinary || before == closing
		switch {
		case a.class == thinSpace || a.class == wideSpace:
			continue
		case a.class == binary && !operand:
			if rest, ok := strings.CutPrefix(a.ml, "<mo>"); ok && len(atoms) > 1 {
				parts[i] = `<mo form="prefix"` + tight + ">" + rest
			}
			atoms[i].class = ordinary
		case a.class == function && operand,
			before == function && (a.class == ordinary || a.class == function):
			parts[i] = thin + a.ml
		}
		before = atoms[i].class
	}
	return parts
}
