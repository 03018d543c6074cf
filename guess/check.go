package guess

import (
	"slices"
	"sync"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/conjecture"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Formula is an expression over a table's unknowns, written as in a problem
// file, or a Go function of them.
type Formula interface{ string | Function }

// A Verdict tells whether a formula gives a table.
type Verdict struct {
	table   Table // a copy, with a language of its own
	compare func() (*comparison, error)
}

// A comparison is a formula's record against a sample.
type comparison struct {
	*conjecture.Sample
	formula message.Message // how to call it
	wrong   int             // how many points it does not give

	// The smallest of those, and what the formula gives there or why it gives nothing.
	first conjecture.Point
	value int
	fault error
}

// Check compares a formula with every entry of a table.
func Check[F Formula](table *Table, formula F) *Verdict {
	return &Verdict{*table, sync.OnceValues(func() (*comparison, error) {
		s, err := table.sample()
		if err != nil {
			return nil, err
		}
		f, name, err := readFormula(formula, s)
		if err != nil {
			return nil, err
		}
		c := &comparison{Sample: s, formula: name}
		for _, p := range s.Points {
			value, fault := f.at(p.At)
			if s.Condition {
				value = arith.Bool(value != 0)
			}
			if fault == nil && value == p.Value {
				continue
			}
			if c.wrong == 0 {
				c.first, c.value, c.fault = p, value, fault
			}
			c.wrong++
		}
		return c, nil
	})}
}

// readFormula returns a formula as a function of a sample's unknowns, and how to call it.
func readFormula[F Formula](formula F, s *conjecture.Sample) (function, message.Message, error) {
	text, isText := any(formula).(string)
	if !isText {
		f := unify(formula)
		if f.arity != len(s.Names) {
			return f, message.Message{}, message.Errorf("the function takes %d {#1 number|numbers}, but the table has the unknowns %v", f.arity, s.Names)
		}
		return f, message.New("The formula"), nil
	}
	e, err := problemfile.ParseFormula("guess.Check", text, s.Names)
	if err != nil {
		return function{}, message.Message{}, err
	}
	at := func(x setting) (int, error) { return s.Eval(e, conjecture.Point{At: x}) }
	return function{at: at}, message.New("The formula `%s`", problemfile.Sprint(e)), nil
}

// Lang sets the language, "en" or "ru", and returns v. Without it the language is the table's.
func (v *Verdict) Lang(lang string) *Verdict {
	v.table.Lang(lang)
	return v
}

// Counterexample returns the unknowns at the smallest entry where the formula is
// wrong or has no value, or nil if there is none. Entries are ordered by their
// unknown that is furthest from the start of its range, and then by each unknown in turn.
func (v *Verdict) Counterexample() ([]int, error) {
	c, err := v.compare()
	if err != nil || c.wrong == 0 {
		return nil, err
	}
	return slices.Clone(c.first.At[:len(c.Names)]), nil
}

// Markdown returns the verdict in words.
func (v *Verdict) Markdown() (string, error) {
	c, err := v.compare()
	if err != nil {
		return "", err
	}
	if c.wrong == 0 {
		return v.table.write(message.New("**No counterexample.** %v is right in all %d {#2 case|cases} with %v.",
			c.formula, len(c.Points), c.RangesMarkdown()))
	}
	lang, err := v.table.lang.Lang()
	if err != nil {
		return "", err
	}
	var claim message.Message
	switch {
	case c.fault != nil:
		claim = message.New("has no value (%s)", document.EscapeMarkdown(lang.ErrorText(c.fault)))
	case !c.Condition:
		claim = message.New("gives %d", c.value)
	case c.value != 0:
		claim = message.New("is true")
	default:
		claim = message.New("is false")
	}
	return v.table.write(message.New("**The smallest counterexample** is %s: there %v, but the formula %v. %v is wrong in %d of %d {#6 case|cases}.",
		settingTeX(c.Names, c.first.At), v.table.subject.says(c.first.Value), claim, c.formula, c.wrong, len(c.Points)))
}

// Show displays the verdict in a notebook, and elsewhere prints it. In a notebook
// a counterexample is also marked on a strip or a map of the entries around it.
// Show panics on an error, which fails the cell and shows the error.
func (v *Verdict) Show() {
	show(v.Markdown())
	c, _ := v.compare()
	lang, _ := v.table.lang.Lang()
	if c.wrong > 0 && display.InNotebook() {
		c.figure(v.table.subject, lang).Show()
	}
}
