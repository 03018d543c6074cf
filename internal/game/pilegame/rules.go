package pilegame

import (
	"errors"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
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

	simple  bool  // each option sets one register, and has no loop
	periods []int // for each pile, the step along which the rules are linear
	factors *arith.Sieve
}

// An option is an entry of "moves" with the pile for x chosen.
type option struct {
	entry, pile int
	low, high   *term // of the loop
	guard       *term
	dividend    *term // what the guard says that the loop's variable divides
	loopPeriod  int   // the step of that variable along which the move is linear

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
	g := &rules{file: f, piles: len(f.Piles), memory: len(f.Piles) + len(f.Counters), factors: new(arith.Sieve)}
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
	g.simple = !slices.ContainsFunc(g.options, func(o option) bool { return len(o.targets) > 1 || o.low != nil })
	g.findPeriods()
	return g
}

func (g *rules) compileOption(entry, pile int) option {
	move := &g.file.Moves[entry]
	c := compiler{file: g.file, chosen: pile}
	o := option{entry: entry, pile: pile, guard: c.compile(move.If), values: c.compileAll(move.Values)}
	if move.For != nil {
		o.low, o.high = c.compile(move.For.Low), c.compile(move.For.High)
		o.dividend = findDividend(o.guard)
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

// tries are the moves that are tried from one position.
type tries struct {
	visit visitor
	left  int // how many more may be
}

// tryOptions visits the legal moves, until the visitor returns an error.
func (g *rules) tryOptions(m *machine, visit visitor) error {
	tries := tries{visit, MaxMoves}
	for i := range g.options {
		o := &g.options[i]
		low, high, err := g.loopRange(m, o)
		if err == nil {
			err = g.tryRange(m, o, low, high, &tries)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// loopRange returns the values of an option's loop. There is one if it has no
// loop, and none if no_repeat bars it.
func (g *rules) loopRange(m *machine, o *option) (low, high int, err error) {
	switch {
	case !m.spend(o.loopCost):
		return 0, 0, m.refusal()
	case g.width > g.memory && m.reg[g.memory] == o.entry+1:
		return 1, 0, nil
	case o.low == nil:
		return 0, 0, nil
	}
	low, high = o.low.eval(m), o.high.eval(m)
	if m.fault != nil {
		return 0, 0, g.moveError(m, o, m.takeFault())
	}
	return low, high, nil
}

// tryRange tries an option with its loop's variable from low to high.
func (g *rules) tryRange(m *machine, o *option, low, high int, tries *tries) error {
	if low > high {
		return nil
	}
	if o.dividend != nil {
		if done, err := g.tryDivisors(m, o, low, high, tries); done {
			return err
		}
	}
	return g.tryEach(m, o, low, 1, uint(high-low), tries)
}

// tryEach tries an option with the value first, and so many more steps on.
func (g *rules) tryEach(m *machine, o *option, first, step int, more uint, tries *tries) error {
	if more >= uint(tries.left) {
		return g.moveError(m, o, errTooManyMoves)
	}
	tries.left -= int(more) + 1
	for i := range int(more) + 1 {
		m.reg[loopRegister] = first + i*step
		if err := g.try(m, o, tries.visit); err != nil {
			return err
		}
	}
	return nil
}

// try makes one move if it is legal, visits it, and takes it back.
func (g *rules) try(m *machine, o *option, visit visitor) error {
	if !m.spend(o.guardCost) {
		return m.refusal()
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
