package tex

import (
	"math"
	"strconv"
	"strings"
)

// Widths in ems: of the spaces, and of the units of length.
var (
	spaces = lazyPairs(`, .167 thinspace .167 : .222 > .222 medspace .222 ; .278 thickspace .278 space .333 nobreakspace .333
		enspace .5 quad 1 qquad 2 ! -.167 negthinspace -.167 negmedspace -.222 negthickspace -.278`)
	units = lazyPairs(`em 1 ex .43 mu .055556 pt .1 bp .1 pc 1.2 px .0625 mm .285 cm 2.85 in 7.23`)
)

func spaceWidth(command string) (em float64, ok bool) {
	if command == controlSpace {
		command = `\space`
	}
	em, err := strconv.ParseFloat(spaces()[command], 64)
	return em, err == nil
}

// box reads a command that makes, hides, moves or paints a box, and reports whether name is one.
func (p *parser) box(name string) (atom, bool) {
	var a atom
	switch name {
	case `\hspace`, `\mspace`, `\kern`, `\mkern`, `\hskip`, `\mskip`:
		p.accept("*")
		a = space(p.length())
	case `\hfill`:
		a = atom{mathML: "<mspace></mspace>", class: fill}
	case `\nonscript`:
		if a = p.argumentAtom(); a.class > edge && p.style >= scriptStyle {
			a = space(0)
		}
	case `\phantom`:
		a = p.argumentAtom()
		a.mathML = element("mphantom", "", a.mathML)
	case `\hphantom`:
		a = node("mpadded", ` height="0" depth="0"`, element("mphantom", "", p.argument()))
	case `\vphantom`:
		a = node("mpadded", ` width="0"`, element("mphantom", "", p.argument()))
	case `\smash`:
		side := p.letterOption("tb")
		p.refuseOption()
		a = node("mpadded", when(side != "b", ` height="0"`)+when(side != "t", ` depth="0"`), p.argument())
	case `\mathllap`, `\mathrlap`, `\mathclap`:
		a = node("mpadded", ` width="0"`, element("mrow", classAttribute("tex-"+name[len(`\math`):]), p.argument()))
	case `\raise`:
		a = raised(p.length(), p.argument())
	case `\lower`:
		a = raised(-p.length(), p.argument())
	case `\moveright`, `\moveleft`:
		em := p.length()
		if name == `\moveleft` {
			em = -em
		}
		a = node("mrow", "", space(em).mathML, p.argument(), space(-em).mathML)
	case `\rule`:
		lift, lifted := p.rawOption()
		a = node("mspace", ` class="tex-rule" width="`+ems(p.length())+`" height="`+ems(p.length())+`"`)
		if lifted {
			a = raised(parseLength(spelling(lift)), a.mathML)
		}
	case `\Rule`, `\Space`:
		size := ` width="` + ems(p.length()) + `" height="` + ems(p.length()) + `" depth="` + ems(p.length()) + `"`
		a = node("mspace", when(name == `\Rule`, ` class="tex-rule"`)+size)
	case `\framebox`:
		p.refuseOption()
		a.mathML = lined("box", p.text(""))
	case `\colorbox`:
		a = p.colourBox("")
	case `\fcolorbox`:
		a = p.colourBox(";border:.1em solid " + p.colour())
	case `\bbox`:
		a = p.bbox()
	default:
		return a, false
	}
	return a, true
}

// raised moves mathML up, or down, and makes room for it there.
func raised(em float64, mathML string) atom {
	side := "top"
	if em < 0 {
		side = "bottom"
	}
	return node("mpadded", ` voffset="`+ems(em)+`" style="padding-`+side+`:`+ems(math.Abs(em))+`"`, mathML)
}

// length reads a number and a unit, in braces or not, and returns it in ems.
func (p *parser) length() float64 {
	if p.peek() == "{" {
		return parseLength(p.word())
	}
	text := ""
	for t := p.peek(); len(text) < 20 && isPartOfNumber(t); t = p.peek() {
		text += p.take()
	}
	return parseLength(text + p.next() + p.next())
}

func isPartOfNumber(t string) bool { return len(t) == 1 && strings.ContainsAny(t, "0123456789.,+-") }

func parseLength(text string) float64 {
	em, ok := lengthOf(text)
	if !ok {
		fail("%.60q is not a length", text)
	}
	return em
}

func lengthOf(text string) (em float64, ok bool) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), ",", ".")
	split := max(len(text)-2, 0)
	n, err := strconv.ParseFloat(text[:split], 64)
	unit, unitErr := strconv.ParseFloat(units()[`\`+text[split:]], 64)
	isModest := math.Abs(n*unit) < 100 // NaN is not
	return n * unit, err == nil && unitErr == nil && isModest
}
