package plots

import (
	"cmp"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// PartisanStrip draws the outcome class of the position at(n) for every n.
// [Figure.Players] names Left and Right.
func PartisanStrip[P comparable](game *solver.Partisan[P], n Axis, at func(n int) P) *Figure {
	s, err := samplePartisan(game, n, line, func(n, _ int) P { return at(n) })
	return stripFigure(n, s.table).fail(err)
}

// PartisanMap draws the outcome class of the position at(x, y) in every cell.
// [Figure.Players] names Left and Right.
func PartisanMap[P comparable](game *solver.Partisan[P], x, y Axis, at func(x, y int) P) *Figure {
	s, err := samplePartisan(game, x, y, at)
	return mapFigure(x, y, s).fail(err)
}

func samplePartisan[P comparable](game *solver.Partisan[P], x, y Axis, at func(x, y int) P) (*sample[solver.Class], error) {
	var turns [2]gameCells[solver.Turn[P]] // by who begins
	s, err := takeSample(x, y, func(x, y int) (solver.Class, error) {
		p := at(x, y)
		turns[solver.Left].add(x, y, game.Turn(p, solver.Left))
		turns[solver.Right].add(x, y, game.Turn(p, solver.Right))
		class, err := game.Class(p)
		if err != nil {
			return class, message.Errorf("position %s: %w", positionText(p), err)
		}
		return class, nil
	})
	if err != nil {
		return nil, err
	}
	name := func(t solver.Turn[P]) string { return positionText(t.Position) }
	if left, right := turns[solver.Left].plays(game.Solver(), name), turns[solver.Right].plays(game.Solver(), name); left != nil {
		s.more = func(o *options) []tipLine {
			heading := func(s solver.Side) string { return o.lang.Sprintf("Best moves (%s)", o.side(s)) }
			return []tipLine{left.positions(o.lang), left.bestMoves(heading(solver.Left), o.lang), right.bestMoves(heading(solver.Right), o.lang)}
		}
	}
	return s, nil
}

// classLooks are by [solver.Class]. Where the turn decides, they are those of a win and
// a loss. Left is blue and Right is red, by custom. In grey, all four differ.
var classLooks = [...]look{
	solver.Undecided:  unknownLook,
	solver.LeftWins:   {rgb(0x56b4e9), falling},
	solver.RightWins:  {rgb(0xc24e00), rising},
	solver.FirstWins:  winLook,
	solver.SecondWins: lossLook,
}

// classifyClasses gives the classes the letters that they have in every language.
func classifyClasses(classes []solver.Class, o *options) *table {
	order := []solver.Class{solver.LeftWins, solver.RightWins, solver.FirstWins, solver.SecondWins}
	return classifyBy(classes, order, func(_ int, c solver.Class) class {
		switch c {
		case solver.LeftWins:
			return class{classLooks[c], "L", o.lang.Sprintf("%s wins, whoever begins", o.side(solver.Left)), true}
		case solver.RightWins:
			return class{classLooks[c], "R", o.lang.Sprintf("%s wins, whoever begins", o.side(solver.Right)), true}
		case solver.FirstWins:
			return class{classLooks[c], "N", o.lang.Sprintf("whoever begins wins"), true}
		case solver.SecondWins:
			return class{classLooks[c], "P", o.lang.Sprintf("whoever begins loses"), true}
		}
		return class{unknownLook, "?", o.lang.Sprintf("a draw or not decided, from at least one side"), false}
	})
}

// side returns the name of Left or Right.
func (o *options) side(s solver.Side) string { return cmp.Or(o.players[s], sideName(s, o.lang)) }

func sideName(s solver.Side, lang locale.Lang) string {
	if s == solver.Left {
		return lang.Sprintf("{@a player}Left")
	}
	return lang.Sprintf("{@a player}Right")
}
