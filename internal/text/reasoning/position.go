package reasoning

import (
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// Position tells who wins from a position, and how, with the first player to move.
func Position(p *pilegame.Problem, at pilegame.Position, lang locale.Lang) (document.Doc, error) {
	if _, err := p.Moves(at); err != nil {
		return nil, err
	}
	w := newWriter(p, p.NewBudget(pilegame.MaxSteps), lang)
	w.sayAlways("%s is to move.", w.mover(0))
	horizon := w.horizon(at)
	if label := w.label(at, horizon); label.Outcome != solver.Unknown {
		w.explainLabel(at, 0, label)
	} else {
		w.say("The game cannot be searched to its end, so this looks only %d {#1 move|moves} of each player ahead.", horizon)
		w.explainNoWin(at, 0, horizon)
		w.briefly(func() { w.explainNoLoss(at, 0, horizon) })
	}
	return w.finish(reasoningCut), nil
}
