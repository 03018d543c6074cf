package tex

import (
	"cmp"
	"strings"
)

// An atom is one item of a formula.
type atom struct {
	mathML string // one MathML element
	class  class
	sign   string // the text of the mo element that the atom is, or that bears its scripts
	limits bool   // scripts go above and below
	small  bool   // it is in a script, where signs take no space
	joins  bool   // it is a comma or a space that may be part of a number, as in 3,14 and 1\,000
	look   look
	inside *inside // nil if no line may break within it
}

// A look holds the attributes that switches such as \color give to the rest of their group.
type look struct{ colour, size, style string }

// node returns an ordinary atom that is the given [element].
func node(name, attrs string, children ...string) atom {
	return atom{mathML: element(name, attrs, children...)}
}

const empty = "<mrow></mrow>"

type parser struct {
	input
	setting
	depth     int
	number    number   // of the row being read
	labels    []string // that the formula has defined
	postponed error    // the first that did not stop the reading
}

// A setting is the part of the parser's state that ends with a group.
type setting struct {
	font  font
	heavy bool // inside \boldsymbol
	style style
}

// restore is deferred by whoever changes the setting.
func (p *parser) restore(s setting) { p.setting = s }

// A style is one of TeX's four sizes of mathematics.
type style int

const (
	displayStyle style = iota
	textStyle
	scriptStyle
	scriptScriptStyle
)

var (
	styles = lazyPairs(`displaystyle 0 textstyle 1 scriptstyle 2 scriptscriptstyle 3`)
	sizes  = lazyPairs(`tiny 50% Tiny 60% scriptsize 70% footnotesize 80% small 90% normalsize 100%
		large 120% Large 144% LARGE 173% huge 207% Huge 249%`)
)

// setStyle changes to the style of the given digit, and returns its attributes.
func (p *parser) setStyle(digit string) string {
	p.style = style(digit[0] - '0')
	if p.style == displayStyle {
		return ` displaystyle="true" scriptlevel="0"`
	}
	return ` displaystyle="false" scriptlevel="` + string(digit[0]-1) + `"`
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
	case "", "}", "&", "$", `\)`, `\\`, `\end`, `\right`, `\middle`, `\intertext`:
		return true
	}
	return false
}

// list = ( switch | scripted )* [ infix list ]
func (p *parser) list() []atom {
	defer p.restore(p.setting)
	var atoms []atom
	var l look
	for t := p.peek(); !endsList(t); t = p.peek() {
		switch {
		case fontSwitches()[t] != "":
			p.setFont(fonts()[fontSwitches()[p.take()]])
		case styles()[t] != "":
			l.style = p.setStyle(styles()[p.take()])
		case sizes()[t] != "":
			l.size = ` mathsize="` + sizes()[p.take()] + `"`
		case p.skip(`\color`):
			l.colour = colourAttribute(p.colour())
		case isInfixFraction(t):
			a := p.infixFraction(atoms)
			a.look.colour = l.colour
			return []atom{a}
		default:
			if a := p.scripted(); a.mathML != "" {
				a.look, a.small = l, p.style >= scriptStyle
				a.joins = len(atoms) > 0 && strings.HasPrefix(atoms[len(atoms)-1].mathML, "<mn>") && p.continuesNumber(a)
				atoms = append(atoms, a)
			}
		}
	}
	return atoms
}

// lines = list ( `\\` list )*
//
// Several lines make one atom, a stack of them.
func (p *parser) lines() []atom {
	var rows []row
	for more := true; more; more = p.accept(`\\`) {
		gap := p.rowGap(len(rows) > 0)
		if atoms := p.list(); len(atoms) > 0 {
			rows = append(rows, row{cells: [][]atom{atoms}, gapAbove: gap})
		}
	}
	switch len(rows) {
	case 0:
		return nil
	case 1:
		return rows[0].cells[0]
	}
	return []atom{{mathML: layout{columns: "c", display: p.style == displayStyle}.table(rows)}}
}

// scripted = [ atom ] ( "^" argument | "_" argument | "'" | `\limits` | `\nolimits` )*
func (p *parser) scripted() atom {
	base := atom{mathML: empty}
	if t := p.peek(); t != "^" && t != "_" && t != "'" && t != "’" {
		base = p.atom(true)
		if base.mathML == "" {
			return base
		}
	}
	if base.sign == "," && p.ahead(0) == " " && isDigit(p.ahead(1)) {
		return base // with the space unread, which tells a list from a number
	}
	var sub, sup string
	marks := 0 // primes
	for {
		switch {
		case p.accept(`\limits`):
			base = withFixedLimits(base)
		case p.accept(`\nolimits`):
			base.limits = false
		case p.accept("'"), p.accept("’"):
			marks++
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
			if marks > 0 && sub != "" {
				sup = element("mrow", "", primes(marks, true), sup)
			} else if marks > 0 {
				base.mathML = element("mrow", "", base.mathML, primes(marks, false))
			}
			return attach(base, sub, sup)
		}
	}
}

// movableLimits makes an operator's limits its scripts, except in display style.
const movableLimits = ` movablelimits="true"`

// withFixedLimits returns a with its scripts above and below it in every style.
func withFixedLimits(a atom) atom {
	if a.sign != "" {
		a.mathML = strings.Replace(a.mathML, movableLimits, ` movablelimits="false"`, 1)
	}
	a.limits = true
	return a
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

// argumentAtom = switch* ( "{" lines "}" | atom )
//
// An argument of one atom keeps its class.
func (p *parser) argumentAtom() atom {
	defer p.restore(p.setting)
	for fontSwitches()[p.peek()] != "" { // as in x^\rm T
		p.setFont(fonts()[fontSwitches()[p.take()]])
	}
	if t := p.peek(); endsList(t) || t == "^" || t == "_" {
		fail("missing argument")
	}
	if !p.skip("{") {
		a := p.atom(false)
		a.mathML = cmp.Or(a.mathML, empty)
		return a
	}
	p.enter()
	defer p.leave()
	atoms := p.lines()
	p.expect("}")
	if len(atoms) != 1 {
		return packed(group(atoms), atoms, narrow)
	}
	a := atoms[0]
	a.mathML, a.look = a.look.apply(a.mathML), look{}
	return a
}

// argument returns an argument as one element.
func (p *parser) argument() string { return group([]atom{p.argumentAtom()}) }

// scriptArgument returns an argument that is set small.
func (p *parser) scriptArgument() string {
	defer p.restore(p.setting)
	p.style = min(max(p.style+1, scriptStyle), scriptScriptStyle)
	return p.argument()
}

// option = [ "[" list "]" ]
func (p *parser) option() string {
	tokens, _ := p.rawOption()
	if len(tokens) == 0 {
		return ""
	}
	p.pushGroup(tokens)
	return p.scriptArgument()
}
