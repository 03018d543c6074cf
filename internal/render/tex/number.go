package tex

import (
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A number holds what a row has said of its number.
type number struct {
	tag     string // as MathML
	labels  []string
	wanted  bool // by the environment
	refused bool // by \nonumber
}

// A target is what a label stands for.
type target struct {
	tag     string // as MathML
	counted bool   // it is no \tag, and shows only if the document has numbers
}

// tag = [ "*" ] text
func (p *parser) tag() {
	if p.number.tag != "" {
		fail(`two \tag in one line`)
	}
	if p.accept("*") {
		p.number.tag = p.text("")
	} else {
		p.number.tag = parenthesised(p.text(""))
	}
}

// settle gives the row that has been read its number and its labels, and returns the number to show, if any.
// Rows are counted even while their numbers are hidden, so that references know them on the second pass.
func (p *parser) settle() string {
	n := p.number
	p.number = number{}
	t := target{tag: n.tag}
	if n.tag == "" && (n.wanted && !n.refused || len(n.labels) > 0) {
		p.defs.count++
		t = target{parenthesised(element("mtext", "", strconv.Itoa(p.defs.count))), true}
	}
	for _, label := range n.labels {
		if !p.defs.labelled[label] {
			p.defs.labels[label], p.defs.labelled[label] = t, true
		} else if p.defs.referred[label] && p.defs.labels[label] != t {
			p.postpone(message.Errorf(`two formulas have \label{%.60s}`, label))
		}
	}
	return when(!t.counted || p.defs.numbered, t.tag)
}

// postpone fails the formula once it has been read to its end, so that later formulas keep their numbers.
func (p *parser) postpone(err error) {
	if p.postponed == nil {
		p.postponed = err
	}
}

// reference reads a label, and returns the number of its formula.
func (p *parser) reference(inParentheses bool) atom {
	label := p.word()
	p.defs.referred[label] = true
	t, known := p.defs.labels[label]
	if !known {
		t.tag = element("mtext", "", "?")
		if p.defs.complete {
			p.postpone(message.Errorf(`no formula has \label{%.60s}`, label))
		}
	}
	p.expanded += len(t.tag)
	if p.expanded > maxExpansion {
		fail("references expand past the limit")
	}
	tag := t.tag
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
