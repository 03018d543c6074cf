package tex

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// command reads the arguments of the command name, and returns its atom, which
// is empty if the command draws nothing.
func (p *parser) command(name string) atom {
	if name == `\dots` {
		if c := symbolOf(p.peek()).class; c == binary || c == relation || c == operator {
			name = `\cdots`
		}
	}
	if s, ok := symbols()[name]; ok {
		return p.symbol(s)
	}
	if em, ok := spaceWidth(name); ok {
		return space(em)
	}
	if kind, ok := functions()[name]; ok {
		return p.function(name[1:], kind == "limits")
	}
	if f, ok := fontCommand(name); ok {
		defer p.restore(p.setting)
		p.setFont(f)
		return atom{mathML: p.argument()}
	}
	if class, ok := textCommands()[name]; ok {
		return atom{mathML: p.text(restyled(p.font.textClass(), class))}
	}
	if size, ok := bigSizes()[strings.TrimRight(name, "lrm")]; ok {
		return p.big(name, size)
	}
	if c := slices.Index(classCommands[:], name); c >= 0 {
		return p.withClass(class(c))
	}
	if a, ok := p.mark(name); ok {
		return a
	}
	if a, ok := p.box(name); ok {
		return a
	}
	if p.declaration(name) {
		return atom{}
	}
	return p.special(name)
}

// declaration reads a command that draws nothing, and reports whether name is one.
func (p *parser) declaration(name string) bool {
	switch name {
	case `\newcommand`, `\renewcommand`, `\providecommand`, `\def`, `\gdef`, `\let`, `\DeclareMathOperator`:
		p.define(name)
	case `\newenvironment`, `\renewenvironment`:
		p.defineEnvironment()
	case `\definecolor`:
		name := p.word()
		p.defs.colours[name] = p.colourOf(p.word(), p.word())
	case `\tag`, `\eqno`:
		p.tag(name)
	case `\label`:
		p.number.labels = append(p.number.labels, p.word())
	case `\nonumber`, `\notag`:
		p.number.refused = true
	case `\vspace`, `\minCDarrowwidth`, `\minCDarrowheight`:
		p.accept("*")
		p.length()
	default:
		return false
	}
	return true
}

// special reads the commands that no table describes.
func (p *parser) special(name string) atom {
	switch name {
	case `\frac`:
		return p.fraction(bar{})
	case `\cfrac`:
		p.letterOption("lcr")
		return p.fraction(bar{style: "0"})
	case `\genfrac`:
		return p.generalFraction()
	case `\sqrt`:
		if degree := p.option(); degree != "" {
			return node("mroot", "", p.argument(), degree)
		}
		return node("msqrt", "", p.argument())
	case `\left`:
		return p.fenced()
	case `\Braket`:
		return p.barred(`\langle`, `\rangle`, -1)
	case `\Set`:
		return p.barred(`\{`, `\}`, 1)
	case `\begin`:
		return p.environment()
	case `\operatorname`:
		return p.operatorName(p.accept("*"))
	case `\boldsymbol`:
		defer p.restore(p.setting)
		p.heavy = true
		p.setFont(p.font)
		return p.argumentAtom()
	case `\textcolor`:
		colour := colourAttribute(p.colour())
		a := p.argumentAtom()
		a.mathML = element("mstyle", colour, a.mathML)
		return a
	case `\mathinner`, `\ensuremath`:
		return atom{mathML: p.argument()}
	case `\mathchoice`:
		choices := [...][]string{p.rawArgument(), p.rawArgument(), p.rawArgument(), p.rawArgument()}
		p.pushGroup(choices[p.style])
		return p.argumentAtom()
	case `\eqref`, `\ref`:
		return p.reference(name == `\eqref`)
	case `\unicode`:
		return p.character()
	case `\mmlToken`:
		return p.token()
	case `\verb`:
		fail("missing argument")
	}
	if endsList(name) || isInfixFraction(name) || slices.Contains([]string{`\hline`, `\hdashline`, `\limits`, `\nolimits`, `\color`, `\multicolumn`}, name) {
		fail("unexpected %.60s{@TeX}", name)
	}
	fail("unknown command %.60s{@TeX}", name)
	return atom{}
}

// function returns a function such as sin; with limits, as for max, its subscript goes beneath it.
func (p *parser) function(name string, limits bool) atom {
	if limits {
		attrs := movableLimits + classAttribute(when(p.heavy, "tex-bold"))
		return atom{mathML: element("mo", attrs, name), class: operator, sign: name, limits: true}
	}
	defer p.restore(p.setting)
	p.setFont(upright)
	return atom{mathML: p.font.identifier(name), class: operator}
}

func (p *parser) operatorName(limits bool) atom {
	tokens := p.rawArgument()
	name := strings.NewReplacer(`\,`, "\u2009", `\ `, "\u00a0", "~", "\u00a0", " ", "").Replace(strings.Join(tokens, ""))
	if name != "" && !strings.ContainsAny(name, `\{^_&<>"%`) {
		return p.function(name, limits)
	}
	p.pushGroup(tokens)
	p.push([]string{`\mathrm`})
	return atom{mathML: p.argument(), class: operator, limits: limits && p.style == displayStyle}
}

var classCommands = [...]string{
	ordinary: `\mathord`, binary: `\mathbin`, relation: `\mathrel`, operator: `\mathop`,
	opening: `\mathopen`, closing: `\mathclose`, punctuation: `\mathpunct`,
}

// withClass reads the argument of \mathbin and its like.
func (p *parser) withClass(c class) atom {
	a := p.argumentAtom()
	a.class, a.limits = c, c == operator && p.style == displayStyle
	return a
}

// character reads the number of a character, such as 8364 or x20AC, after any options, which name fonts.
func (p *parser) character() atom {
	p.rawOption()
	p.rawOption()
	word := p.word()
	digits, base := word, 10
	if _, hex, isHex := strings.Cut(strings.TrimPrefix(word, "0"), "x"); isHex {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil || !unicode.IsGraphic(rune(n)) {
		fail("no character has the number %.60q", word)
	}
	if s, ok := symbols()[string(rune(n))]; ok {
		return p.symbol(s)
	}
	return node("mtext", "", escape(string(rune(n))))
}

// token reads the name of a MathML element and its text.
func (p *parser) token() atom {
	name := p.word()
	if !slices.Contains([]string{"mi", "mn", "mo", "mtext"}, name) {
		fail("unknown option %.60q", name)
	}
	p.refuseOption()
	return node(name, "", escape(p.word()))
}

// refuseOption fails at an option that MathJax would obey.
func (p *parser) refuseOption() {
	if option, _ := p.rawOption(); len(option) > 0 {
		fail("unknown option %.60q", spelling(option))
	}
}
