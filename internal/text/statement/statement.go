// Package statement writes the statement of a problem from its rules, and reads
// the rules from a statement. Both go through one model:
//
//	syntax tree ─ model_*.go ─▶ model ─ words*.go ─▶ sentences
//	problem file ◀─ file*.go ─ model ◀─ read*.go ─ Russian text
//
// A statement must say all that the rules do, and nothing else:
//
//   - The files model_*.go recognise moves, conditions, starts and questions in
//     the syntax tree. They know no language, and refuse whatever does not fit
//     the model exactly.
//   - The files words*.go put that model into sentences from the catalogue. They
//     refuse nothing.
//
// Where the model refuses, the file's own "text" has to stand in. Its "wording"
// does so even where the model does not; owntext.go checks both.
//
// A reading must be right or refused:
//
//   - The grammar (read_grammar.go) gives a sentence its facts, only if it takes
//     every word, and in one way.
//   - The files read_settle*.go put the facts together, and refuse what they leave
//     open or say in two ways. The statement's examples are then played.
//   - The files file*.go write the model as a problem file, with params for variants.
//   - The files sentences*.go tell a teacher what each sentence has put into that model.
package statement

import (
	"math"
	"slices"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// A Statement is a problem in words.
type Statement struct {
	Rules     document.Doc // with the start, if all questions share it
	Questions []Question
	Warnings  pf.Errors // about what the file's own texts leave out
}

// Doc returns the rules, and then the questions.
func (s *Statement) Doc() document.Doc {
	doc := slices.Clone(s.Rules)
	for _, q := range s.Questions {
		doc = append(doc, q.Text...)
	}
	return doc
}

// A Question is a question in words.
type Question struct {
	Name  string
	Text  document.Doc // opens with the name
	Boxes int          // how many numbers the answer has; 0 if the text does not tell
}

// A writer puts a statement together from the file's own texts and our wording.
type writer struct {
	problem *pilegame.Problem
	file    *pf.File
	words   wording
	surveys map[*pilegame.Question]survey

	errors, warnings pf.Errors
}

// Write words a problem. It answers the questions, since their wording follows
// the number of values found. A text in the file comes before what is written
// for it, and stands alone if it is a wording or there are no words. Where there
// is neither, the error is a [pf.Errors] with each line that needs a text.
func Write(p *pilegame.Problem, lang locale.Lang) (*Statement, error) {
	results, err := p.Results()
	if err != nil {
		return nil, err
	}
	f := p.File()
	words := wording{rules: recogniseRules(f), lang: lang, players: grammar.Players(f, lang), used: new(terms)}
	w := &writer{problem: p, file: f, words: words, surveys: map[*pilegame.Question]survey{}}
	startFloor := w.surveyStarts()
	s := &Statement{Rules: w.rules(startFloor)}

	// If every question opens with the same words, they are said once.
	starts := mapSlice(p.Questions(), w.start)
	var closing []string
	if starts[0] != "" && len(slices.Compact(slices.Clone(starts))) == 1 {
		closing = []string{starts[0]}
		clear(starts)
	}
	for i, result := range results {
		s.Questions = append(s.Questions, w.question(result, starts[i]))
	}
	if err := p.Stopped(); err != nil { // a survey that was stopped gives other words
		return nil, err
	}
	if w.errors != nil {
		return nil, distinct(w.errors)
	}
	s.Rules.Add(append(closing, slices.DeleteFunc(w.words.definitions(), w.ownTextHas)...)...)
	s.Warnings = distinct(w.warnings)
	return s, nil
}

// surveyStarts fills w.surveys, and returns a size that no pile of any start is below.
func (w *writer) surveyStarts() int {
	floor, budget := math.MaxInt, w.problem.NewBudget(surveySteps)
	for _, group := range w.problem.StartGroups() {
		found := w.words.rules.survey(group[0], budget)
		for _, q := range group {
			w.surveys[q] = found
		}
		floor = min(floor, found.floor)
	}
	return floor
}

// rules returns the file's text and the rules.
func (w *writer) rules(startFloor int) document.Doc {
	f, rules, doc := w.file, w.words.rules, w.ownText(w.file.Text)
	switch {
	case f.IsWording:
		w.warnOfHiddenParams(f.RuleExprs(nil), f.Text)
		if slices.ContainsFunc(f.Questions, func(q pf.Question) bool { return !q.IsWording }) {
			w.warnOfMissingNames()
			doc.Add(w.words.afterOwnWording()...)
		}
	case rules.unrecognised == nil:
		doc = append(doc, w.words.game(rules.narrowedByPlay(rules.edgeCases(startFloor)))...)
	case doc != nil:
		w.warnOfHiddenParams(f.RuleExprs(nil), f.Text)
		doc.Add(w.words.afterOwnRules()...)
	default:
		w.errors = append(w.errors, rules.unrecognised...)
	}
	return doc
}

// start returns the sentences on a question's start, or "" if a text states it.
func (w *writer) start(q *pilegame.Question) string {
	f, isShared := w.file, !q.OwnStart && !q.OwnVary
	exprs := slices.Clone(q.Start)
	for _, r := range q.Vary {
		exprs = append(exprs, r.Low, r.High)
	}
	switch cause := w.words.rules.unwritableStart(q, w.surveys[q]); {
	case isShared && f.IsWording:
		w.warnOfHiddenParams(exprs, f.Text, q.Text)
	case !isShared && q.IsWording:
		w.warnOfHiddenParams(exprs, q.Text, f.Text)
	case cause == nil:
		return w.words.withUnknowns(q.Vary).start(q.Start, w.surveys[q])
	case q.Text != nil:
		w.warnOfHiddenParams(exprs, q.Text, f.Text)
	case f.Text != nil && isShared:
		w.warnOfHiddenParams(exprs, f.Text)
	case w.surveys[q].negative && !f.Signed:
		w.errors = append(w.errors, f.Errorf(*cause,
			`a start with a pile below zero cannot be put into words; narrow vary, add "signed: true", or state the start in "text"`))
	default:
		w.errors = append(w.errors, f.Errorf(*cause, `this start or range cannot be put into words; state it in "text"`))
	}
	return ""
}

// question words a question. start is "" unless it needs its own sentences on that.
func (w *writer) question(result *pilegame.Result, start string) Question {
	q := result.Question
	var parts []part
	if !q.IsWording {
		parts = questionScope{w.words.rules, w.surveys[q]}.parts(result)
	}
	var doc document.Doc
	switch own := w.ownText(q.Text); {
	case parts != nil:
		doc = slices.Concat(own, w.words.withUnknowns(q.Vary).question(start, parts))
	case own != nil:
		if start != "" {
			doc.Add(start)
		}
		doc = append(doc, own...)
		w.warnOfHiddenParams(q.AskExprs(), q.Text, w.file.Text)
	default:
		w.errors = append(w.errors, w.file.Errorf(q.At,
			`question %s cannot be put into words; write it as a mapping with "ask" and its own "text"`, q.Name))
	}
	return Question{Name: q.Name, Text: doc.WithLead(grammar.Task(w.words.lang, q.Name)), Boxes: answerBoxes(result, parts != nil)}
}

// distinct drops repeated errors, which come from what questions share.
func distinct(errs pf.Errors) pf.Errors {
	seen := map[string]bool{}
	return slices.DeleteFunc(errs, func(e *pf.Error) bool {
		repeated := seen[e.Error()]
		seen[e.Error()] = true
		return repeated
	})
}

// mapSlice returns the result of f for each item.
func mapSlice[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}
