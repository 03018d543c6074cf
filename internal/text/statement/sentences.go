package statement

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// A Sentence is a sentence, a title or a heading of a statement, and what was
// made of it. It has a Meaning or a Gap, and never both.
type Sentence struct {
	Text    string   // as pasted, on one line, and mended of what copying did
	Meaning []string // short lines for a teacher, from what was really recorded
	Idle    bool     // understood, and it adds no rule (an introduction, a definition, a repeat)
	Gap     string   // why it was not understood or was refused, or ""
	Doubts  []string // warnings about it
}

// sentences returns what was made of each passage.
func (r *reader) sentences(lang locale.Lang) []Sentence {
	g := newGlosser(r, lang)
	texts := r.text.Pieces(mapSlice(r.passages, func(p passage) phrase.Token { return p.first }))
	all := make([]Sentence, len(texts))
	for i, p := range r.passages {
		s := &all[i]
		s.Text = texts[i]
		if p.line == 0 { // reading stopped before it
			s.Gap = lang.Sprintf("this was not read, since it belongs to that other game")
			continue
		}
		s.Gap, s.Doubts = strings.Join(causes(r.gaps, p.sentence, lang), "; "), causes(r.doubts, p.sentence, lang)
		if s.Gap == "" {
			s.Meaning, s.Idle = g.meaning(p)
		}
	}
	return all
}

// missing returns the gaps that belong to no sentence.
func (r *reader) missing(lang locale.Lang) []string { return causes(r.gaps, sentence{}, lang) }

// causes returns what the remarks say of one sentence.
func causes(remarks []remark, s sentence, lang locale.Lang) (texts []string) {
	for _, r := range remarks {
		if !r.inPage.IsZero() {
			r.cause = r.inPage
		}
		if r.sentence == s {
			texts = withLines(texts, lang.Text(r.cause))
		}
	}
	return texts
}

// withLines adds to a list the lines that it lacks.
func withLines(list []string, lines ...string) []string {
	for _, line := range lines {
		if !slices.Contains(list, line) {
			list = append(list, line)
		}
	}
	return list
}

// A glosser tells what sentences mean. A fact only picks a part of the settled
// model, and the words are for that part, so they say what the file says.
type glosser struct {
	wording
	reader *reader
}

func newGlosser(r *reader, lang locale.Lang) glosser {
	named := &pf.File{Players: mapSlice(r.players[:], func(name string) pf.Player { return pf.Player{Name: name, Genitive: r.genitiveOf(name)} })}
	unknowns := mapSlice(r.unknowns, func(letter string) pf.Range { return pf.Range{Name: letter} })
	return glosser{wording{r.rules, unknowns, lang, grammar.Players(named, lang), new(terms)}, r}
}

// meaning returns the lines for the rules of a passage. If it has none, it is
// idle, and the lines say what it has instead.
func (g glosser) meaning(p passage) (lines []string, idle bool) {
	var asides []string
	for _, f := range p.facts {
		if kind := g.aside(f, p.sentence); kind != "" {
			asides = withLines(asides, kind)
		} else {
			lines = withLines(lines, g.fact(f, p)...)
		}
	}
	switch {
	case lines != nil:
		return lines, false
	case asides == nil || slices.Contains(p.facts, fact(repetition)):
		return []string{g.say(repetition.kind)}, true
	}
	return asides, true
}

// aside says what a fact is if it adds no rule. Otherwise it returns "".
func (g glosser) aside(f fact, s sentence) string {
	isDraft := g.reader.gaps != nil
	switch f := f.(type) {
	case aside:
		return g.say(f.kind)
	case heading:
		if f == "" || !slices.ContainsFunc(g.reader.tasks, func(t *task) bool { return t.name == string(f) && t.asks() }) {
			return g.say(titleLine.kind)
		}
		return g.say("The heading of question %s", string(f))
	case example:
		return g.say("An example: {#1 it will be checked once the rest is understood|it fits the rules}", grammar.If(isDraft))
	case printedAnswer:
		if len(f) == 0 {
			return g.say("A blank for the answer")
		}
		return g.say("The answer in the text: %s", spaced(f))
	case startFact:
		if !isDraft && slices.Contains(g.reader.shared.sentences, s) && g.starts(s) == nil {
			return g.say("Not used: each question has a start of its own")
		}
	}
	return ""
}

// fact returns the part of the model that a fact of a sentence bears on. There
// are no lines if the model has that from an earlier sentence in the same words.
func (g glosser) fact(f fact, p passage) []string {
	s := p.sentence
	switch f := f.(type) {
	case playerNames:
		return g.line("Players: %v and %v", g.players[0], g.players[1])
	case firstMover:
		return g.line("%v moves first", g.players[0])
	case pileCount:
		if f <= 2 {
			return g.line("{#1 One pile|Two piles}", grammar.If(f == 1))
		}
		return g.line("%d {#1 pile|piles}{@as a meaning}", int(f))
	case moveList:
		return g.moves(slices.DeleteFunc(slices.Clone(g.rules.moves), func(m *move) bool { return m.source != s }))
	case ending:
		if g.rules.end == nil { // a draft, whose sentences disagree on the end
			return g.rule("The end: %s", f.holds)
		}
		return g.rule("The end: %s", g.rules.end)
	case winner, otherwise:
		return g.winner()
	case legalRule:
		return g.rule("After any move: %s", g.rules.legal)
	case noRepeat:
		return g.line("No repeating {#1 one's own previous move|the opponent's last move}", grammar.If(g.rules.file.NoRepeat == pf.NotOwn))
	case proviso:
		if f.key() != "moves" {
			return g.line(provisoWords[f])
		}
		return g.moves(g.rules.moves)
	case multiplyOnly, roundingRule, tiesAllowOnly:
		return g.moves(g.rules.moves)
	case startFact:
		if lines := g.starts(s); lines != nil || g.reader.gaps == nil {
			return lines
		}
		return g.line("Start: %s", g.start(p.start()))
	case askedPart, askedOfGiven:
		return g.question(s, g.asked)
	case givenFact, looseClaims:
		return g.question(s, g.given)
	case order, narrowed:
		return g.question(s, g.wanted)
	case joinedParts:
		return g.line("The parts above make one question")
	}
	panic(noWords)
}

// start returns all that a passage says of the start, for a draft in which no question has it.
func (p passage) start() (s *start, each bool) {
	s = new(start)
	for _, f := range p.facts {
		if said, ok := f.(startFact); ok {
			s.sizes, s.filters, each = append(s.sizes, said.sizes...), append(s.filters, said.limits...), each || said.each
		}
	}
	return s, each
}

func (g glosser) line(format message.Format, args ...any) []string {
	return []string{g.say(format, args...)}
}

// provisoWords are for those that do not show in the moves.
var provisoWords = map[proviso]message.Format{
	mayBeNegative:     "A pile may go below zero",
	neverNegative:     "No pile may go below zero",
	neverIdle:         "A move must change something",
	mayStartEmpty:     "A pile may be empty at the start",
	ofBareNumbers:     "Each number counts as a pile of stones",
	confirmsOwnRepeat: "The opponent's move may be repeated",
	repeatsByItem:     "A move with another pile or number of stones is a repeat too",
	countsForfeit:     "A win by the opponent's losing move counts as one more move",
	countsRealMoves:   "Only the moves that the winner really made are counted",
	stuckLoses:        "A player who has no move loses",
	stuckWins:         "A player who has no move wins",
	stuckEnds:         "The end: there is no move",
}
