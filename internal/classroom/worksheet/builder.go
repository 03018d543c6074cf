package worksheet

import (
	"slices"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Limits on formulas.
const (
	maxFormula = 8000    // characters; Excel takes 8192
	maxTerms   = 200_000 // in all that is translated, which nested quantifiers multiply
)

// A plan is all that decides a workbook.
type plan struct {
	*model
	title   string
	results []*pilegame.Result

	depth    int    // the last label is L(depth)
	sides    [2]int // the rows and columns of a table; one pile has one column
	spans    []int  // for each group, how many values of an unknown are listed
	openEdge bool   // moves lead out of the table, so some cells cannot be labelled
}

// A builder makes the workbook of a plan. It keeps the first refusal, and what it
// makes after that is ignored.
type builder struct {
	plan
	book xlsx.Book
	err  error

	choices    []choice
	first      int // the least pile in the table: 0 or 1
	terms      int
	inputCells []*xlsx.Block
	tables     []*xlsx.Block // of the steps
	table      *xlsx.Block   // the last of them
	answers    []answer
}

func (p plan) build() (*builder, error) {
	if err := p.stopped(); err != nil {
		return nil, err
	}
	b := &builder{plan: p, answers: make([]answer, len(p.Questions))}
	front := b.newFront()
	b.listChoices()
	b.chooseFirst()
	positions, steps := b.addTables()
	b.book.Sheets = []*xlsx.Sheet{front.sheet, positions}
	for i, g := range b.groups {
		name := b.lang.Sprintf("Starts{@sheet}")
		if i > 0 {
			name = b.lang.Sprintf("%s %d", name, i+1)
		}
		list := b.newList(g, name)
		for _, q := range g.questions {
			b.answers[q] = list.answer(&b.Questions[q], b.results[q])
		}
		b.book.Sheets = append(b.book.Sheets, list.sheet)
	}
	if b.err != nil {
		return nil, b.err
	}
	front.finish()
	b.book.Sheets = append(b.book.Sheets, steps...)
	return b, nil
}

func (b *builder) refuse(at pf.Pos, format message.Format, args ...any) {
	if b.err == nil {
		b.err = refusal(b.File, at, format, args...)
	}
}

func refusal(f *pf.File, at pf.Pos, format message.Format, args ...any) error {
	return f.Errorf(at, "no spreadsheet: %v", message.New(format, args...))
}

// chooseFirst starts the table at 1 if no pile can be empty. Then INDEX takes the
// piles as they are, and the formulas are plainer.
func (b *builder) chooseFirst() {
	b.first = 1
	var reached []scope
	for _, m := range b.moves(b.anywhere()) {
		reached = append(reached, m.to)
	}
	for _, g := range b.groups {
		l := list{builder: b, group: g}
		for _, r := range g.vary {
			low := b.low(r)
			low.High += b.maxSide()
			l.lows = append(l.lows, low)
		}
		reached = append(reached, l.startAt(l.lows))
	}
	for _, s := range reached {
		if slices.ContainsFunc(s.piles, func(pile term) bool { return pile.Low < 1 }) {
			b.first = 0
		}
	}
}

// checkFormulas refuses a workbook with a formula that Excel would not read.
func (b *builder) checkFormulas() error {
	const maxNesting = 60 // Excel takes 64
	for _, s := range b.book.Sheets {
		for _, block := range s.Blocks {
			source, depth, deepest := block.Source(), 0, 0
			for _, r := range source {
				switch r {
				case '(':
					depth++
				case ')':
					depth--
				}
				deepest = max(deepest, depth)
			}
			if utf8.RuneCountInString(source) > maxFormula || deepest > maxNesting {
				return refusal(b.File, pf.Pos{}, "the formulas would be too long")
			}
		}
	}
	return nil
}
