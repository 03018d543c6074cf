package pilegame

import (
	"errors"
	"fmt"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

const twoPileRules = "piles: a, b\nparams: {K: 7}\nmoves: [x + 1, x * 2]\nend: a + b >= 77\n"

func TestStartGroups(t *testing.T) {
	p := parse(t, twoPileRules+`start: K, S
vary: S in 1..69
questions:
  first: min S where W1
  narrower: {ask: min S where W1, vary: S in 1..68}
  second: min S where L1
  respelled: {ask: min S where W1, start: "7, 0 + S", vary: S in 1..76 - K}
  one_differs: {ask: min S where W1, start: "K, S + (S == 20)"}
  renamed: {ask: min T where W1, start: "K, T", vary: T in 1..69}
  wider: {ask: min S where W1, vary: S in 1..70}
  open: {ask: min S where W1, vary: S in 1..}
  closed: {ask: min S where W1, vary: S in 1..20000}
  broken: {ask: min S where W1, start: "K, S + 0 // (S - 30)"}
  like_narrower: {ask: min S where W1, vary: S in 1..68}
`)
	var names [][]string
	for i, group := range p.StartGroups() {
		names = append(names, nil)
		for _, q := range group {
			names[i] = append(names[i], q.Name)
			if q.SameStarts()[0] != group[0] {
				t.Errorf("%s is not in its own group", q.Name)
			}
		}
	}
	want := "[[first second respelled] [narrower like_narrower] [one_differs] [renamed] [wider] [open] [closed] [broken]]"
	if got := fmt.Sprint(names); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestStartsComeInTheOrderOfTheSearch(t *testing.T) {
	for starts, want := range map[string]string{
		"start: A, S\nvary: A in 1..3, S in A..2": "[1 1] (1, 1); [1 2] (1, 2); [2 2] (2, 2); ",
		"start: K, 80":                       "[] (7, 80); ",
		"start: K, S\nvary: S in 2..1":       "",
		"start: K, 2 // S\nvary: S in -1..1": "[-1] (7, -2); error",
	} {
		p := parse(t, twoPileRules+starts+"\nquestions: {q: count where W1}")
		got := ""
		for start, err := range p.NewBudget(MaxSteps).Starts(p.questions[0]) {
			if err != nil {
				got += "error"
			} else {
				got += fmt.Sprintf("%v %v; ", start.Unknowns, start.Position)
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", starts, got, want)
		}
	}
}

func TestABudgetRunsOutAtOnePoint(t *testing.T) {
	p := parse(t, twoPileRules+"start: K, S\nvary: S in 1..69\nquestions: {q: all S where L}")
	labelled := func() (count int) {
		b := p.NewBudget(50_000)
		for start, err := range b.Starts(p.questions[0]) {
			if err == nil {
				_, err = b.Label(start.Position, 2)
			}
			if errors.Is(err, solver.ErrTooLarge) {
				break
			}
			count++
		}
		return count
	}
	before := labelled()
	solver.Must(p.Results())
	if after := labelled(); before != after || before == 0 || before == 69 {
		t.Errorf("%d starts were labelled before the game was solved, and %d after", before, after)
	}
}

func TestAStrategyIsTheSolversTree(t *testing.T) {
	p := parse(t, twoPileRules+"start: K, S\nvary: S in 26..69\nquestions: {q: all S where L}")
	b := p.NewBudget(MaxSteps)
	for start, err := range b.Starts(p.questions[0]) {
		if err != nil {
			t.Fatal(err)
		}
		strategy := b.Strategy(start.Position, solver.Must(b.Label(start.Position, ToEnd)))
		nodes := []*solver.Tree[Position]{solver.Must(p.Solver().Tree(start.Position))}
		for i := 0; i < len(nodes); i++ {
			// The slow way: every move of the loser, and the first best of the winner.
			want := solver.Must(p.Solver().Moves(nodes[i].Position))
			if nodes[i].Label.Outcome == solver.Win {
				want = solver.Must(p.Solver().BestMoves(nodes[i].Position))[:1]
			}
			if got := solver.Must(strategy.Moves(nodes[i].Position)); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("from %v: got %v, want %v", nodes[i].Position, got, want)
			}
			nodes = append(nodes, nodes[i].Children...)
		}
		if !solver.Must(strategy.Fits(len(nodes))) || solver.Must(strategy.Fits(len(nodes)-1)) {
			t.Errorf("the tree from %v has %d nodes, but Fits disagrees", start.Position, len(nodes))
		}
	}
}
