package statement

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// An opening is what is said of the start, for all questions or for one.
type opening struct {
	sizes     []polynomial // of each pile; one for all of them, if each is set
	each      bool
	limits    []relation // on the unknowns
	sentences []sentence
}

func (g *russian) defineStarts() {
	g.Words("initially", "[в] начальн* момент [времени | игры] | в начале [игры] | изначально | вначале | первоначально | сначала | перед началом игры | в начальной позиции | перед [первым] ходом <player>")

	// A size may carry its bounds: «K ≥ 1 камней», «1 ≤ S ≤ 99».
	limits := g.defineBounds()
	size := phrase.NewKind[startFact](g.Grammar, "size-of-pile")
	size.Rule("<value> [камн*]", func(m *phrase.Match) startFact { return startFact{sizes: []polynomial{g.value.Of(m)}} })
	size.Rule("<limits> [камн*]", func(m *phrase.Match) startFact {
		bounds := limits.Of(m)
		m.Require(bounds[0].quantity.asVariable() != noVariable && bounds[0].kind == comparison && bounds[0].op != pf.Equal)
		return startFact{sizes: []polynomial{bounds[0].quantity}, limits: bounds}
	})
	size.Rule("<value> [камн*] '(' [где] <limits> ')' [камн*]", func(m *phrase.Match) startFact {
		return startFact{sizes: []polynomial{g.value.Of(m)}, limits: limits.Of(m)}
	})
	joined := func(m *phrase.Match) (all startFact) {
		for _, one := range size.All(m) {
			all.sizes, all.limits = append(all.sizes, one.sizes...), append(all.limits, one.limits...)
		}
		m.Require(len(all.sizes) <= pf.MaxPiles)
		return all
	}

	tuple := phrase.NewKind[startFact](g.Grammar, "tuple")
	tuple.Rule("'(' <size-of-pile> {(, | ;) <size-of-pile>} ')' [камн*]", joined)

	sizes := phrase.NewKind[startFact](g.Grammar, "sizes")
	sizes.Rule("(в куче | на столе) [<initially>] [<is>] [;] <size-of-pile> | на доске <written> число <size-of-pile>", joined)
	sizes.Rule("в <nth> куче [<initially>] [<is>] [;] <size-of-pile> {[;] [а | и] в <nth> [куче] [<is>] [;] <size-of-pile>}", func(m *phrase.Match) startFact {
		all := joined(m)
		m.Require(len(all.sizes) > 1 && len(all.sizes) <= pf.MaxPiles && slices.Equal(g.nth.All(m), []int{1, 2, 3, 4, 5, 6, 7, 8}[:min(len(all.sizes), pf.MaxPiles)]))
		return all
	})
	sizes.Rule("в 1 (куче | из куч) [<is>] <size-of-pile> [а] в другой [куче] [<is>] <size-of-pile>", joined)
	sizes.Rule("(в кучах <is> | ((в | на) табличке | на доске) <written> пара чисел | камни находится в точке с координатами | [<is>] позиция) <tuple>", tuple.Of)
	sizes.Rule("в кучах <is> <size-of-pile> {, <size-of-pile>} и <size-of-pile> [соответственно]", joined)
	sizes.Rule("в (кучах | каждой куче | каждой из <piles> | обеих кучах) [<is>] по <size-of-pile>", func(m *phrase.Match) startFact {
		all := joined(m)
		all.each = true
		return all
	})

	g.states("[<about-game>] ([известно что | пусть] <initially> | известно что) <sizes>", func(m *phrase.Match) fact { return sizes.Of(m) })
	g.states("<initially> <is> <size-of-pile>", func(m *phrase.Match) fact { return joined(m) })
	g.states("<about-game> <sizes> | [пусть] <sizes>", func(m *phrase.Match) fact {
		m.Require(slices.ContainsFunc(sizes.Of(m).sizes, func(p polynomial) bool { return len(p.variables()) > 0 }))
		return sizes.Of(m)
	})
	g.states("перед (игроками | ними) лежит <pile-of-size>", func(m *phrase.Match) fact { return g.pileOfSize.Of(m) })
	g.pileOfSize.Rule("[1] (куча | кучей) [камн*] (в которой | из | содержащ*) [<initially>] [<is>] <size-of-pile>", joined)
	g.states("(игра (начинается | началась) (из | с | в) позиции | начальная позиция) <tuple> [при <limits>]", func(m *phrase.Match) fact {
		return startFact{sizes: tuple.Of(m).sizes, limits: slices.Concat(tuple.Of(m).limits, limits.Of(m))}
	})
	g.states("(начальное | исходное) <count> камн* [в куче] [<equal>] <size-of-pile>", func(m *phrase.Match) fact { return joined(m) })
	g.states("[где | известно что] <limits>", func(m *phrase.Match) fact {
		m.Require(limits.Of(m)[0].kind != comparison || limits.Of(m)[0].op != pf.Equal) // «при S = 7» belongs to a question
		return startFact{limits: limits.Of(m)}
	})
	g.says("<value> {[и] <value>} - (целое число | целые числа | натуральное число | натуральные числа)", usualRule)
	g.says("начальные позиции в которых условие завершения игры уже выполнено не рассматриваются", usualRule)
}

