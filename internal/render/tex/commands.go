package tex

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// command reads the arguments of the command name, and returns its atom, which
// is empty if the command draws nothing.
func (p *parser) command(name string) atom {
	if s, ok := symbols()[name]; ok {
		return p.symbol(s)
	}
	if em, ok := spaces[name]; ok {
		return space(em)
	}
	if limits, ok := functions[name]; ok {
		return namedFunction(name[1:], limits)
	}
	if f, ok := fontCommands[name]; ok {
		defer func(f font) { p.font = f }(p.font)
		p.font = f
		return atom{mathML: p.argument()}
	}
	if style, ok := textCommands[name]; ok {
		return atom{mathML: p.text(style)}
	}
	if a, ok := templates[name]; ok {
		arguments := make([]any, strings.Count(a.mathML, "%s"))
		for i := range arguments {
			arguments[i] = p.argument()
		}
		a.mathML = fmt.Sprintf(a.mathML, arguments...)
		return a
	}
	if c, ok := classCommands[name]; ok {
		return p.withClass(c)
	}
	if arrow, ok := longArrows[name]; ok {
		return p.arrow(arrow)
	}
	if size, ok := bigSizes[strings.TrimRight(name, "lrm")]; ok {
		return p.big(name, size)
	}
	return p.special(name)
}

// special reads the commands that no table describes.
func (p *parser) special(name string) atom {
	switch name {
	case `\sqrt`:
		if degree := p.option(); degree != "" {
			return node("mroot", "", p.argument(), degree)
		}
		return node("msqrt", "", p.argument())
	case `\left`:
		return p.fenced()
	case `\begin`:
		return p.environment()
	case `\operatorname`:
		return p.operatorName(p.accept("*"))
	case `\overset`, `\stackrel`:
		return p.stacked("mover")
	case `\underset`:
		return p.stacked("munder")
	case `\substack`:
		p.expect("{")
		rows := p.rows()
		p.expect("}")
		return atom{mathML: environments["subarray"].table(rows)}
	case `\not`:
		return p.negated()
	case `\smash`:
		p.rawOption()
		return atom{mathML: p.argument()}
	case `\textcolor`:
		return node("mstyle", p.colour(), p.argument())
	case `\cancelto`:
		value := p.scriptArgument()
		return node("msup", "", p.command(`\cancel`).mathML, value)
	case `\hspace`, `\mspace`, `\kern`, `\mkern`, `\hskip`:
		p.accept("*")
		return space(p.length())
	case `\tag`:
		if p.accept("*") {
			p.tag = p.text("")
		} else {
			p.tag = parenthesised(p.text(""))
		}
	case `\label`:
		p.label = p.word()
	case `\eqref`, `\ref`:
		return p.reference(name == `\eqref`)
	case `\newcommand`, `\renewcommand`, `\providecommand`, `\def`, `\gdef`, `\let`, `\DeclareMathOperator`:
		p.define(name)
	case `\require`, `\vspace`:
		p.rawArgument()
	case `\nonumber`, `\notag`, `\allowbreak`, `\nobreak`, `\relax`, `\strut`, `\mathstrut`, `\displaylimits`:
		return atom{} // these change nothing in a page
	default:
		fail("unknown command %.60s{@TeX}", name)
	}
	return atom{}
}

// reference reads a label, and returns the tag of its formula.
func (p *parser) reference(inParentheses bool) atom {
	label := p.word()
	tag, known := p.defs.labels[label]
	switch {
	case tag == "" && !p.defs.complete:
		p.defs.unresolved = true
		tag = element("mtext", "", escape(label))
	case !known:
		fail(`no formula has \label{%.60s}`, label)
	case tag == "":
		fail(`the formula with \label{%.60s} has no \tag`, label)
	}
	p.expanded += len(tag)
	if p.expanded > maxExpansion {
		fail("references expand past the limit")
	}
	if inside, ok := strings.CutPrefix(tag, openParenthesis); ok && strings.HasSuffix(inside, closeParenthesis) {
		tag = strings.TrimSuffix(inside, closeParenthesis)
	}
	if inParentheses {
		tag = parenthesised(tag)
	}
	return atom{mathML: tag}
}

const openParenthesis, closeParenthesis = "<mrow><mtext>(</mtext>", "<mtext>)</mtext></mrow>"

func parenthesised(mathML string) string { return openParenthesis + mathML + closeParenthesis }

// namedFunction returns a function such as sin; with limits, as for max, its subscript goes beneath it.
func namedFunction(name string, limits bool) atom {
	if limits {
		return atom{mathML: element("mo", ` movablelimits="true"`+noSpace, name), class: function, limits: true}
	}
	return atom{mathML: upright.identifier(name), class: function}
}

func (p *parser) operatorName(limits bool) atom {
	tokens := p.rawArgument()
	name := strings.NewReplacer(`\,`, "\u2009", `\ `, "\u00a0", " ", "").Replace(strings.Join(tokens, ""))
	if name != "" && !strings.ContainsAny(name, `\{^_&<>"`) {
		return namedFunction(name, limits)
	}
	p.pushGroup(tokens)
	p.push([]string{`\mathrm`})
	return atom{mathML: p.argument(), class: function, limits: limits}
}

// withClass reads the argument of \mathbin and its like.
func (p *parser) withClass(c class) atom {
	mathML := p.argument()
	if (c == binary || c == relation) && !p.inScript {
		em := spaces[`\:`]
		if c == relation {
			em = spaces[`\;`]
		}
		mathML = element("mrow", "", space(em).mathML, mathML, space(em).mathML)
	}
	return atom{mathML: mathML, class: c, limits: c == function}
}

