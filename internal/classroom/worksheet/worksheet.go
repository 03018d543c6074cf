// Package worksheet writes the solution of a problem as a spreadsheet of live
// formulas, which follow when the reader changes the target or another number.
//
// The file's numbers become inputs (inputs.go, groups.go), and its expressions
// formulas (translate.go, moves.go). Tables label the positions, a label at a time
// (steps.go, tables.go). A list of the starts looks them up and answers the
// questions (starts.go, answers.go). The first sheet has the inputs, the answers
// and the explanations (front.go, words.go). size.go decides how large it all is.
//
// An answer is shown only if the sheet can prove it: no position that it rests on
// is outside the table, and no start beyond the list could match (complete.go).
package worksheet

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// Write returns the workbook of a problem. If the problem does not fit a sheet,
// the error says why, and where in its file.
func Write(p *pilegame.Problem, lang locale.Lang) ([]byte, error) {
	b, values, err := lay(p, lang)
	if err := cmp.Or(p.Stopped(), err); err != nil {
		return nil, err
	}
	return b.book.Bytes(values)
}

// lay returns the workbook and its values, whose answers it has checked against the solver's.
func lay(p *pilegame.Problem, lang locale.Lang) (b *builder, values *xlsx.Calculator, err error) {
	if err := checkKind(p.File()); err != nil {
		return nil, nil, err
	}
	results, err := p.Results()
	if err != nil {
		return nil, nil, err
	}
	// A range that stops just short of the end follows the target too, unless that changes an answer.
	for _, slack := range []int{2, 0} {
		if b, values, err = (plan{model: newModel(p, lang, slack), title: statement.Title(p, lang), results: results}).fit(); err != nil {
			return nil, nil, err
		}
		if err = b.checkAnswers(values); err == nil {
			return b, values, nil
		}
	}
	return nil, nil, err
}

// checkKind refuses the games whose positions are not those of a table.
func checkKind(f *pf.File) error {
	const maxQuestions, maxInputs = 50, 100
	switch {
	case len(f.Piles) > 2:
		return refusal(f, f.Keys["piles"], "a table has room for one or two piles, and this game has %d", len(f.Piles))
	case len(f.Counters) > 0:
		return refusal(f, f.Keys["state"], "a cell stands for the piles alone, and here a position also has counters")
	case f.NoRepeat != pf.RepeatFreely:
		return refusal(f, f.Keys["no_repeat"], "a cell stands for the piles alone, and here the moves also depend on earlier ones")
	case f.Signed:
		return refusal(f, f.Keys["signed"], "a table has no piles below zero")
	case len(f.Questions) > maxQuestions:
		return refusal(f, f.Keys["questions"], "a sheet has room for %d of these", maxQuestions)
	case len(f.Params) > maxInputs:
		return refusal(f, f.Keys["params"], "a sheet has room for %d of these", maxInputs)
	}
	for _, q := range f.Questions {
		if len(q.Vary) > 2 {
			return refusal(f, q.Vary[2].At, "a sheet lists the starts for one or two unknowns, and here there are %d", len(q.Vary))
		}
	}
	return nil
}

func (b *builder) checkAnswers(values *xlsx.Calculator) error {
	for i, r := range b.results {
		got, want := values.Cell(b.answers[i].cell, 0, 0).String(), answerText(r, b.lang)
		if got != want {
			return refusal(b.File, r.Question.At, "for question %s the formulas give %q, and the search gives %q", r.Question.Name, got, want)
		}
	}
	return nil
}

// answerText returns a result as a sheet shows it.
func answerText(r *pilegame.Result, lang locale.Lang) string {
	if len(r.Values) == 0 {
		return lang.Sprintf("no match")
	}
	return strings.Trim(fmt.Sprint(r.Values), "[]")
}
