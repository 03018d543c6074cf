package statement

import (
	"reflect"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// defineLimits reads the sentences that allow and forbid moves.
func (g *russian) defineLimits() {
	g.Words("must-not", "нельзя | запрещено | запрещается | запрещен | не (разрешается | разрешено | допускается | может | имеет права)")
	g.Words("make-move", "(делать | сделать | совершать | выполнять) [такой | такие] (ход | ходы)")

	// Repeats.
	g.Words("opponents-move", "[тот] ход (который [только что | перед этим] [<is>] (сделал | совершил) | [только что] сделанный) (<opponent> | второй игрок) | "+
		"[последний | предыдущий] ход <opponent>")
	g.Words("own-move", "(свой | собственный) [собственный] (предыдущий | последний | прошлый) ход | "+
		"[тот] ход который (этот же игрок | он сам | сам игрок) (делал | сделал) на предыдущем ходу")
	g.says("[<player-word>] <must-not> повторять <opponents-move> | (повторять <opponents-move> | <opponents-move> повторять) <must-not>", noRepeat(pf.NotOpponents))
	g.says("[<player-word>] <must-not> повторять <own-move> | повторять <own-move> <must-not>", noRepeat(pf.NotOwn))
	g.says("повторять (чужие ходы [и свои более старые ходы] | ходы <opponent>) <may>", confirmsOwnRepeat)

	g.says("повтором считается выбор того же пункта списка [даже с другой кучей или другим числом камн*] | любые 2 хода считаются одинаковыми", repeatsByItem)

	// Positions that a move may lead to.
	g.states("(разрешены только такие ходы после которых | ход (разрешен | возможен) только если после него) <condition>",
		func(m *phrase.Match) fact { return legalRule{g.condition.Of(m)} })
	g.states("<must-not> <make-move> (после | в результате) котор* <condition> | (ход | ходы) после котор* <condition> [делать] <must-not>",
		func(m *phrase.Match) fact {
			m.Require(g.condition.Of(m).or || len(g.condition.Of(m).relations) == 1) // «и» often lists what is banned
			return legalRule{g.condition.Of(m).denied(m)}
		})
	g.states("[[для того] чтобы делать ходы] у игроков есть (только | всего) <number> камн* включая те которые (находятся | лежат) в (куче | кучах) [в начальный момент]",
		func(m *phrase.Match) fact {
			return legalRule{only(compared(pf.LessEqual, constant(g.number.Of(m))).about(pileSum))}
		})
	g.says("ход после которого <count> камн* в куче стало бы отрицательным делать нельзя | "+
		"<must-not> (убрать | убирать | взять | брать | забрать) [из кучи] больше камн* чем [их] [в ней] <is> [в куче] | "+
		"(убрать | убирать | взять | брать) [из кучи] больше камн* чем [их] [в ней] <is> [в куче] <must-not> | "+
		"ход <may> (делать | сделать) <if> <count> камн* в куче достаточно для его совершения | "+
		"если (камн* в куче | в куче камн*) меньше чем (забирается | убирается | нужно <take>) [то] такой ход (выполнить | сделать) нельзя | "+
		"(выполнять | делать) (ход* {; | и} | операции) <may> <if> в куче хватает камн* [для изъятия] | "+
		"<count> [камн* в куче] не (может | могут) (быть | стать) отрицательн*", neverNegative)
	g.says("выполнять операции можно если в куче хватает камн* для изъятия и при этом в результате хода изменяется <count> камн*", neverNegative, neverIdle)
	g.says("<count> [камн* в куче] (может | могут) (быть | стать) [и] отрицательн*", mayBeNegative)

	g.states("<subject> не (должн* | может) (превышать | превысить | (быть | стать) <more>) <number> [камн*]", func(m *phrase.Match) fact {
		m.Require(g.subject.Of(m) != somePile)
		return legalRule{only(compared(pf.LessEqual, constant(g.number.Of(m))).about(g.subject.Of(m)))}
	})

	// A condition on one kind of move.
	factor := phrase.NewKind[int](g.Grammar, "multiplying")
	factor.Means("удвоение | удваивать [кучу | <size> [в куче]]", 2)
	factor.Means("утроение | утраивать [кучу | <size> [в куче]]", 3)
	g.states("(<multiplying> (<may> | возможно) [выполнять | делать] | <may> <multiplying>) только (если | когда) <guard>",
		func(m *phrase.Match) fact { return multiplyOnly{factor.Of(m), g.guard.Of(m)} })
	g.states("(<multiplying> <must-not> | <must-not> <multiplying>) (если | когда) <guard>",
		func(m *phrase.Match) fact { return multiplyOnly{factor.Of(m), g.guard.Of(m).denied(m)} })

	// Smaller and larger piles.
	g.says("(изменять | менять) <count> камн* в большей куче <must-not>", onlySmallerPile)
	g.Words("if-equal", "[в случае] если (<equal-piles> | камн* в кучах поровну) [то]")
	g.says("<if-equal> (<may> (добавить | добавлять | изменять | увеличить) [<count>] [камн*] | (добавлять | добавить | увеличивать) [<count>] [камн*] <may>) [в] люб* [из <piles> | куч*]", tiesAllowAll)
	g.opener.Means("<if-equal> <may> выбрать люб* [из <piles> | куч*]", []fact{tiesAllowAll})
	g.states("<if-equal> <may> <changes> [(удвоение | умножение) в (этой ситуации | этом случае) (запрещено | невозможно) #rest]", func(m *phrase.Match) fact {
		m.Require(m.Has("rest"))
		return tiesAllowOnly(g.changes.Of(m))
	})

	// One pass in a game.
	g.Words("pass", "пропустить ход | сделать суперход [- ход] после которого <count> камн* в куче не изменится а очередь хода перейдет к <opponent>")
	g.says("за всю игру можно только 1 раз <pass> . то есть (суперход может сделать | пропустить ход может) 1 раз или <player> или <player>",
		moveList{moves: []move{{uses: 1}}, more: true})
}

// A moveList is the list of moves, or more for it.
type moveList struct {
	moves    []move
	more     bool
	promised int // how many the words say that there are, or 0
}

func (moveList) key() string { return "moves" }

func (list moveList) record(r *reader) error {
	if (r.rules.moves != nil) != list.more {
		return errContradiction
	}
	if len(list.moves) < list.promised {
		return message.Errorf("the list should have %d moves, and has only %d", list.promised, len(list.moves))
	}
	for _, m := range list.moves {
		if list.more && slices.ContainsFunc(r.rules.moves, func(old *move) bool { return reflect.DeepEqual(old.changes, m.changes) }) {
			return message.Errorf("it is not plain whether this adds a move or limits one")
		}
		m.changes = mapSlice(m.changes, func(c change) change { return change{c.pile, slices.Clone(c.effects)} })
		m.source = r.current
		r.rules.moves = append(r.rules.moves, &m)
	}
	return nil
}

// multiplyOnly allows the moves that multiply by a factor only where a condition holds.
type multiplyOnly struct {
	factor int
	holds  *condition
}

func (multiplyOnly) key() string { return "moves" }

func (rule multiplyOnly) record(r *reader) error {
	found := false
	for _, m := range r.rules.moves {
		if len(m.changes) != 1 || !reflect.DeepEqual(m.changes[0].effects, []effect{{kind: multiply, n: rule.factor}}) {
			continue
		}
		if m.guard, found = m.guard.and(rule.holds); !found {
			return errTooInvolved
		}
	}
	if !found {
		return message.Errorf("no move multiplies by %d", rule.factor)
	}
	return nil
}

// A roundingRule is for each division that does not say how it rounds.
type roundingRule struct {
	kind         effectKind
	ofOneDivisor bool // it has a condition, as in «если количество нечётно»
}

func (roundingRule) key() string { return "moves" }

func (rule roundingRule) record(r *reader) error {
	var divisors []int
	for e := range r.rules.effects() {
		// Where a share is taken, it must be plain that what is left is rounded.
		if e.kind == divideExactly && e.value == nil && (!e.takes || rule.kind == halveDown || rule.kind == halveUp) {
			e.kind = rule.kind
		}
		if e.kind == rule.kind {
			divisors = append(divisors, e.n)
		}
	}
	if divisors == nil || rule.ofOneDivisor && slices.Min(divisors) != slices.Max(divisors) {
		return message.Errorf("it is not plain which division this is about")
	}
	return nil
}

type noRepeat pf.NoRepeat

func (noRepeat) key() string { return "no_repeat" }

func (n noRepeat) record(r *reader) error {
	if r.rules.file.NoRepeat != pf.RepeatFreely {
		return message.Errorf("a problem file can bar only one kind of repeated move")
	}
	r.rules.file.NoRepeat = pf.NoRepeat(n)
	return nil
}

type legalRule struct{ holds *condition }

func (legalRule) key() string { return "legal" }

func (rule legalRule) record(r *reader) error {
	var ok bool
	if r.rules.legal, ok = r.rules.legal.and(rule.holds); !ok {
		return errTooInvolved
	}
	return nil
}

var errTooInvolved = message.Errorf("this mixes \"and\" with \"or\"")

// tiesAllowOnly lists the changes that may be made when the piles are equal.
type tiesAllowOnly []change

func (tiesAllowOnly) key() string { return "moves" }

func (changes tiesAllowOnly) record(r *reader) error {
	r.said.onTies = changes
	return nil
}

// A proviso is a rule that has no values.
type proviso int

const (
	mayBeNegative proviso = iota
	neverNegative
	neverIdle // a move must change something
	mayStartEmpty
	ofBareNumbers // and not of things, so it is not plain that none goes below zero
	onlySmallerPile
	tiesAllowAll
	confirmsOwnRepeat
	repeatsByItem // an item of the list is one move, whatever its pile or amount
	countsForfeit
	countsRealMoves
	stuckLoses // a player who has no move
	stuckWins
	stuckEnds
)

func (p proviso) key() string {
	switch p {
	case mayBeNegative:
		return "signed"
	case countsForfeit:
		return "count_forfeit"
	case onlySmallerPile, tiesAllowAll:
		return "moves"
	}
	return ""
}

func (p proviso) record(r *reader) error {
	if r.said.provisos == nil {
		r.said.provisos = map[proviso]sentence{}
	}
	r.said.provisos[p] = r.current
	return nil
}
