package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// atom = "{" lines "}" | number | word | character | command
//
// Numbers and words are taken whole only if whole is set: x^23 is x² times 3.
func (p *parser) atom(whole bool) atom {
	if p.peek() == "{" {
		a := p.argumentAtom()
		return atom{mathML: group([]atom{a}), inside: a.inside}
	}
	p.enter()
	defer p.leave()
	t := p.take()
	r, _ := utf8.DecodeRuneInString(t)
	switch mark := combiningMarks[p.ahead(0)]; {
	case mark != "" && (r != '\\' || symbols()[t].text != ""):
		p.take()
		p.pushGroup([]string{t})
		return p.command(mark)
	case isDigit(t):
		if whole {
			t += p.digits()
		}
		return node("mn", "", p.font.apply(t))
	case r == '\\':
		return p.command(t)
	case unicode.IsLetter(r):
		return p.letters(t, whole)
	case t == "%":
		failAtComment()
	}
	return p.symbol(symbolOf(t))
}

func failAtComment() {
	fail(`%s hides the rest of the formula; a percent sign is written %s`, "%", `\%`)
}

// digits takes the rest of a number, with a decimal point or a comma in braces.
func (p *parser) digits() string {
	var b strings.Builder
	for {
		switch t := p.ahead(0); {
		case combiningMarks[p.ahead(1)] != "":
			return b.String()
		case isDigit(t), t == "." && isDigit(p.ahead(1)):
			b.WriteString(p.take())
		case t == "{" && p.ahead(1) == "," && p.ahead(2) == "}" && isDigit(p.ahead(3)):
			b.WriteString(p.word())
		default:
			return b.String()
		}
	}
}

// continuesNumber reports whether a, which has been read after a digit, may be
// within a number, such as 3,14 or 0,(3) or 1,\!000 or 1\,000.
func (p *parser) continuesNumber(a atom) bool {
	next := p.ahead(0)
	if a.sign == "," && (next == "(" || next == `\!`) {
		next = p.ahead(1)
	}
	return (a.sign == "," || a.class == thinSpace) && isDigit(next)
}

// letters returns the letter t. The letters after it make one word with it in an
// upright font, and in an alphabet such as Cyrillic that has no math italic.
func (p *parser) letters(t string, whole bool) atom {
	isProse := func(t string) bool {
		r, _ := utf8.DecodeRuneInString(t)
		return unicode.IsLetter(r) && !isLatin(r) && !unicode.In(r, unicode.Greek, unicode.Common)
	}
	isUpright := func(t string) bool { return len(t) == 1 && isLatin(rune(t[0])) && p.font == upright }
	word := []string{t}
	for whole && (isProse(t) && isProse(p.ahead(0)) || isUpright(t) && isUpright(p.ahead(0))) {
		word = append(word, p.take())
	}
	if isProse(t) {
		return node("mtext", classAttribute(p.font.textClass()), word...)
	}
	return atom{mathML: p.font.identifier(strings.Join(word, ""))}
}

// isBlank reports whether a draws nothing.
func (a atom) isBlank() bool {
	return a.class > edge || a.mathML == empty || strings.Contains(a.mathML, ">\u00a0<") && strings.Count(a.mathML, "<") == 2
}

// parts returns the atoms of a plain group, or else a alone.
func (a atom) parts() []atom {
	if a.inside == nil || a.mathML != group(a.inside.atoms) {
		return []atom{a}
	}
	return a.inside.atoms
}
