package lesson

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// The room for the list of an example's moves, in letters.
const (
	stripLetters = 180
	mapLetters   = 110
	gapLetters   = 4 // between two moves
)

// addStages adds the slide on which the main view is labelled, one label for each click.
func (w *writer) addStages() {
	v := w.main
	if len(v.cells) == 0 {
		return
	}
	opening := document.Doc{paragraph(w.caption(v), w.say("%v is to move.", w.players[0]))}
	if !v.whole || len(v.shown) < len(v.cells) {
		opening.Add(w.say("Only the part that matters is shown."))
	}
	labels := w.stepwise()
	ask := w.say("Where can the game be won with one move?")
	if labels[0].Depth == 0 {
		ask = w.say("Where is the game decided already?")
	}
	opening = append(opening, document.Paragraph{document.Strong(ask)})
	frames := document.Doc{w.frame(w.say("Labelling the positions"), v, solver.W(-1), opening)}
	for _, l := range labels {
		frames = append(frames, w.stage(w.stageTitle(l), l, l))
	}
	last := labels[len(labels)-1]
	if later := filter(v.shown, func(c *cell) bool { return isDecided(c.label) && isBefore(last, c.label) }); len(later) > 0 {
		next := slices.MinFunc(later, func(a, b *cell) int { return cmp.Compare(rank(a.label), rank(b.label)) })
		frames = append(frames, w.stage(w.say("And so on, by the same two rules"), next.label, deepest))
	}
	if v.has(draw) {
		frames = append(frames, w.stage(w.stageTitle(draw), draw, draw))
	}
	if slices.ContainsFunc(v.shown, func(c *cell) bool { return c.label.Outcome == solver.Unknown }) {
		note := w.say("In the empty cells neither player can be sure to win within %d {#1 move|moves}. The game is too large to search to its end.", v.horizon)
		frames = append(frames, w.frame(w.say("What is left"), v, draw, document.Doc{paragraph(note)}))
	}
	w.addFrames(frames...)
}

func (w *writer) stageTitle(l solver.Label) string {
	name := w.tell.Label(l)
	switch {
	case l.Outcome == solver.Draw:
		return w.say("%s: a draw", name)
	case l.Depth == 0:
		return w.say("%s: {#2 won|lost} already", name, grammar.If(l.Outcome == solver.Win))
	case l.Outcome == solver.Win:
		return w.say("%s: a win with the %s move", name, grammar.Ordinal(w.lang, l.Depth, grammar.Instrumental))
	}
	return w.say("%s: the opponent wins with the %s move", name, grammar.Ordinal(w.lang, l.Depth, grammar.Instrumental))
}

// stage returns the frame that tells of the label l, and shows all labels up to last.
func (w *writer) stage(title string, l, last solver.Label) document.Section {
	v := w.main
	words := document.Doc{document.Paragraph{
		document.Strong(w.tell.Label(l) + ":"), document.Plain(" " + w.sign(l) + ". " + w.whereIs(l)),
	}}
	example, found := w.exampleOf(l)
	if !found {
		return w.frame(title, v, last, words)
	}
	moves := w.weigh(example, l)
	if w.err != nil {
		return document.Section{}
	}
	words = append(words, w.tellMoves(example, l, moves)...)
	isExample := func(c *cell) bool { return c.position == example }
	isTarget := func(c *cell) bool {
		return slices.ContainsFunc(moves, func(m move) bool { return m.To == c.position && (m.decides || l.Outcome == solver.Loss) })
	}
	if !slices.ContainsFunc(v.shown, isExample) {
		return w.frame(title, v, last, words)
	}
	return w.frame(title, v, last, words, filter(v.shown, isExample), filter(v.shown, isTarget))
}

// whereIs says which cells of the main view have a label.
func (w *writer) whereIs(l solver.Label) string {
	v := w.main
	cells := filter(v.cells, func(c *cell) bool { return c.label == l })
	if len(cells) == 0 {
		return w.say("The {#1 map|strip} has none.", grammar.If(v.isMap()))
	}
	if v.isMap() {
		return w.say("The map has %d such {#1 cell|cells}.", len(cells))
	}
	values, complete := w.values(v, cells)
	return w.say("That is so{#2 |, in particular,} for %s.", values, grammar.If(v.whole && complete))
}

// A move is a move from an example, with what is known of it when the example is labelled.
type move struct {
	pilegame.Move
	label    solver.Label // of the position that it leads to, if that comes before the example's
	finishes bool
	decides  bool // it wins soonest, holds out longest, or is the first to keep the draw
}

// weigh returns the moves from p, which has the label l.
func (w *writer) weigh(p pilegame.Position, l solver.Label) []move {
	all, err := w.budget.Moves(p)
	w.fail(err)
	game := w.main.game
	if l.Outcome != solver.Draw {
		game = game.Within(l.Depth)
	}
	moves, decided := make([]move, len(all)), false
	for i, m := range all {
		after, err := game.Label(m.To)
		w.fail(err)
		finishes, err := w.budget.Finished(m.To)
		w.fail(err)
		decides := !decided && (rank(after) == rank(l)-1 || l == draw && after == l)
		if l != draw && !isBefore(after, l) && !finishes {
			after = solver.Label{}
		}
		moves[i], decided = move{m, after, finishes, decides}, decided || decides
	}
	return moves
}

// tellMoves lists the moves from an example, as many as there is room for, and draws the conclusion.
func (w *writer) tellMoves(p pilegame.Position, l solver.Label, moves []move) document.Doc {
	room := stripLetters
	if w.main.isMap() {
		room = mapLetters
	}
	decisive := moves[max(slices.IndexFunc(moves, func(m move) bool { return m.decides }), 0)]
	room -= utf8.RuneCountInString(w.moveText(decisive))
	var list document.List
	for _, m := range moves {
		text := w.moveText(m)
		if m == decisive {
			list = append(list, document.Text{document.Strong(text)})
		} else if room -= utf8.RuneCountInString(text) + gapLetters; room >= 0 {
			list = append(list, document.Text{document.Plain(text)})
		}
	}
	if more := len(moves) - len(list); more > 0 {
		list = append(list, document.Text{document.Plain(w.say("and %d more", more))})
	}
	lead := w.say("For example, %s is %s. Its moves:", w.positionText(p), w.tell.Label(l))
	if !slices.ContainsFunc(w.main.cells, func(c *cell) bool { return c.position == p }) {
		lead = w.say("But play may reach %s, which is %s. Its moves:", w.positionText(p), w.tell.Label(l))
	}
	return document.Doc{paragraph(lead), document.Section{Role: movesRole, Blocks: document.Doc{list}}}
}

// moveText returns "×2 → (14, 31): L1".
func (w *writer) moveText(m move) string {
	arrow := w.tell.Move(m.Move) + " → "
	switch {
	case m.finishes:
		return w.say("%s: {#2 wins|loses}{@a move}", arrow+m.To.String(), grammar.If(m.label.Outcome == solver.Loss))
	case m.label.Outcome == solver.Unknown:
		return arrow + m.To.String()
	}
	return arrow + w.positionText(m.To) + ": " + w.tell.Label(m.label)
}

// positionText names the move that is barred in p, since its label may depend on that.
func (w *writer) positionText(p pilegame.Position) string {
	if entry := pilegame.Barred(p); entry >= 0 {
		return w.say("%v without the move %s", p, w.tell.Entry(entry))
	}
	return p.String()
}
