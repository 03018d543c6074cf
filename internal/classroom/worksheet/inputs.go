package worksheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// An input is a cell for the reader to change.
type input struct {
	name    string // in formulas
	meaning message.Message
	value   int
	allowed operator.Interval // the formulas are right for these values, and the sheet refuses others

	isBound bool // of an unknown; its cell may be blank
	blank   bool
}

// content returns what the input's cell holds at first.
func (in *input) content() xlsx.Formula {
	if in.blank {
		return nil
	}
	return xlsx.Number(in.value)
}

// A model is a problem in which the numbers worth changing have become params.
type model struct {
	*pf.File
	lang    locale.Lang
	inputs  []*input // one for each of Params
	groups  []*group
	stopped func() error // see [pilegame.Problem.Stopped]
}

// The least upper limits of inputs.
const (
	stepLimit = 100
	pileLimit = 10_000
)

// newModel takes slack for [model.nameBounds].
func newModel(p *pilegame.Problem, lang locale.Lang, slack int) *model {
	original := p.File()
	f := *original
	m := &model{File: &f, lang: lang, stopped: p.Stopped}
	f.Params = nil
	for _, p := range original.Params {
		m.add(lang.Sprintf("value_%s", p.Name), message.Message{}, p.Value, 1, pileLimit)
	}
	f.End = m.nameThresholds(f.End, "target{@name}", "the number at which the game ends")
	f.LastMoveWins = m.nameThresholds(f.LastMoveWins, "win_limit", "the number that decides whether the last move wins")
	f.Legal = m.nameThresholds(f.Legal, "move_limit", "the number that limits the moves")
	f.Moves = slices.Clone(f.Moves)
	for i := range f.Moves {
		m.nameStep(&f.Moves[i], i+1)
	}
	f.Questions = slices.Clone(f.Questions)
	m.nameStarts(p, slack)
	for i, param := range original.Params {
		if m.inputs[i].meaning.IsZero() {
			m.inputs[i].meaning = message.New("the number %s of the problem", param.Name)
		}
	}
	return m
}

var notInNames = lazy.Regexp(`[^A-Za-zА-Яа-яЁё0-9_]`)

// add makes an input, and returns the param that stands for it. Its values go
// down to least, unless it is below that already.
func (m *model) add(name string, meaning message.Message, value, least, limit int) *pf.Name {
	name = notInNames().ReplaceAllString(name, "_")
	name = string([]rune(name)[:min(len([]rune(name)), 40)])
	for base, n := name, 2; slices.ContainsFunc(m.inputs, func(in *input) bool { return strings.EqualFold(in.name, name) }); n++ {
		name = fmt.Sprintf("%s_%d", base, n)
	}
	size := min(max(value, -value), maxExact)
	allowed := operator.Interval{Low: min(least, value), High: max(limit, 10*size)}
	if value < 0 {
		allowed.Low = min(value, -allowed.High)
	}
	m.inputs = append(m.inputs, &input{name: name, meaning: meaning, value: value, allowed: allowed})
	m.Params = append(m.Params, pf.Param{Name: name, Value: value})
	return &pf.Name{Name: name, Kind: pf.ParamName, Index: len(m.Params) - 1}
}

// describe gives a meaning to e, if it is a param that has none yet.
func (m *model) describe(e pf.Expr, meaning message.Message) {
	if n, ok := e.(*pf.Name); ok && n.Kind == pf.ParamName && m.inputs[n.Index].meaning.IsZero() {
		m.inputs[n.Index].meaning = meaning
	}
}

// literal returns the value of an expression that has only numbers in it.
func literal(e pf.Expr) (value int, ok bool) {
	if e == nil || len(pf.Nodes[*pf.Name](e)) > 0 {
		return 0, false
	}
	value, err := new(pf.File).Const(e)
	return value, err == nil
}

// nameThresholds makes inputs of the numbers that a condition compares with, other
// than remainders. Equal ones share an input, as in "a >= 40 or b >= 40".
func (m *model) nameThresholds(condition pf.Expr, name, meaning message.Format) pf.Expr {
	names := map[int]pf.Expr{}
	var rewrite func(e pf.Expr) pf.Expr
	rewrite = func(e pf.Expr) pf.Expr {
		switch e := e.(type) {
		case *pf.Unary:
			changed := *e
			changed.X = rewrite(e.X)
			return &changed
		case *pf.Binary:
			changed := *e
			changed.X, changed.Y = rewrite(e.X), rewrite(e.Y)
			return &changed
		case *pf.Compare:
			if slices.ContainsFunc(e.Operands, isRemainder) {
				break
			}
			changed := *e
			changed.Operands = slices.Clone(e.Operands)
			for i, operand := range e.Operands {
				m.describe(operand, message.New(meaning))
				if value, ok := literal(operand); ok {
					if names[value] == nil {
						names[value] = m.add(m.lang.Sprintf(name), message.New(meaning), value, 0, pileLimit)
					}
					changed.Operands[i] = names[value]
				}
			}
			return &changed
		}
		return e
	}
	return rewrite(condition)
}

func isRemainder(e pf.Expr) bool {
	b, ok := e.(*pf.Binary)
	return ok && b.Op == pf.Mod
}

var stepMeanings = map[pf.Op]message.Format{
	pf.Add: "what a move adds",
	pf.Sub: "what a move takes away",
	pf.Mul: "what a move multiplies by",
	pf.Div: "what a move divides by, rounding down",
}

// nameStep makes an input of the number in a move such as "x + 3". Where a move
// has more numbers, as "(x + 1) // 2" does, none makes sense to change alone.
func (m *model) nameStep(move *pf.Move, number int) {
	b, ok := move.Values[0].(*pf.Binary)
	if !ok || stepMeanings[b.Op] == "" {
		return
	}
	changed, meaning := *b, message.New(stepMeanings[b.Op])
	step := &changed.Y
	if pf.IsFixed(b.X) && (b.Op == pf.Add || b.Op == pf.Mul) {
		step = &changed.X
	}
	m.describe(*step, meaning)
	if value, ok := literal(*step); ok && len(pf.Nodes[*pf.Number](move.Exprs()...)) == 1 {
		*step = m.add(m.lang.Sprintf("move_%d", number), meaning, value, 1, stepLimit)
		move.Values = append([]pf.Expr{&changed}, move.Values[1:]...)
	}
}