// lost is a sign that copying dropped, as in «S 88». [reader.restoreSign] settles it.
const lost pf.Op = "lost"

// defineBounds reads limits on the unknowns.
func (g *russian) defineBounds() *phrase.Kind[[]relation] {
	limits := phrase.NewKind[[]relation](g.Grammar, "limits")
	isLetter := func(p polynomial) bool { return isUnknown(p.asVariable()) }
	limits.Rule("<value> <math-sign> <value>", func(m *phrase.Match) []relation {
		left, op, right := g.value.All(m)[0], g.mathSign.Of(m), g.value.All(m)[1]
		m.Require(len(left.variables()) > 0) // in «10 ≤ K, S ≤ 30» the 10 is for both
		return []relation{compared(op, right).of(left)}
	})
	limits.Rule("<value> <math-sign> <value> <math-sign> <value>", func(m *phrase.Match) []relation {
		values, signs := g.value.All(m), g.mathSign.All(m)
		m.Require(len(values[1].variables()) > 0)
		return []relation{compared(signs[0].Mirrored(), values[0]).of(values[1]), compared(signs[1], values[2]).of(values[1])}
	})
	limits.Rule("<number> [□] <value> [□] <number> #lost | <value> ∈ '[' <number> (; | ,) <number> ']' | <value> [-] [(целое | натуральное) число] от <number> до <number> [включительно]", func(m *phrase.Match) []relation {
		ends := g.number.All(m)
		m.Require(isLetter(g.value.Of(m)) && ends[0] < ends[1] && (ends[0] > 0 || !m.Has("lost"))) // after 0 the sign is often <
		return []relation{compared(pf.GreaterEqual, constant(ends[0])).of(g.value.Of(m)), compared(pf.LessEqual, constant(ends[1])).of(g.value.Of(m))}
	})
	limits.Rule("<value> [□] <number>", func(m *phrase.Match) []relation {
		m.Require(isLetter(g.value.Of(m)))
		return []relation{compared(lost, constant(g.number.Of(m))).of(g.value.Of(m))}
	})
	limits.Rule("<value> [-] [(целое | натуральное) число] <predicate> {(и | но | ,) <predicate>}", func(m *phrase.Match) []relation {
		m.Require(isLetter(g.value.Of(m)))
		return mapSlice(g.predicate.All(m), func(r relation) relation {
			m.Require(r.op != bare && r.op != reaches)
			return r.of(g.value.Of(m))
		})
	})
	return limits
}

// A startFact gives the sizes of the piles, limits on the unknowns, or both.
type startFact struct {
	sizes  []polynomial
	each   bool
	limits []relation
}

func (s startFact) record(r *reader) error {
	if t := r.task(); t.asks() && s.sizes == nil {
		if t.name == "" {
			return errWhichQuestion
		}
		t.own.limits, t.own.sentences = append(t.own.limits, s.limits...), withSentence(t.own.sentences, r.current)
		return nil
	}
	o := r.openingFor(s)
	if s.sizes != nil {
		if o.sizes != nil {
			return errContradiction
		}
		o.sizes, o.each = s.sizes, s.each
	}
	o.limits, o.sentences = append(o.limits, s.limits...), withSentence(o.sentences, r.current)
	if s.sizes == nil || s.each {
		return nil
	}
	return pileCount(len(s.sizes)).record(r)
}

// openingFor returns the start that all questions share, until the rules are
// over or it has been given. After that it returns the question's own.
func (r *reader) openingFor(s startFact) *opening {
	t := r.nextTask()
	rulesOver := t.afterRules || slices.ContainsFunc(r.tasks, (*task).asks)
	if rulesOver || t.own.sizes != nil || s.sizes != nil && r.shared.sizes != nil {
		return &t.own
	}
	return &r.shared
}

var errNoStart = message.Errorf("the statement does not say what the piles are at the start")
