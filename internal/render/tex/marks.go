package tex

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The commands that put a character over or under their argument, or their arguments around an arrow.
var (
	accents = lazyPairs("hat ˆ check ˇ tilde ˜ breve ˘ acute ´ grave ` dot ˙ ddot ¨ dddot ... ddddot .... mathring ˚ vec →")

	wideAccents = lazyPairs("widehat \u0302 widetilde ~ " + `overrightarrow → overleftarrow ← overleftrightarrow ↔
		underrightarrow → underleftarrow ← underleftrightarrow ↔ overbrace ⏞ underbrace ⏟ overparen ⏜ underparen ⏝`)

	longArrows = lazyPairs(`xrightarrow → xleftarrow ← xleftrightarrow ↔ xRightarrow ⇒ xLeftarrow ⇐ xLeftrightarrow ⇔
		xmapsto ↦ xtwoheadrightarrow ↠ xtwoheadleftarrow ↞ xlongequal = xtofrom ⇄ xhookrightarrow ↪ xhookleftarrow ↩
		xrightleftharpoons ⇌ xleftrightharpoons ⇋`)
)

// combiningMarks holds the command for each mark that may be typed after a character. A browser would draw it apart.
var combiningMarks = map[string]string{
	"\u0338": `\not`, "\u0304": `\bar`, "\u0305": `\bar`, "\u0332": `\underline`,
	"\u0302": `\hat`, "\u0303": `\tilde`, "\u0307": `\dot`, "\u20d7": `\vec`,
}

// Style classes that draw lines on an element: by command, and by the notations of \enclose.
var (
	lineCommands = lazyPairs(`overline top bar top underline bottom cancel cancel bcancel bcancel xcancel cancel,bcancel`)

	notations = lazyPairs(`box box roundedbox rounded circle circle left left right right top top bottom bottom
		actuarial top+right madruwb bottom+right longdiv top+left horizontalstrike strike verticalstrike vstrike
		updiagonalstrike cancel downdiagonalstrike bcancel`)
)

// mark reads a command that puts something on, over or under its argument, and reports whether name is one.
func (p *parser) mark(name string) (atom, bool) {
	switch {
	case accents()[name] != "":
		attrs := ` stretchy="false"` + when(name == `\vec` || strings.HasPrefix(name, `\ddd`), ` class="tex-slight"`)
		return node("mover", ` accent="true"`, p.argument(), element("mo", attrs, accents()[name])), true
	case wideAccents()[name] != "":
		side, attrs := "mover", ` accent="true"`
		if strings.HasPrefix(name, `\under`) {
			side, attrs = "munder", ` accentunder="true"`
		}
		a := node(side, attrs, p.argument(), element("mo", ` stretchy="true"`, wideAccents()[name]))
		a.limits = strings.HasSuffix(name, "brace")
		return a, true
	case longArrows()[name] != "":
		return p.arrow(longArrows()[name]), true
	case lineCommands()[name] != "":
		if strings.HasSuffix(name, "cancel") {
			p.refuseOption()
		}
		return atom{mathML: lined(lineCommands()[name], p.visibleArgument())}, true
	case name == `\cancelto`:
		value := p.scriptArgument()
		return node("msup", "", p.command(`\cancel`).mathML, value), true
	case name == `\enclose`:
		return p.enclosed(), true
	case name == `\overset`:
		return p.stacked("mover"), true
	case name == `\underset`:
		return p.stacked("munder"), true
	case name == `\not`:
		return p.negated(), true
	}
	return atom{}, false
}

// visibleArgument returns an argument with room for a line to show on it, even if it is {} or \!.
func (p *parser) visibleArgument() string {
	a := p.argumentAtom()
	if a.isBlank() && width(a.mathML, false) < thick {
		return `<mspace width="0.4em" height="0.6em"></mspace>`
	}
	return group([]atom{a})
}

// lined draws on mathML the lines of the style classes. Those with a comma between
// them get an element each, and those with a plus share one.
func lined(classes, mathML string) string {
	for name := range strings.SplitSeq(classes, ",") {
		mathML = element("mrow", classAttribute("tex-"+strings.ReplaceAll(name, "+", " tex-")), mathML)
	}
	return mathML
}

// enclosed = "{" notation* "}" argument
func (p *parser) enclosed() atom {
	const mostNotations = 8
	names := strings.Fields(strings.ReplaceAll(p.word(), ",", " "))
	p.refuseOption()
	mathML := p.argument()
	for i, name := range names {
		classes, ok := notations()[`\`+name]
		if !ok || i == mostNotations {
			fail("unknown option %.60q", name)
		}
		mathML = lined(classes, mathML)
	}
	return atom{mathML: mathML}
}

// stacked reads a note and the thing that it goes over or under, which keeps its class.
func (p *parser) stacked(side string) atom {
	note := p.scriptArgument()
	a := withFixedLimits(p.argumentAtom())
	a.mathML, a.limits = element(side, "", a.mathML, note), false
	return a
}

// arrow reads the labels of an arrow that stretches to fit them.
func (p *parser) arrow(arrow string) atom {
	padded := func(mathML string) string { return element("mrow", "", space(0.5).mathML, mathML, space(0.5).mathML) }
	base := atom{mathML: element("mo", ` stretchy="true"`+spacing(0, 0), arrow), class: relation, limits: true}
	under := p.option()
	if under != "" {
		under = padded(under)
	}
	return attach(base, under, padded(p.scriptArgument()))
}

// negated reads a sign and strikes it through, as one character if Unicode has one.
func (p *parser) negated() atom {
	a := p.struckAtom()
	struck := norm.NFC.String(strings.NewReplacer("|", "∣", "‖", "∥").Replace(a.sign) + "\u0338")
	if a.sign != "" && strings.Count(a.mathML, "<") == 2 && utf8.RuneCountInString(struck) == 1 {
		return p.symbol(symbol{struck, relation})
	}
	return atom{mathML: lined("not", group([]atom{a})), class: a.class}
}

// struckAtom reads what \not strikes. It drops the spaces before that, with which authors move TeX's stroke.
func (p *parser) struckAtom() atom {
	for gap := 0.0; !endsList(p.peek()); {
		a := p.argumentAtom()
		visible := slices.DeleteFunc(slices.Clone(a.parts()), atom.isBlank)
		if len(visible) == 0 {
			gap += width(a.mathML, false)
			continue
		}
		if gap > 0 && !strings.Contains(a.mathML, "<mo") { // the stroke is meant for what came before
			break
		}
		if len(visible) == 1 && visible[0].look == (look{}) {
			return visible[0]
		}
		return a
	}
	fail(`\not needs a sign after it`)
	return atom{}
}
