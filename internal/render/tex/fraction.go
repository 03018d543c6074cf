package tex

import (
	"slices"
	"strings"
)

// A bar says how one thing is set over another.
type bar struct {
	left, right string // delimiters
	thickness   string // "" for the usual line
	style       string // a digit, or "" for the style around it
}

func (b bar) between(above, below string) string {
	mathML := element("mfrac", when(b.thickness != "", ` linethickness="`+b.thickness+`"`), above, below)
	return fence(b.left, mathML, b.right)
}

// fraction reads a numerator and a denominator.
func (p *parser) fraction(b bar) atom {
	defer p.restore(p.setting)
	var l look
	if b.style != "" {
		l.style = p.setStyle(b.style)
	}
	p.style = min(p.style+1, scriptScriptStyle)
	return atom{mathML: l.apply(b.between(p.argument(), p.argument()))}
}

// generalFraction reads the six arguments of \genfrac, of which the first four may be empty.
func (p *parser) generalFraction() atom {
	delimiter := func() string {
		if t := p.word(); t != "" {
			return delimiterOf(t)
		}
		return ""
	}
	b := bar{left: delimiter(), right: delimiter(), thickness: p.word(), style: p.word()}
	if b.thickness != "" {
		b.thickness = ems(parseLength(b.thickness))
	}
	if !slices.Contains([]string{"", "0", "1", "2", "3"}, b.style) {
		fail("unknown option %.60q", b.style)
	}
	return p.fraction(b)
}

func isInfixFraction(t string) bool {
	t = strings.TrimSuffix(t, "withdelims")
	return t == `\over` || t == `\atop` || t == `\above`
}

// infixFraction reads \over or its like, and the rest of the list.
func (p *parser) infixFraction(numerator []atom) atom {
	p.enter()
	defer p.leave()
	var b bar
	name, delimited := strings.CutSuffix(p.take(), "withdelims")
	if delimited {
		b.left, b.right = p.delimiter(), p.delimiter()
	}
	switch name {
	case `\atop`:
		b.thickness = "0"
	case `\above`:
		b.thickness = ems(p.length())
	}
	return atom{mathML: b.between(group(numerator), group(p.list()))}
}
