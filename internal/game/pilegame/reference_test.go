package pilegame

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/testenv/naive"
	"github.com/gamebook/gamebook/solver"
)

// A reference answers a problem file in the plainest way: it walks the syntax
// trees, and labels the whole game from the definition. With the real solver it
// shares only the parser and the exact values of the operators, which the tests of
// package operator check against math/big.
type reference struct {
	*pf.File
	labels map[state]solver.Label
}

type state struct {
	piles, counters [3]int
	last, before    int // the entries of the last two moves, from 1
}

// A binding gives every name its value.
type binding struct {
	state
	chosen, k int
	unknowns  []int
}

func (b *binding) place(n *pf.Name) *int {
	switch n.Kind {
	case pf.PileName:
		return &b.piles[n.Index]
	case pf.CounterName:
		return &b.counters[n.Index]
	case pf.ChosenPile:
		return &b.piles[b.chosen]
	case pf.OtherPile:
		return &b.piles[1-b.chosen]
	case pf.LoopName:
		return &b.k
	}
	return &b.unknowns[n.Index]
}

func (r *reference) eval(e pf.Expr, b binding) int {
	return solver.Must(pf.Eval(e, func(e pf.Expr) (int, error) {
		switch e := e.(type) {
		case *pf.Label:
			l := r.labels[b.state]
			return arith.Bool(l.Outcome == e.Outcome && (!e.Numbered || l.Depth == e.Depth)), nil
		case *pf.Call:
			moves, hold := r.moves(b.state), 0
			for _, s := range moves {
				hold += arith.Bool(r.eval(e.Args[0], binding{state: s, unknowns: b.unknowns}) != 0)
			}
			return arith.Bool(hold > 0 && (e.Func == pf.Some || hold == len(moves))), nil
		}
		if n := e.(*pf.Name); n.Kind != pf.ParamName {
			return *b.place(n), nil
		}
		return r.Const(e)
	}))
}

func (r *reference) holds(e pf.Expr, b binding, byDefault bool) bool {
	if e == nil {
		return byDefault
	}
	return r.eval(e, b) != 0
}

func (r *reference) moves(s state) (next []state) {
	if r.holds(r.End, binding{state: s}, false) {
		return nil
	}
	for i, m := range r.Moves {
		if r.NoRepeat == pf.NotOpponents && s.last == i+1 || r.NoRepeat == pf.NotOwn && s.before == i+1 {
			continue
		}
		for chosen := range r.Piles {
			b, high := binding{state: s, chosen: chosen}, 0
			if m.For != nil {
				b.k, high = r.eval(m.For.Low, b), r.eval(m.For.High, b)
			}
			for ; b.k <= high; b.k++ {
				after := b
				for j, target := range m.Targets {
					*after.place(target) = r.eval(m.Values[j], b)
				}
				if r.NoRepeat != pf.RepeatFreely {
					after.last, after.before = i+1, s.last
				}
				if r.holds(m.If, b, true) && (r.Signed || slices.Min(after.piles[:]) >= 0) && r.holds(r.Legal, after, true) {
					next = append(next, after.state)
				}
			}
		}
	}
	return next
}

func (r *reference) starts(q pf.Question, unknowns []int) (starts []binding) {
	b := binding{unknowns: unknowns}
	if len(unknowns) < len(q.Vary) {
		span := q.Vary[len(unknowns)]
		for u := r.eval(span.Low, b); u <= r.eval(span.High, b); u++ {
			starts = append(starts, r.starts(q, append(slices.Clone(unknowns), u))...)
		}
		return starts
	}
	for i, e := range q.Start {
		b.piles[i] = r.eval(e, b)
	}
	for i, c := range r.Counters {
		b.counters[i] = r.eval(c.Start, b)
	}
	if r.holds(r.End, b, false) {
		return nil
	}
	return []binding{b}
}

// answers returns the answer to each question. All must have the same starts.
func (r *reference) answers() (answers [][]int) {
	starts := r.starts(r.Questions[0], nil)
	var states []state
	for _, b := range starts {
		states = append(states, b.state)
	}
	r.labels = naive.Labels(solver.Rules[state]{
		Moves:        r.moves,
		LastMoveWins: func(s state) bool { return r.holds(r.LastMoveWins, binding{state: s}, true) },
		CountForfeit: r.CountForfeit,
	}, states...)

	for _, q := range r.Questions {
		var answer []int
		for _, part := range q.Parts {
			matches := slices.DeleteFunc(slices.Clone(starts), func(b binding) bool { return r.eval(part.Where, b) == 0 })
			for _, reducer := range part.Reducers {
				answer = append(answer, r.reduce(reducer, matches)...)
			}
		}
		answers = append(answers, answer)
	}
	return answers
}

func (r *reference) reduce(reducer pf.Reducer, matches []binding) []int {
	if reducer.Kind == pf.Count {
		return []int{len(matches)}
	}
	var values []int
	for _, b := range matches {
		values = append(values, r.eval(reducer.Of, b))
	}
	slices.Sort(values)
	if reducer.Kind != pf.Total {
		values = slices.Compact(values)
	}
	sum, product := 0, 1
	for _, v := range values {
		sum, product = sum+v, product*v
	}
	switch n := min(reducer.N, len(values)); {
	case len(values) == 0:
	case reducer.Kind == pf.Least:
		values = values[:n]
	case reducer.Kind == pf.Greatest:
		values = values[len(values)-n:]
	case reducer.Kind == pf.Sum || reducer.Kind == pf.Total:
		values = []int{sum}
	case reducer.Kind == pf.Product:
		values = []int{product}
	}
	if reducer.Desc {
		slices.Reverse(values)
	}
	return values
}
