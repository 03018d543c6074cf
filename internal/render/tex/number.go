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

// tag reads the number after \tag or \eqno.
func (p *parser) tag(command string) {
	if p.number.tag != "" {
		fail(`two \tag in one line`)
	}
	switch {
	case command == `\eqno`:
		p.number.tag = plainTag(p.list())
	case p.accept("*"):
		p.number.tag = p.text("")
	default:
		p.number.tag = parenthesised(p.text(""))
	}
}

// plainTag returns the number of \eqno, with its parentheses in the form that references know.
func plainTag(atoms []atom) string {
	if len(atoms) == 1 {
		atoms = atoms[0].parts()
	}
	if last := len(atoms) - 1; last > 0 && atoms[0].sign == "(" && strings.HasSuffix(atoms[last].mathML, ">)</mo>") {
		return parenthesised(group(atoms[1:last]))
	}
	return group(atoms)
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
			p.labels = append(p.labels, label)
		} else if p.defs.referred[label] && p.defs.labels[label] != t {
			p.postpone(message.Errorf(`two formulas have \label{%.60s}`, label))
		}
	}
	return when(!t.counted || p.defs.numbered, t.tag)
}

// giveBack frees the numbers and labels of a formula that has failed, so that those shown have no gap.
func (p *parser) giveBack(count int) {
	p.defs.count = count
	for _, label := range p.labels {
		delete(p.defs.labels, label)
		delete(p.defs.labelled, label)
	}
}

// postpone notes an error that only the second pass can find. The formula keeps the numbers that the first gave it.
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