// stacked reads a note and the thing that it goes over or under, which keeps its class.
func (p *parser) stacked(name string) atom {
	note := p.scriptArgument()
	var base []atom
	if p.accept("{") {
		base = p.list()
		p.expect("}")
	} else {
		base = []atom{{mathML: p.argument()}}
	}
	a := node(name, "", strings.Replace(group(base), `movablelimits="true"`, `movablelimits="false"`, 1), note)
	if len(base) == 1 && base[0].class == relation {
		a.class = relation
	}
	return a
}

// arrow reads the labels of an arrow that stretches to fit them.
func (p *parser) arrow(arrow string) atom {
	padded := func(mathML string) string { return element("mrow", "", space(0.4).mathML, mathML, space(0.4).mathML) }
	base := atom{mathML: element("mo", ` stretchy="true"`, arrow), class: relation, limits: true}
	under := p.option()
	if under != "" {
		under = padded(under)
	}
	return attach(base, under, padded(p.scriptArgument()))
}

// negated reads a sign and strikes it through, as one character if Unicode has one.
func (p *parser) negated() atom {
	t := p.next()
	sign := symbolOf(t).text
	if _, named := symbols()[t]; !named && (endsList(t) || t == "{" || t[0] == '\\') {
		fail(`\not needs a sign after it`)
	}
	if sign == "|" {
		sign = "∣"
	}
	return p.symbol(symbol{norm.NFC.String(sign + "\u0338"), relation})
}

// fenced = delimiter list ( `\middle` delimiter list )* `\right` delimiter
func (p *parser) fenced() atom {
	left := p.delimiter()
	inside := withSpacing(p.list())
	for p.accept(`\middle`) {
		inside = append(inside, element("mo", ` stretchy="true" symmetric="true" lspace="0.167em" rspace="0.167em"`, p.delimiter()))
		inside = append(inside, withSpacing(p.list())...)
	}
	if !p.accept(`\right`) {
		fail("missing %.60s{@TeX}", `\right`)
	}
	return atom{mathML: fence(left, strings.Join(inside, ""), p.delimiter())}
}

// fence puts mathML between delimiters that grow with it; either may be "".
func fence(left, mathML, right string) string {
	// Chromium makes a stretchy delimiter as wide as its largest size, so only tall content gets one.
	tall := slices.ContainsFunc([]string{"<mfrac", "<mtable", "<munder", "<mover", "<mroot", "<msqrt", "<mstyle", "movablelimits", "∫", "symmetric"},
		func(sign string) bool { return strings.Contains(mathML, sign) })
	side := func(text, form string) string {
		switch {
		case text == "":
			return ""
		case !tall:
			return element("mo", ` stretchy="false"`+noSpace, text)
		case strings.ContainsAny(text, "()[]{}"):
			return element("mo", ` form="`+form+`"`, text)
		}
		return element("mo", ` form="`+form+`" stretchy="true" symmetric="true"`+noSpace, text)
	}
	return element("mrow", "", side(left, "prefix"), mathML, side(right, "postfix"))
}

func (p *parser) delimiter() string {
	t := p.next()
	switch t {
	case ".":
		return ""
	case "<":
		return "⟨"
	case ">":
		return "⟩"
	}
	text := cmp.Or(symbols()[t].text, t)
	if t == "{" || t == "}" || utf8.RuneCountInString(text) != 1 || !strings.ContainsAny(text, `()[]{}|‖∣⟨⟩⌊⌋⌈⌉⟦⟧/\↑↓↕⇑⇓`) {
		fail("%.60q is not a delimiter", t)
	}
	return text
}

// big reads the delimiter of \bigl and its like.
func (p *parser) big(name, size string) atom {
	text := p.delimiter()
	a := atom{class: symbolOf(text).class}
	attrs := noSpace
	switch name[len(name)-1] {
	case 'l':
		a.class = opening
	case 'r':
		a.class = closing
	case 'm':
		a.class, attrs = relation, relationSpace
	}
	if size == bigSizes[`\big`] {
		attrs += ` stretchy="false" mathsize="120%"`
	} else {
		attrs += ` stretchy="true" symmetric="true" minsize="` + size + `" maxsize="` + size + `"`
	}
	a.mathML = element("mrow", "", element("mo", attrs, text))
	return a
}

// colour reads a colour's name or #hex, and returns it as an attribute.
func (p *parser) colour() string {
	model, _ := p.rawOption()
	name := p.word()
	if strings.Join(model, "") == "HTML" {
		name = "#" + name
	}
	if name == "" || strings.TrimFunc(strings.TrimPrefix(name, "#"), func(r rune) bool { return isLatin(r) || isDigit(string(r)) }) != "" {
		fail("unknown colour %.60q", name)
	}
	return ` mathcolor="` + name + `"`
}

// length reads a number and a unit, in braces or not, and returns it in ems.
func (p *parser) length() float64 {
	text := ""
	if p.peek() == "{" {
		text = strings.ReplaceAll(p.word(), " ", "")
	} else {
		for t := p.peek(); len(text) < 20 && (isDigit(t) || t == "." || t == "-"); t = p.peek() {
			text += p.take()
		}
		text += p.next() + p.next()
	}
	split := max(len(text)-2, 0)
	n, err := strconv.ParseFloat(text[:split], 64)
	unit, known := emsPerUnit[text[split:]]
	isModest := math.Abs(n*unit) < 100 // NaN is not
	if err != nil || !known || !isModest {
		fail("%.60q is not a length", text)
	}
	return n * unit
}

var emsPerUnit = map[string]float64{"em": 1, "ex": 0.43, "mu": 1.0 / 18, "pt": 0.1, "px": 1.0 / 16, "mm": 0.285, "cm": 2.85, "in": 7.23}
