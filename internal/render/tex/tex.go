// Package tex converts the TeX of teaching mathematics to MathML Core, which
// browsers draw with no script and no downloaded font.
package tex

import (
	_ "embed"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// Limits on one formula.
const (
	maxSize      = 100_000 // bytes of source
	maxDepth     = 100     // groups and arguments inside one another
	maxExpansion = 20_000  // tokens that macros may make
	wrapAtoms    = 12      // a formula of more atoms than this may break over lines
)

// CSS holds the styles that the MathML needs, for what MathML Core leaves to
// style sheets: columns' alignment, rules, boxes and line breaks.
//
//go:embed tex.css
var CSS string

// Definitions remembers the macros and labels that formulas define, for later
// formulas of the same document. The zero value is empty and ready.
type Definitions struct {
	macros map[string]macro
	labels map[string]string // the MathML of the tag, by label

	unresolved bool // a reference has found no tag
	complete   bool // labels holds those of the whole document
}

// SecondPass returns the definitions with which to convert a document again,
// after all its formulas have been seen, and whether that is needed. References
// then find later labels too, and one that finds none is an error.
func (d *Definitions) SecondPass() (defs Definitions, needed bool) {
	return Definitions{macros: map[string]macro{}, labels: d.labels, complete: true}, d.unresolved
}

// MathML returns a <math> element for the formula source, which is given
// without its dollars; display sets it on a line of its own. A formula that
// only makes definitions gives "". Nothing of source reaches
// the result unescaped. The error names the first thing that is not understood.
func MathML(source string, display bool, defs *Definitions) (mathml string, err error) {
	if len(source) > maxSize {
		return "", message.Errorf("longer than the limit of %d bytes", maxSize)
	}
	if defs.macros == nil {
		defs.macros, defs.labels = map[string]macro{}, map[string]string{}
	}
	defer func() {
		r := recover()
		if f, ok := r.(failure); ok {
			err = f.err
		} else if r != nil {
			panic(r)
		}
	}()
	p := &parser{input: input{defs: defs}}
	p.push(tokenize(source))
	return p.formula(display), nil
}

// A failure unwinds the parser; [MathML] returns its error.
type failure struct{ err error }

func fail(format message.Format, args ...any) { panic(failure{message.Errorf(format, args...)}) }

// formula = rows
func (p *parser) formula(display bool) string {
	rows := p.rows()
	p.expect("")
	var attrs, body string
	switch {
	case len(rows) == 0:
		return ""
	case widest(rows) > 1:
		body = aligned.table(rows)
	case len(rows) > 1:
		body = gathered.table(rows)
	default:
		atoms := rows[0].cells[0]
		if tag := rows[0].tag; tag != "" {
			atoms = append(atoms, space(2), atom{mathML: tag})
		}
		parts := withSpacing(atoms)
		if lines := breakable(atoms, parts); len(atoms) > wrapAtoms && len(lines) > 1 {
			attrs, parts = ` class="tex-wrap"`, lines
		}
		body = strings.Join(parts, "")
	}
	return element("math", attrs+when(display, ` display="block"`), body)
}

// breakable groups the parts of a formula into pieces that end where a line
// may: after a sign or a wide space outside brackets, or after a comma.
func breakable(atoms []atom, parts []string) []string {
	var pieces []string
	start, depth := 0, 0
	for i, a := range atoms {
		switch a.class {
		case opening:
			depth++
		case closing:
			depth--
		}
		sign := depth <= 0 && (a.class == relation || a.class == binary || a.class == wideSpace)
		comma := a.class == punctuation && (depth <= 0 || i-start > wrapAtoms)
		if i == len(atoms)-1 || i > start && (sign || comma) {
			pieces = append(pieces, element("mrow", "", parts[start:i+1]...))
			start = i + 1
		}
	}
	return pieces
}

// element returns a MathML element; attrs is empty or begins with a space.
func element(name, attrs string, children ...string) string {
	return "<" + name + attrs + ">" + strings.Join(children, "") + "</" + name + ">"
}

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace
