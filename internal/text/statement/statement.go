// Package statement writes the statement of a problem from its rules.
//
// A statement says all that the rules do and nothing else. So each rule is
// first matched exactly against what there are words for (poly.go,
// condition.go, move.go, claim.go) and refused if it is anything else; the
// wording is kept apart from the matching. reach.go and start.go work out
// which of the format's defaults need a sentence.
package statement

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// A Statement is a problem in words.
type Statement struct {
	Rules     grammar.Doc // with the start, if all questions share it
	Questions []Question
	Warnings  pf.Errors // about texts that do not follow the variants
}

// A Question is a question in words.
type Question struct {
	Name  string
	Text  grammar.Doc // opens with the name
	Boxes int         // how many numbers the answer has; 0 if the text does not tell
}

type writer struct {
	voice
	problem *pilegame.Problem
	players [2]grammar.Player
	rules   *rules
	reach   reach

	unsaid, warnings pf.Errors
}

// Write words a problem. It answers the questions, since their wording follows
// the number of values found. A text in the file comes before what is written
// for it, and stands alone where there are no words. Where there is neither,
// the error is a [pf.Errors] with each line that needs a text.
func Write(p *pilegame.Problem, lang grammar.Lang) (*Statement, error) {
	results, err := p.Results()
	if err != nil {
		return nil, err
	}
	f := p.File()
	w := &writer{voice: voice{lang, scope{file: f}}, problem: p, players: grammar.Players(f, lang), rules: matchRules(f)}
	askers := w.askers()
	s := &Statement{Rules: w.opening()}

	starts := make([]string, len(askers))
	for i, a := range askers {
		starts[i] = a.start(results[i].Question)
	}
	if starts[0] != "" && len(slices.Compact(slices.Clone(starts))) == 1 {
		s.Rules.Add(starts[0])
		clear(starts)
	}
	for i, a := range askers {
		s.Questions = append(s.Questions, a.question(results[i], starts[i]))
	}
	if w.unsaid != nil {
		return nil, distinct(w.unsaid)
	}
	s.Warnings = distinct(w.warnings)
	return s, nil
}

// askers surveys the starts of each question, and sets w.reach by them.
func (w *writer) askers() (askers []*asker) {
	least, deadline := math.MaxInt, time.Now().Add(surveyTime)
	var shared *starts
	for _, q := range w.problem.Questions() {
		a := &asker{writer: w, voice: voice{w.Lang, scope{file: w.file, unknowns: q.Vary}}}
		if own := q.OwnStart || q.OwnVary; own || shared == nil {
			if a.starts = surveyStarts(w.problem, q, w.rules, deadline); !own {
				shared = &a.starts
			}
		} else {
			a.starts = *shared
		}
		askers, least = append(askers, a), min(least, a.starts.least)
	}
	w.reach = reachOf(w.rules, least)
	return askers
}

// opening returns the file's text and the rules.
func (w *writer) opening() (doc grammar.Doc) {
	f, text := w.file, w.problem.Text()
	if text != "" {
		doc = grammar.Doc{{Kind: grammar.Verbatim, Text: text}}
	}
	switch {
	case w.rules.unsaid == nil:
		if hasTypedNumber(f.Text) { // it may restate the rules, and then contradict them
			w.checkText(f.Keys["text"], f.Text, ruleExprs(f))
		}
		return append(doc, w.rulesDoc()...)
	case text == "":
		w.unsaid = append(w.unsaid, w.rules.unsaid...)
		return nil
	}
	w.checkText(f.Keys["text"], f.Text, ruleExprs(f))
	turns := w.Say("Первый ход делает %s, второй — %s.", "%s moves first, and %s second.", w.players[0].Name, w.players[1].Name)
	doc.Add(append([]string{turns}, w.counting()...)...)
	return doc
}

func hasTypedNumber(text pf.Template) bool {
	return slices.ContainsFunc(text, func(p pf.Piece) bool { return strings.ContainsAny(p.Text, "0123456789") })
}

// ruleExprs returns all expressions of the rules. Some may be nil.
func ruleExprs(f *pf.File) []pf.Expr {
	exprs := []pf.Expr{f.End, f.Legal, f.LastMoveWins}
	for i := range f.Moves {
		exprs = append(exprs, f.Moves[i].Exprs()...)
	}
	for _, c := range f.Counters {
		exprs = append(exprs, c.Start)
	}
	return exprs
}

// start returns the sentences on a question's start, or "" if a text has to do.
func (a *asker) start(q *pilegame.Question) string {
	text, unsaid := a.startSentences(q, a.starts)
	exprs := slices.Clone(q.Start)
	for _, r := range q.Vary {
		exprs = append(exprs, r.Low, r.High)
	}
	switch {
	case unsaid == nil:
	case q.OwnText() != "":
		a.checkText(q.At, slices.Concat(q.Text, a.file.Text), exprs)
	case a.problem.Text() != "" && !q.OwnStart && !q.OwnVary:
		a.checkText(a.file.Keys["text"], a.file.Text, exprs)
	case a.starts.negative && !a.file.Signed:
		a.unsaid = append(a.unsaid, a.file.Errorf(*unsaid,
			"a start with a pile below zero cannot be put into words; narrow vary, add \"signed: true\", or state the start in \"text\""))
	default:
		a.unsaid = append(a.unsaid, a.file.Errorf(*unsaid, "this start or range cannot be put into words; state it in \"text\""))
	}
	return text
}

func (a *asker) question(r *pilegame.Result, start string) Question {
	q := r.Question
	var doc grammar.Doc
	if q.OwnText() != "" {
		doc = grammar.Doc{{Kind: grammar.Verbatim, Text: q.OwnText()}}
	}
	asked, n := a.ask(r), boxes(r)
	switch {
	case asked != nil:
		if start != "" && len(q.Parts) == 1 {
			asked[0].Text = start + " " + asked[0].Text
		} else if start != "" {
			doc.Add(start)
		}
		doc = append(doc, asked...)
	case doc == nil:
		a.unsaid = append(a.unsaid, a.file.Errorf(q.At,
			"question %s cannot be put into words; write it as a mapping with \"ask\" and its own \"text\"", q.Name))
	default:
		if start != "" {
			doc = append(grammar.Doc{{Text: start}}, doc...)
		}
		var exprs []pf.Expr
		for _, part := range q.Parts {
			exprs = append(exprs, part.Where)
			for _, reducer := range part.Reducers {
				if exprs = append(exprs, reducer.Of); reducer.Kind == pf.All {
					n = 0
				}
			}
		}
		a.checkText(q.At, slices.Concat(q.Text, a.file.Text), exprs)
	}
	return Question{Name: q.Name, Text: doc.Led(a.Task(q.Name)), Boxes: n}
}

// checkText warns of each param that variants draw and exprs use, but the text
// which stands for them does not show.
func (w *writer) checkText(at pf.Pos, text pf.Template, exprs []pf.Expr) {
	for _, drawn := range w.file.Variants {
		named := func(n *pf.Name) bool { return n.Kind == pf.ParamName && n.Name == drawn.Name }
		if pf.Uses(named, exprs...) && !slices.ContainsFunc(text, func(p pf.Piece) bool { return pf.Uses(named, p.Value) }) {
			w.warnings = append(w.warnings, w.file.Errorf(at,
				"warning: variants draw %s, but the text does not show it, so it reads the same in all of them; write {{%[1]s}} for its value", drawn.Name))
		}
	}
}

// distinct drops repeats, which come of what questions share.
func distinct(errs pf.Errors) pf.Errors {
	seen := map[string]bool{}
	return slices.DeleteFunc(errs, func(e *pf.Error) bool {
		repeated := seen[e.Brief()]
		seen[e.Brief()] = true
		return repeated
	})
}
