// Package tex converts the TeX that Jupyter typesets to MathML Core, which
// browsers draw with no script and no downloaded font.
package tex

import (
	_ "embed"
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// Limits on one formula.
const (
	maxSize      = 100_000 // bytes of source
	maxDepth     = 100     // groups and arguments inside one another
	maxExpansion = 20_000  // tokens that macros may make
)

// CSS holds the styles that the MathML needs, for what MathML Core leaves to
// style sheets: columns' alignment, rules, boxes and line breaks.
//
//go:embed tex.css
var CSS string

// Definitions remembers the macros, colours and labels that formulas define, for later
// formulas of the same document. The zero value is empty and ready.
type Definitions struct {
	macros  map[string]macro
	colours map[string]string

	labels   map[string]target
	labelled map[string]bool // the labels that this pass has met
	referred map[string]bool // the labels that references ask for
	count    int             // of the rows that have a number, shown or not
	numbered bool            // those numbers are shown
	complete bool            // labels and referred hold those of the whole document
}

// SecondPass returns the definitions with which to convert a document again,
// after all its formulas have been seen, and whether that is needed. References
// then find later labels too, and one that finds none is an error. If any refers
// to a formula without a \tag, the document's equations get numbers.
func (d *Definitions) SecondPass() (defs Definitions, needed bool) {
	defs = Definitions{labels: d.labels, referred: d.referred, complete: true}
	for label := range d.referred {
		defs.numbered = defs.numbered || d.labels[label].counted
	}
	return defs, len(d.referred) > 0
}

// Trial returns definitions with which a formula can be converted without a trace in d.
func (d *Definitions) Trial() *Definitions {
	trial := *d
	trial.macros, trial.colours, trial.labels = maps.Clone(d.macros), maps.Clone(d.colours), maps.Clone(d.labels)
	trial.labelled, trial.referred = maps.Clone(d.labelled), maps.Clone(d.referred)
	return &trial
}

// MathML returns a <math> element for the formula source, which is given
// without its dollars; display sets it on a line of its own, in a <span> with
// its number if it has one. A formula that only makes definitions gives "".
// Nothing of source reaches the result unescaped. The error names the first
// thing that is not understood. A numbered formula whose only fault is in a
// label or a reference is returned with the error.
func MathML(source string, display bool, defs *Definitions) (mathml string, err error) {
	if len(source) > maxSize {
		return "", message.Errorf("longer than the limit of %d bytes", maxSize)
	}
	if defs.macros == nil {
		defs.macros, defs.colours, defs.labelled = map[string]macro{}, map[string]string{}, map[string]bool{}
	}
	if defs.labels == nil {
		defs.labels, defs.referred = map[string]target{}, map[string]bool{}
	}
	p := &parser{input: input{defs: defs}, setting: setting{style: when(!display, textStyle)}}
	count := defs.count
	defer func() {
		r := recover()
		if f, ok := r.(failure); ok {
			err = f.err
			p.giveBack(count)
		} else if r != nil {
			panic(r)
		}
	}()
	p.push(tokenize(source))
	mathml = p.formula(display)
	return when(p.postponed == nil || defs.numbered && defs.count > count, mathml), p.postponed
}

// A failure unwinds the parser; [MathML] returns its error.
type failure struct{ err error }

func fail(format message.Format, args ...any) { panic(failure{message.Errorf(format, args...)}) }

// formula = rows
func (p *parser) formula(display bool) string {
	l := layout{columns: "c", display: true, numbering: eachRow}
	rows := p.rows(l, false)
	p.expect("")
	if len(rows) == 0 {
		return ""
	}
	if widest(rows) > 1 {
		l.columns, l.class = "rl", pairs
	}
	atoms, tag := rows[0].cells[0], rows[0].tag
	if len(rows) > 1 || !rows[0].isBare() {
		atoms, tag = []atom{{mathML: l.table(rows)}}, ""
	}
	switch {
	case tag == "":
		return fitted(atoms, display, 0)
	case !display:
		return fitted(append(atoms, space(2), atom{mathML: tag}), false, 0)
	}
	return element("span", ` class="tex-numbered"`, fitted(atoms, true, width(tag, false)+1), element("math", "", tag))
}

// element returns a MathML element; attrs is empty or begins with a space.
func element(name, attrs string, children ...string) string {
	return "<" + name + attrs + ">" + strings.Join(children, "") + "</" + name + ">"
}

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace

// when returns value if the condition holds, and zero otherwise.
func when[T any](condition bool, value T) (zero T) {
	if condition {
		return value
	}
	return zero
}

func classAttribute(names ...string) string {
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	return when(len(names) > 0, ` class="`+strings.Join(names, " ")+`"`)
}
