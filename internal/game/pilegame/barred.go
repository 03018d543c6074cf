package pilegame

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A Bar is a rule that forbids a move.
type Bar int

// The bars.
const (
	NoBar     Bar = iota
	Repeated      // no_repeat
	UsedUp        // the move's own condition, which reads counters and no pile
	BelowZero     // a pile cannot go below zero
	Illegal       // legal
)

// BarredWin returns the first move from pos that would end the game and win it,
// and the rule that forbids it. If there is no such move, that is [NoBar]. It
// fails only if the budget is spent: a forbidden move need not be computable.
func (b *Budget) BarredWin(pos Position) (win Move, bar Bar, err error) {
	g, from := pos.rules, pos
	if Barred(pos) >= 0 {
		from.state[g.memory] = 0
	}
	if err := b.begin(from); err != nil {
		return Move{}, NoBar, err
	}
	_ = g.withoutBars().eachMove(&b.m, func(o *option) error {
		to := g.position(&b.m)
		if !g.isWon(&b.m) {
			return nil
		}
		if bar = g.barTo(&b.m, pos, o.entry); bar == NoBar {
			return nil
		}
		win = Move{Entry: o.entry, Pile: o.pile, K: b.m.reg[loopRegister], To: to}
		return errStop
	})
	if b.Spent() {
		return Move{}, NoBar, b.m.refusal()
	}
	return win, bar, nil
}

// isWon reports whether the machine's position is known to end the game in favour of the last mover.
func (g *rules) isWon(m *machine) bool {
	if ended, err := g.ended(m); !ended || err != nil {
		return false
	}
	rank, err := g.ending(m)
	return rank == engine.L0 && err == nil
}

// withoutBars returns the rules with no bar but no_repeat, which a position holds.
func (g *rules) withoutBars() *rules {
	free, file := *g, *g.file
	file.Signed = true
	free.file, free.legal, free.options = &file, nil, slices.Clone(g.options)
	for i, o := range free.options {
		if readsOnlyCounters(file.Moves[o.entry].If) {
			free.options[i].guard = nil
		}
	}
	return &free
}

// barTo returns what forbids the move of an entry from a position to the machine's.
func (g *rules) barTo(m *machine, from Position, entry int) Bar {
	if entry == Barred(from) {
		return Repeated
	}
	if guard := g.file.Moves[entry].If; readsOnlyCounters(guard) {
		if value, err := ValueAt(from, guard); value == 0 && err == nil {
			return UsedUp
		}
	}
	if !g.file.Signed && slices.Min(m.reg[:g.piles]) < 0 {
		return BelowZero
	}
	if legal, err := g.allowed(m); !legal && err == nil {
		return Illegal
	}
	return NoBar
}

func readsOnlyCounters(e pf.Expr) bool {
	isCounter := func(n *pf.Name) bool { return n.Kind == pf.CounterName }
	isOther := func(n *pf.Name) bool { return n.Kind != pf.CounterName && n.Kind != pf.ParamName }
	return pf.Uses(isCounter, e) && !pf.Uses(isOther, e)
}
