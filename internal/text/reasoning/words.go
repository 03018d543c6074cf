package reasoning

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// maxRuns is how many numbers or intervals one list shows.
const maxRuns = 20

// name returns the player who moves ply moves into the game.
func (t *teller) name(ply int) string { return t.players[ply%2].Name }

// mark returns a label as the language writes it, and as plots show it.
func (t *teller) mark(l solver.Label) string {
	return t.Pick(russianMarks.Replace(l.String()), l.String())
}

var russianMarks = strings.NewReplacer("W", "В", "L", "П", "D", "Н")

// meaning spells out the label of a position ply moves into the game.
func (t *teller) meaning(l solver.Label, ply int) string {
	if l.Outcome == solver.Loss {
		ply++
	}
	switch {
	case l.Outcome == solver.Draw:
		return t.Pick("ничья, ни у кого нет выигрышной стратегии", "a draw, neither player can force a win")
	case l.Depth == 0:
		return t.Say("%s выигрывает, не делая ходов", "%s wins without moving", t.name(ply))
	}
	return t.Say("%s выигрывает %s", "%s wins %s", t.name(ply), t.within(l.Depth))
}

// within returns "in at most n moves".
func (t *teller) within(n int) string {
	switch n {
	case 0:
		return t.Pick("без единого хода", "without moving")
	case 1:
		return t.Pick("за один ход", "in one move")
	}
	return t.Pick("не более чем за ", "in at most ") + t.Count(n, grammar.Move)
}

// cannotWin says that the player to move at ply has no forced win in n moves.
func (t *teller) cannotWin(ply, n int) string {
	within := t.within(n)
	if n > 1 {
		within = t.Say("за %s или быстрее", "in %s or fewer", t.Count(n, grammar.Move))
	}
	return t.Say("%s не может гарантированно выиграть %s", "%s cannot be sure to win %s", t.name(ply), within)
}

// by returns how a move is made, as " by +1", or "" if it has no short name.
func (t *teller) by(m pilegame.Move) string {
	f := t.problem.File()
	if t.err != nil {
		return ""
	}
	entry := &f.Moves[m.Entry]
	if short := shortName(f, entry, m.K); short != "" {
		return t.Say(" ходом «%s»", " by %s", short)
	}
	if f.NoRepeat != pf.RepeatFreely { // the position alone does not show what is barred
		return t.Say(" ходом № %d", " by move no. %d", m.Entry+1)
	}
	return ""
}

// barred returns " (+1 is barred)" where no_repeat bars a move in p, or "".
func (t *teller) barred(p pilegame.Position) string {
	f, i := t.problem.File(), pilegame.Barred(p)
	if i < 0 {
		return ""
	}
	if short := shortName(f, &f.Moves[i], 0); short != "" && f.Moves[i].For == nil {
		return t.Say(" (ход «%s» повторять нельзя)", " (%s is barred)", short)
	}
	return t.Say(" (ход № %d повторять нельзя)", " (move no. %d is barred)", i+1)
}

// shortName names a move that combines one pile with a number.
func shortName(f *pf.File, entry *pf.Move, k int) string {
	b, ok := entry.Values[0].(*pf.Binary)
	if !ok || len(entry.Values) > 1 || entry.Targets[0].Kind == pf.CounterName {
		return ""
	}
	target, pile, number := entry.Targets[0].Name, b.X, b.Y
	if (b.Op == pf.Add || b.Op == pf.Mul) && grammar.Expr(number) == target {
		pile, number = number, pile
	}
	n, err := f.Const(number)
	if name, ok := number.(*pf.Name); ok && name.Kind == pf.LoopName {
		n, err = k, nil
	}
	sign := map[pf.Op]string{pf.Add: "+", pf.Sub: "−", pf.Mul: "×", pf.Div: "÷"}[b.Op]
	if err != nil || n < 0 || sign == "" || grammar.Expr(pile) != target {
		return ""
	}
	return sign + strconv.Itoa(n)
}

// targets lists where the moves lead.
func (t *teller) targets(moves []pilegame.Move) string {
	var to []string
	for _, m := range moves[:min(len(moves), maxMoves)] {
		to = append(to, m.To.String())
	}
	return t.abridged(to, len(moves), ", ")
}

// abridged joins the first items of total, and counts the rest.
func (t *teller) abridged(items []string, total int, separator string) string {
	text := strings.Join(items, separator)
	if more := total - len(items); more > 0 {
		text += t.Say(" и ещё %d", " and %d more", more)
	}
	return text
}

// intervals returns ascending numbers as "1–4, 7, 8".
func (t *teller) intervals(numbers []int) string {
	var runs []string
	shown := 0
	for shown < len(numbers) && len(runs) < maxRuns {
		n := 1
		for shown+n < len(numbers) && numbers[shown+n] == numbers[shown]+n {
			n++
		}
		run := grammar.Number(numbers[shown])
		if last := grammar.Number(numbers[shown+n-1]); n < 3 {
			n = 1
		} else if numbers[shown] < 0 {
			run += "…" + last
		} else {
			run += "–" + last
		}
		runs, shown = append(runs, run), shown+n
	}
	return t.abridged(runs, len(runs)+len(numbers)-shown, ", ")
}

// setting returns "K = 7, S = 30" for as many unknowns as are given.
func setting(q *pilegame.Question, unknowns []int) string {
	var parts []string
	for i, n := range unknowns {
		parts = append(parts, fmt.Sprintf("%s = %s", q.Vary[i].Name, grammar.Number(n)))
	}
	return strings.Join(parts, ", ")
}

// legend returns a paragraph on what labels mean.
func legend(lang grammar.Lang) grammar.Doc {
	return grammar.Doc{{Text: lang.Pick(
		"Позиции размечены для игрока, который в них ходит. В1, В2, … — выигрыш: ему хватает одного, двух, … своих ходов, а меньшего числа может не хватить. "+
			"П1, П2, … — проигрыш: столько ходов хватает его сопернику.",
		"Positions are labelled for the player about to move. W1, W2, … are wins: that player needs one, two, … own moves, and cannot be sure of fewer. "+
			"L1, L2, … are losses: the opponent needs that many.")}}
}
