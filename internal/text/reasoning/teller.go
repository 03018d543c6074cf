// Package reasoning says why a position has its label and a question its
// answer. Each move and label that it names comes from the solver. What is too
// long or too slow to tell is cut short, with a sentence that says so.
package reasoning

import (
	"errors"
	"slices"
	"time"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// Limits on one text.
const (
	maxMoves     = 12              // listed from one position
	maxSentences = 150             // of reasoning
	maxTime      = 5 * time.Second // after which no new search starts
)

var errCutShort = errors.New("the text has reached its limit")

// A teller writes one text. After its first failure it writes nothing more,
// so a sentence that rests on a failed search never appears.
type teller struct {
	grammar.Lang
	problem *pilegame.Problem
	players [2]grammar.Player

	question *pilegame.Question // or nil
	unknowns []int

	doc       grammar.Doc
	open      bool // the next sentence joins the last block
	brief     bool // no lists: only the label and the move that decides
	trees     []Tree
	sentences int
	deadline  time.Time
	err       error
}

func newTeller(p *pilegame.Problem, lang grammar.Lang) *teller {
	return &teller{Lang: lang, problem: p, players: grammar.Players(p.File(), lang), deadline: time.Now().Add(maxTime)}
}

// another returns a teller for a further text, within the same time.
func (t *teller) another() *teller {
	return &teller{Lang: t.Lang, problem: t.problem, players: t.players, deadline: t.deadline}
}

// going reports whether the text goes on.
func (t *teller) going() bool {
	if t.err == nil && (t.sentences >= maxSentences || time.Now().After(t.deadline)) {
		t.err = errCutShort
	}
	return t.err == nil
}

// tell adds a sentence.
func (t *teller) tell(russian, english string, args ...any) {
	if t.err == nil {
		t.sentences++
		t.write(t.Say(russian, english, args...))
	}
}

// write adds a sentence that needs no search, and so is true after a failure too.
func (t *teller) write(sentence string) {
	if !t.open {
		t.doc, t.open = append(t.doc, grammar.Block{Text: sentence}), true
	} else if last := &t.doc[len(t.doc)-1]; last.Text == "" {
		last.Text = sentence
	} else {
		last.Text += " " + sentence
	}
}

// list gives each move an item, in which tell writes briefly.
func (t *teller) list(moves []pilegame.Move, tell func(pilegame.Move)) {
	for _, m := range moves[:min(len(moves), maxMoves)] {
		t.item(func() { tell(m) })
	}
	if more := len(moves) - maxMoves; more > 0 {
		t.item(func() {
			t.tell("Остальные ходы (их ещё %d) проверены так же и для краткости опущены.",
				"The other moves (%d more) were checked likewise, and are left out for brevity.", more)
		})
	}
}

func (t *teller) item(tell func()) {
	t.doc, t.open = append(t.doc, grammar.Block{Kind: grammar.Item}), true
	t.briefly(tell)
	if t.open = false; t.doc[len(t.doc)-1].Text == "" {
		t.doc = t.doc[:len(t.doc)-1]
	}
}

func (t *teller) briefly(tell func()) {
	was := t.brief
	t.brief = true
	tell()
	t.brief = was
}

// finish returns the text, with a note if it was cut short.
func (t *teller) finish() grammar.Doc {
	if t.err != nil {
		t.doc.Add(t.Pick("Разбор сокращён: полностью он слишком велик или требует слишком долгого перебора.",
			"The reasoning is abridged: in full it is too long, or needs too large a search."))
	}
	return t.doc
}

// toEnd is the horizon of a search that looks to the end of the game.
const toEnd = -1

// label returns the label of p, or Unknown if it lies beyond the horizon.
func (t *teller) label(p pilegame.Position, horizon int) (l solver.Label) {
	s := t.problem.Solver()
	if horizon != toEnd {
		s = s.Within(horizon)
	}
	if t.going() {
		l, t.err = s.Label(p)
	}
	return l
}

// narrow reports whether positions have so few moves that a search can afford
// to look further than the questions do.
func narrow(f *pf.File) bool {
	return len(f.Moves)*len(f.Piles) <= 8 && !slices.ContainsFunc(f.Moves, func(m pf.Move) bool { return m.For != nil })
}

// horizon returns how far ahead these positions can be labelled: toEnd, or as
// far as the questions look at least.
func (t *teller) horizon(positions []pilegame.Position) int {
	if !t.going() {
		return toEnd
	}
	_, far := t.problem.SolverFor(positions)
	if far == 0 {
		return toEnd
	}
	// Looking further than the questions can fail where they do not, as by overflow.
	if trial := t.another(); narrow(t.problem.File()) {
		for _, p := range positions {
			trial.label(p, far)
		}
		if trial.err == nil {
			return far
		}
	}
	asked := 1
	for _, q := range t.problem.Questions() {
		if q.Depth() != pilegame.ToEnd {
			asked = max(asked, q.Depth())
		}
	}
	return asked
}

// moves returns a move to each position that can be reached from p.
func (t *teller) moves(p pilegame.Position) []pilegame.Move {
	if !t.going() {
		return nil
	}
	var all []pilegame.Move
	all, t.err = t.problem.Moves(p)
	distinct, seen := all[:0], map[pilegame.Position]bool{}
	for _, m := range all {
		if !seen[m.To] {
			seen[m.To] = true
			distinct = append(distinct, m)
		}
	}
	return distinct
}

// first returns the first move from p that fits. There must be one.
func (t *teller) first(p pilegame.Position, fits func(to pilegame.Position) bool) pilegame.Move {
	for _, m := range t.moves(p) {
		if fits(m.To) || t.err != nil {
			return m
		}
	}
	if t.err == nil {
		t.err = errors.New("no move bears the label out")
	}
	return pilegame.Move{To: p}
}

func (t *teller) finished(p pilegame.Position) bool {
	ended, err := t.problem.Ended(p)
	return err == nil && ended || len(t.moves(p)) == 0
}
