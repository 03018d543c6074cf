package statement

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// rules are the rules of a file, as far as there are words for them.
type rules struct {
	file       *pf.File
	moves      []*move
	end, legal *condition // nil: no such rule
	goesOn     *condition // the negation of end, or nil

	// The last move wins where lastWins holds; without that, unless misere.
	lastWins *condition
	misere   bool

	unsaid pf.Errors // the rules that there are no words for
}

func matchRules(f *pf.File) *rules {
	s, r := scope{file: f}, &rules{file: f}
	refuse := func(at pf.Pos, what string) {
		r.unsaid = append(r.unsaid, f.Errorf(at, "%s cannot be put into words; state the rules in the file's \"text\"", what))
	}
	for i := range f.Moves {
		m := s.move(&f.Moves[i])
		if r.moves = append(r.moves, m); m == nil {
			refuse(f.Moves[i].At, "this move")
		}
	}
	match := func(key string, e pf.Expr, usually bool) (c *condition) {
		if e != nil && !isAlways(f, e, usually) {
			if c = s.condition(e, false); c == nil {
				refuse(e.Pos(), "the condition of "+key)
			}
		}
		return c
	}
	r.end, r.legal = match("end", f.End, false), match("legal", f.Legal, true)
	if r.end != nil {
		r.goesOn = s.condition(f.End, true)
	}
	if r.misere = isAlways(f, f.LastMoveWins, false); !r.misere {
		r.lastWins = match("last_move_wins", f.LastMoveWins, true)
	}
	return r
}

// isAlways reports whether e is a constant of this truth.
func isAlways(f *pf.File, e pf.Expr, truth bool) bool {
	if e == nil {
		return false
	}
	n, err := f.Const(e)
	return err == nil && (n != 0) == truth
}

// forfeits reports whether a last move can lose.
func (r *rules) forfeits() bool {
	return r.file.LastMoveWins != nil && !isAlways(r.file, r.file.LastMoveWins, true)
}

// rulesDoc returns the rules in words. None may be unsaid.
func (w *writer) rulesDoc() grammar.Doc {
	var doc grammar.Doc
	var actions []string
	for _, m := range w.rules.moves {
		actions = append(actions, w.action(m))
	}
	opening := w.Say("%s и %s играют в следующую игру. Перед ними %s. Игроки ходят по очереди, первый ход делает %[1]s. За один ход игрок может",
		"%s and %s play the following game with %s. They take turns, and %[1]s moves first. In one move a player may",
		w.players[0].Name, w.players[1].Name, w.heaps())
	if len(actions) == 1 {
		doc.Add(opening, actions[0]+".")
	} else {
		doc.Add(opening + w.Pick(" выполнить одно из действий:", " do one of these:"))
		doc.List(actions)
	}
	doc.Add(slices.Concat(w.limits(), w.ending(), w.counting())...)
	return doc
}

func (w *writer) heaps() string {
	switch n := len(w.file.Piles); {
	case n == 1:
		return w.Pick("лежит куча камней", "a pile of stones")
	case n == 2:
		return w.Pick("лежат две кучи камней", "two piles of stones")
	case n <= 4:
		return w.Say("лежат %s кучи камней", "%s piles of stones", w.Cardinal(n))
	default:
		return w.Say("лежат %s куч камней", "%s piles of stones", w.Cardinal(n))
	}
}

