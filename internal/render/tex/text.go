package tex

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The style classes of prose, by the commands that take it as an argument and by
// switches. A "-" keeps the style around, and "plain" ends it.
var (
	textCommands = lazyPairs(`text - mbox - hbox - textrm plain textup plain textnormal plain
		textbf bold textit italic textsl italic emph italic texttt mono textsf sans`)
	textSwitches = lazyPairs(`rm plain bf bold it italic tt mono sf sans`)
)

// textAccents holds the combining character that each command puts on a letter.
var textAccents = lazyPairs("' \u0301 ` \u0300 ^ \u0302 \" \u0308 ~ \u0303 = \u0304 . \u0307 u \u0306 v \u030c c \u0327 H \u030b r \u030a")

// restyled returns classes after a change that [textCommands] names.
func restyled(classes, change string) string {
	switch {
	case change == "plain":
		return ""
	case change == "-" || strings.Contains(classes, change):
		return classes
	}
	return strings.TrimSpace(classes + " tex-" + change)
}

// textClass returns the style class of prose among letters of the font.
func (f font) textClass() string {
	return when(f.isBold(), "tex-bold") + when(f == italic, "tex-italic") + when(f == sans, "tex-sans") + when(f == monospace, "tex-mono")
}

// text = token | "{" prose "}"
func (p *parser) text(classes string) string {
	if p.peek() != "{" {
		p.pushGroup(p.rawArgument())
	}
	p.take()
	mathML := p.prose(classes)
	p.expect("}")
	return mathML
}

// prose = ( character | command | "$" list "$" | text )*
func (p *parser) prose(classes string) string {
	p.enter()
	defer p.leave()
	var parts []string
	for {
		if run := p.characters(); run != "" {
			if !strings.Contains(classes, "mono") {
				run = ligatures.Replace(run)
			}
			// MathML trims plain spaces.
			parts = append(parts, element("mtext", classAttribute(classes), escape(strings.ReplaceAll(run, " ", "\u00a0"))))
		}
		if t := p.ahead(0); t == "" || t == "}" {
			return single(parts)
		}
		parts = append(parts, p.inset(classes))
	}
}

var ligatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”")

// characters takes the tokens that stand for characters in prose.
func (p *parser) characters() string {
	var b strings.Builder
	for {
		if p.expand() {
			continue
		}
		t := p.ahead(0)
		em, isSpace := spaceWidth(t)
		switch s, isSymbol := symbols()[t]; {
		case isSymbol:
			b.WriteString(s.text)
		case isSpace, t == "~":
			b.WriteString(strings.Repeat(" ", int(max(0, em*3+0.9))+when(t == "~", 1)))
		case t == "%":
			failAtComment()
		case textAccents()[t] != "":
			p.take()
			letter := p.word()
			if strings.Contains(letter, `\`) {
				fail("unknown command %.60s in text", letter)
			}
			b.WriteString(norm.NFC.String(letter + textAccents()[t]))
			continue
		case t == "" || t[0] == '\\' || slices.Contains([]string{"{", "}", "$"}, t):
			return b.String()
		default:
			b.WriteString(t)
		}
		p.take()
	}
}

// inset reads something in prose that is no character.
func (p *parser) inset(classes string) string {
	if p.ahead(0) == "{" {
		return p.text(classes)
	}
	switch t := p.take(); {
	case t == "$", t == `\(`:
		defer p.restore(p.setting)
		p.setting = setting{style: max(p.style, textStyle)}
		mathML := group(p.list())
		p.expect(strings.Replace(t, "(", ")", 1))
		return mathML
	case textCommands()[t] != "":
		return p.text(restyled(classes, textCommands()[t]))
	case textSwitches()[t] != "":
		return p.prose(restyled("", textSwitches()[t]))
	case sizes()[t] != "":
		return element("mstyle", ` mathsize="`+sizes()[t]+`"`, p.prose(classes))
	case t == `\color`:
		return element("mstyle", colourAttribute(p.colour()), p.prose(classes))
	case t == `\textcolor`:
		return element("mstyle", colourAttribute(p.colour()), p.text(classes))
	case t == `\underline`:
		return lined("bottom", p.text(classes))
	case t == `\phantom`:
		return element("mphantom", "", p.text(classes))
	default: // any other command means what it does in a formula
		return group([]atom{p.command(t)})
	}
}
