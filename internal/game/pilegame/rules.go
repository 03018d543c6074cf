package pilegame

import (
	"errors"

	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// rules are the compiled rules of a game.
//
// A position is the first registers of a machine: the piles, the counters, and
// the moves that no_repeat remembers. A remembered move is the index of its entry
// plus one, and the first of them is the one that is barred.
type rules struct {
	file    *pf.File
	piles   int // how many there are
	memory  int // the register of the first remembered move
	width   int // how many registers a position has
	options []option

	end, legal, lastWins *term
}

// An option is an entry of "moves" with the pile for x chosen.
type option struct {
	entry, pile int
	low, high   *term // of the loop
	guard       *term

	// The registers that the move sets, the remembered moves last, and their values.
	targets []register
	values  []*term

	loopCost, guardCost, valueCost int
}

// Costs in steps, beside those of the expressions.
const (
	tryCost  = 4  // of considering a move
	playCost = 18 // of making it
)

var (
	errTooManyMoves = message.Errorf("%w: there are more than %d moves, the limit on moves from one position", engine.ErrTooLarge, MaxMoves)
	errTooMuchWork  = message.Errorf("%w: solving it takes more than %d billion steps, the limit on work", engine.ErrTooLarge, MaxSteps/1_000_000_000)
)

func compileRules(f *pf.File) *rules {
	g := &rules{file: f, piles: len(f.Piles), memory: len(f.Piles) + len(f.Counters)}
	g.width = g.memory + f.NoRepeat.Plies()
	for entry := range f.Moves {
		if !f.Moves[entry].AnyPile {
			g.options = append(g.options, g.compileOption(entry, -1))
			continue
		}
		for pile := range f.Piles {
			g.options = append(g.options, g.compileOption(entry, pile))
		}
	}
	c := compiler{file: f}
	g.end, g.legal, g.lastWins = c.compile(f.End), c.compile(f.Legal), c.compile(f.LastMoveWins)
	return g
}

func (g *rules) compileOption(entry, pile int) option {
	move := &g.file.Moves[entry]
	c := compiler{file: g.file, chosen: pile}
	o := option{entry: entry, pile: pile, guard: c.compile(move.If), values: c.compileAll(move.Values)}
	if move.For != nil {
		o.low, o.high = c.compile(move.For.Low), c.compile(move.For.High)
	}
	for _, target := range move.Targets {
		o.targets = append(o.targets, c.register(target))
	}

	// The remembered moves shift by one, and this move joins them.
	for r := register(g.memory); int(r) < g.width; r++ {
		value := variable(r + 1)
		if int(r) == g.width-1 {
			value = constant(entry + 1)
		}
		o.targets, o.values = append(o.targets, r), append(o.values, value)
	}
	o.loopCost = tryCost + costOf(o.low, o.high)
	o.guardCost = tryCost + costOf(o.guard)
	o.valueCost = nodeCost*len(o.targets) + costOf(o.values...)
	return o
}

// holds evaluates the condition that the file has under key, in the machine's position.
func (g *rules) holds(condition *term, key string, m *machine) (bool, error) {
	m.steps -= condition.cost
	value := condition.eval(m)
	if m.fault != nil {
		return false, g.file.Errorf(g.file.Keys[key], "%w, in %s at position %v", m.takeFault(), key, g.position(m))
	}
	return value != 0, nil
}

func (g *rules) ended(m *machine) (bool, error) {
	if g.end == nil {
		return false, nil
	}
	return g.holds(g.end, "end", m)
}

// ending returns the rank of the machine's position, which is finished.
func (g *rules) ending(m *machine) (engine.Rank, error) {
	if g.lastWins == nil {
		return engine.L0, nil
	}
	wins, err := g.holds(g.lastWins, "last_move_wins", m)
	return engine.Ending(wins, g.file.CountForfeit), err
}

// allowed reports whether a move may lead to the machine's position.
func (g *rules) allowed(m *machine) (bool, error) {
	if !g.file.Signed {
		for _, n := range m.reg[:g.piles] {
			if n < 0 {
				return false, nil
			}
		}
	}
	if g.legal == nil {
		return true, nil
	}
	return g.holds(g.legal, "legal", m)
}

// A visitor is called with the machine in the position after a move. If it
// changes the position, it puts it back. It returns errStop to see no more.
type visitor func(o *option) error

var errStop = message.Errorf("no more moves are wanted")

// eachMove visits the legal moves from the machine's position, unless the game has
// ended there. It leaves the position as it was.
func (g *rules) eachMove(m *machine, visit visitor) error {
	if ended, err := g.ended(m); ended || err != nil {
		return err
	}
	if err := g.tryOptions(m, visit); !errors.Is(err, errStop) {
		return err
	}
	return nil
}

// tryOptions visits the legal moves, until the visitor returns an error.
func (g *rules) tryOptions(m *machine, visit visitor) error {
	tried := 0
	for i := range g.options {
		o := &g.options[i]
		m.steps -= o.loopCost
		if g.width > g.memory && m.reg[g.memory] == o.entry+1 {
			continue
		}
		low, high := 0, 0
		if o.low != nil {
			low, high = o.low.eval(m), o.high.eval(m)
			if m.fault != nil {
				return g.moveError(m, o, m.takeFault())
			}
		}
		if low > high {
			continue
		}
		if uint(high-low) >= uint(MaxMoves-tried) {
			return g.moveError(m, o, errTooManyMoves)
		}
		tried += high - low + 1
		for k := range high - low + 1 {
			m.reg[loopRegister] = low + k
			if err := g.try(m, o, visit); err != nil {
				return err
			}
		}
	}
	if m.steps < 0 {
		return errTooMuchWork
	}
	return nil
}

// try makes one move if it is legal, visits it, and takes it back.
func (g *rules) try(m *machine, o *option, visit visitor) error {
	if !m.spend(o.guardCost) {
		return errTooMuchWork
	}
	if o.guard != nil && o.guard.eval(m) == 0 && m.fault == nil {
		return nil
	}
	m.steps -= o.valueCost + playCost

	// A move to one target, the usual kind, needs no room for more.
	var one [1]int
	values := one[:]
	if len(o.values) > 1 {
		var many [maxWidth + 2]int // x and y can repeat two piles
		values = many[:len(o.values)]
	}
	for i, value := range o.values {
		values[i] = value.eval(m)
	}
	if m.fault != nil {
		return g.moveError(m, o, m.takeFault())
	}
	for i, r := range o.targets { // values keeps the old ones
		*m.at(r), values[i] = values[i], *m.at(r)
	}
	legal, err := g.allowed(m)
	if legal {
		err = visit(o)
	}
	for i := len(o.targets) - 1; i >= 0; i-- {
		*m.at(o.targets[i]) = values[i]
	}
	return err
}

func (g *rules) moveError(m *machine, o *option, cause error) error {
	move := &g.file.Moves[o.entry]
	return g.file.Errorf(move.At, "%w, in the move %q from position %v", cause, move.Text, g.position(m))
}

func (g *rules) position(m *machine) Position {
	p := Position{rules: g}
	copy(p.state[:g.width], m.reg[:])
	return p
}