// limits returns the sentences on which moves are allowed.
func (w *writer) limits() (sentences []string) {
	say := func(when bool, russian, english string) {
		if when {
			sentences = append(sentences, w.Pick(russian, english))
		}
	}
	r, f := w.rules, w.file
	chooses := slices.ContainsFunc(r.moves, func(m *move) bool { return len(m.changes) > 0 && m.changes[0].pile == chosenPile })
	named := slices.ContainsFunc(r.moves, func(m *move) bool { return len(m.changes) > 0 && isPile(m.changes[0].pile) })
	say(chooses && !named, "Кучу игрок выбирает сам.", "The player chooses the pile.")
	say(chooses && named, "Если куча не указана, игрок выбирает её сам.", "Where the pile is not named, the player chooses it.")
	say(slices.ContainsFunc(r.moves, func(m *move) bool { return m.changes == nil }), "Пропуск тоже считается ходом.", "A pass counts as a move.")
	say(f.Signed, "Количество камней в куче может быть и отрицательным.", "The number of stones in a pile may be negative.")
	say(w.reach.overdraws, "Ход, после которого количество камней в куче стало бы отрицательным, делать нельзя.",
		"A move that would make the number of stones in a pile negative is not allowed.")
	if r.legal != nil {
		sentences = append(sentences, w.Say("Разрешены только такие ходы, после которых %s.",
			"A move is allowed only if after it %s.", w.clause(r.legal, holds)))
	}
	say(w.reach.idles, "Ход разрешён и тогда, когда он не меняет количества камней.", "A move is allowed even if it changes nothing.")
	say(f.NoRepeat == pf.NotOpponents, "Нельзя повторять ход, который только что сделал соперник.",
		"A player may not repeat the move that the opponent has just made.")
	say(f.NoRepeat == pf.NotOwn, "Игроку нельзя повторять свой предыдущий ход.", "A player may not repeat their own previous move.")
	varied := chooses || slices.ContainsFunc(f.Moves, func(m pf.Move) bool { return m.For != nil }) ||
		slices.ContainsFunc(r.moves, func(m *move) bool { return len(m.changes) == 1 && m.changes[0].when != nil })
	say(f.NoRepeat != pf.RepeatFreely && len(r.moves) > 1,
		"Повтором считается выбор того же пункта списка"+map[bool]string{true: ", даже с другой кучей или другим числом камней"}[varied]+".",
		"To repeat is to choose the same item of the list"+map[bool]string{true: ", even with another pile or number of stones"}[varied]+".")
	say(f.NoRepeat != pf.RepeatFreely && len(r.moves) == 1, "Любые два хода считаются одинаковыми.", "Any two moves count as the same.")
	return sentences
}

// ending returns the sentences on when the game ends and who wins it.
func (w *writer) ending() (sentences []string) {
	r := w.rules
	if r.end != nil {
		sentences = append(sentences, w.Say("Игра завершается в тот момент, когда %s.", "The game ends as soon as %s.", w.clause(r.end, comesTrue)))
	}
	stuck := w.reach.sticks || r.end == nil
	if r.lastWins != nil {
		if stuck {
			sentences = append(sentences, w.Pick(
				"Если у игрока нет разрешённого хода, игра завершается; при этом считается, что последний ход сделал его соперник.",
				"If a player has no allowed move, the game ends, and the opponent is taken to have moved last."))
		}
		return append(sentences, w.Say(
			"Если в конце игры %s, побеждает игрок, сделавший последний ход, а в противном случае — его соперник.",
			"If at the end %s, the player who moved last wins; otherwise the opponent does.", w.clause(r.lastWins, holds)))
	}
	last, blocked := w.Pick("Победителем считается игрок, сделавший последний ход.", "The player who made the last move wins."), w.Pick("проигрывает", "loses")
	if r.misere {
		last, blocked = w.Pick("Игрок, сделавший последний ход, проигрывает.", "The player who made the last move loses."), w.Pick("выигрывает", "wins")
	}
	if r.end != nil {
		sentences = append(sentences, last)
	}
	if stuck {
		sentences = append(sentences, w.Say("Если у игрока нет разрешённого хода, игра завершается, и этот игрок %s.",
			"If a player has no allowed move, the game ends, and that player %s.", blocked))
	}
	return sentences
}

// counting says how the winner's moves are counted where a last move can lose.
func (w *writer) counting() []string {
	switch {
	case !w.rules.forfeits():
		return nil
	case w.file.CountForfeit:
		return []string{w.Pick(
			"Если последний ход оказался проигрышным, считается, что победитель сделал ещё один ход и этим ходом выиграл.",
			"If the last move loses, the winner is deemed to have made one more move, and to have won with it.")}
	}
	return []string{w.Pick(
		"Считаются только ходы, которые победитель действительно сделал: например, если после его первого хода соперник сходил и проиграл, это выигрыш первым ходом.",
		"Only the moves that the winner really made are counted: for example, if the opponent moves and loses after the winner's first move, that is a win with the first move.")}
}
