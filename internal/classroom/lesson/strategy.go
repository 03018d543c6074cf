package lesson

import (
	"slices"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
)

// Limits on the slides of one strategy.
const (
	treeRows   = 9   // on one slide
	treeWidth  = 645 // points, at which its text has 20 pixels
	lowTree    = 130 // points
	treeSlides = 6
	treeLeaves = treeRows * treeSlides
	treeDepth  = 6 // moves of both players
)

type tree = solver.Tree[pilegame.Position]

// addStrategy adds the slides on why the first start behind an answer fits: a few
// words, and the winner's tree. A tall tree is shared out among slides.
func (w *writer) addStrategy(q *pilegame.Question) {
	why := whyFirstFits(w.tell, q)
	if why == nil {
		return
	}
	title := w.say("%s: the strategy", w.task(q.Name))
	reasons, err := reasoning.Answers(w.problem, []*pilegame.Question{q}, w.lang)
	if w.fail(err); err != nil || len(reasons[0].Trees) == 0 || !slices.Equal(reasons[0].Trees[0].Unknowns, answer(q).Examples()[0].Unknowns) {
		w.addSlide(w.say("%s: why it fits", w.task(q.Name)), why...)
		return
	}
	strategy := reasons[0].Trees[0]
	figures, whole := w.drawStrategy(strategy)
	if len(strategy.Unknowns) > 0 {
		title = w.say("%s for %s{@a strategy}", title, reasoning.Setting(q, strategy.Unknowns))
	}
	// The words share a slide with a low tree. A tall one from the start says all that they do.
	start, err := q.StartAt(strategy.Unknowns...)
	w.fail(err)
	treeTitle := title
	if start != strategy.Root {
		treeTitle = w.say("%s: the strategy after the move %v → %v", w.task(q.Name), start, strategy.Root)
	}
	if len(figures) != 1 || figures[0].Height > lowTree {
		if start != strategy.Root || len(figures) == 0 {
			w.addSlide(title, why...)
		}
		why = nil
	}
	for i, figure := range figures {
		w.addSlide(w.numbered(treeTitle, i, len(figures)), append(why, figure, w.treeKey(strategy, whole))...)
	}
}

// treeKey says what the lines of a tree mean.
func (w *writer) treeKey(s reasoning.Tree, whole bool) document.Section {
	winner, loser := w.players[s.Mover], w.players[1-s.Mover]
	if s.Label.Outcome == solver.Loss {
		winner, loser = loser, winner
	}
	var key []string
	if s.Label != solver.L(0) {
		key = append(key, w.say("Solid lines: %v, one winning move.", winner))
	}
	if s.Label != solver.W(1) {
		key = append(key, w.say("Dashed lines: %v, every {#2 |allowed }move.", loser, grammar.If(w.problem.File().NoRepeat == pf.RepeatFreely)))
	}
	if !whole {
		key = append(key, w.say("This is only how the tree begins."))
	}
	return document.Section{Role: wordsRole, Blocks: document.Doc{paragraph(key...)}}
}

// whyFirstFits tells briefly why the first start behind an answer fits. It returns nil if none does.
func whyFirstFits(tell reasoning.Teller, q *pilegame.Question) document.Doc {
	for k, part := range answer(q).Parts {
		if part.Matches > 0 {
			return tell.WhyFits(q, q.Parts[k], part.Reducers[0].Examples[0].Unknowns)
		}
	}
	return nil
}

// drawStrategy returns pictures of as many moves of a strategy as there is room for,
// and reports whether those are all.
func (w *writer) drawStrategy(s reasoning.Tree) (figures []document.Figure, whole bool) {
	known := map[pilegame.Position][]pilegame.Position{}
	for depth := treeDepth; depth > 0; depth-- {
		g := grower{writer: w, strategy: s.Strategy, known: known, leaves: treeLeaves}
		pieces := split(g.grow(s.Root, s.Label, depth))
		// Only a whole tree is worth several slides.
		if depth > 2 && (g.isFull || len(pieces) > treeSlides || g.isCut && len(pieces) > 1) {
			continue
		}
		figures = nil
		for _, piece := range pieces[:min(len(pieces), treeSlides)] {
			figures = append(figures, w.draw(treeRole, plots.Tree(piece).Players(w.players[s.Mover].Name, w.players[1-s.Mover].Name).Tight()))
		}
		if !slices.ContainsFunc(figures, func(f document.Figure) bool { return f.Width > treeWidth }) {
			return figures, !g.isCut && !g.isFull && len(pieces) <= treeSlides
		}
	}
	return nil, false
}

// A grower builds the beginning of a strategy's tree.
type grower struct {
	*writer
	strategy pilegame.Strategy
	known    map[pilegame.Position][]pilegame.Position // see [grower.moves]
	leaves   int                                       // that may still be added
	isCut    bool                                      // some line of play goes deeper
	isFull   bool                                      // some moves are left out
}

func (g *grower) grow(p pilegame.Position, label solver.Label, depth int) *tree {
	t := &tree{Position: p, Label: label}
	next := g.moves(p)
	if len(next) == 0 || depth == 0 {
		g.isCut = g.isCut || len(next) > 0
		g.leaves--
		return t
	}
	for _, to := range next {
		if g.leaves == 0 {
			g.isFull = true
			break
		}
		after, err := g.budget.Label(to, g.strategy.Label.Depth)
		g.fail(err)
		t.Children = append(t.Children, g.grow(to, after, depth-1))
	}
	return t
}

// moves returns the strategy's moves from p, up to one more than a tree has room for. It
// remembers them, since the tree is grown again for each depth, and the rules may give a million.
func (g *grower) moves(p pilegame.Position) []pilegame.Position {
	if _, ok := g.known[p]; !ok {
		next, err := g.strategy.Moves(p)
		g.fail(err)
		g.known[p] = slices.Clone(next[:min(len(next), treeLeaves+1)])
	}
	return g.known[p]
}

// split shares out the leaves of t among trees that each fit a slide. Each has the
// root of t. A branch that fits a slide is not divided.
func split(t *tree) (pieces []*tree) {
	if rows(t) <= treeRows {
		return []*tree{t}
	}
	for _, child := range t.Children {
		for _, branch := range split(child) {
			if len(pieces) == 0 || branch != child || rows(pieces[len(pieces)-1])+rows(branch) > treeRows {
				pieces = append(pieces, &tree{Position: t.Position, Label: t.Label})
			}
			last := pieces[len(pieces)-1]
			last.Children = append(last.Children, branch)
		}
	}
	return pieces
}

// rows returns the number of leaves.
func rows(t *tree) (n int) {
	for _, child := range t.Children {
		n += rows(child)
	}
	return max(n, 1)
}
