package statement

import (
	"slices"
	"strconv"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// A task is what is read of one question.
type task struct {
	name       string // "" if it has no heading of its own
	afterRules bool   // its heading comes after the moves
	own        opening
	given      conditions // not yet asked about
	parts      []askedPart
	sentences  []sentence
	repeats    []int // the indexes of the known rules that it states again
	answer     []int // that the statement prints, or nil
}

func (t *task) asks() bool { return t.parts != nil }

// conditions are claims that all hold, or else several lists of which one does.
type conditions struct {
	all   []claim
	oneOf [][]claim
}

func (c conditions) isEmpty() bool { return c.all == nil && c.oneOf == nil }

// An askedPart is one thing to find. A request's quantity is nil for the only
// unknown, and its values are the number that the words promise, or 0.
type askedPart struct {
	conditions
	requests []request
}

// task returns the task in hand.
func (r *reader) task() *task { return r.tasks[len(r.tasks)-1] }

// nextTask returns the task in hand, or a new one if that has asked its question.
func (r *reader) nextTask() *task {
	if r.task().asks() {
		r.tasks = append(r.tasks, &task{})
	}
	return r.task()
}

func (g *russian) defineQuestions() {
	requests := g.defineRequests()

	// A list of conditions may say how many it has.
	list := phrase.NewKind[conditions](g.Grammar, "conditions")
	g.Words("fulfilled", "[одновременно] (выполня* | выполнены) [одновременно] [следующие]")
	const items = "[.] {;} <claims> {(; | . | . ; | и ;) {;} <claims>}"
	list.Rule("<claims>", func(m *phrase.Match) conditions { return conditions{all: g.claims.Of(m)} })
	list.Rule("[<claims> <and> #lead] <fulfilled> [<number> | оба | все] [следующих] услови* [одновременно] "+items, func(m *phrase.Match) conditions {
		listed := g.claims.All(m)
		if m.Has("lead") {
			listed = listed[1:]
		}
		m.Require(len(slices.Concat(listed...)) >= g.number.Or(m, 2))
		return conditions{all: slices.Concat(g.claims.All(m)...)}
	})
	list.Rule("выполняется хотя бы 1 из условий "+items, func(m *phrase.Match) conditions {
		m.Require(len(g.claims.All(m)) > 1)
		return conditions{oneOf: g.claims.All(m)}
	})
	g.Words("it-is-so", "[такая ситуация | такое | это | такой исход] [<is>] (возможн* | могло (произойти | случиться)) | (возможна | могла возникнуть) такая ситуация | это (так | произошло)")

	g.Words("about-game", "(для | в) (игры | игре | (условия | условий) [игры]) (описанн* (в | выше) | из) [предыдущ*] [задани* | задач* | вопрос*] [№] [<number>] | для (этой | той же) игры")
	g.Words("find", "найдите | найти | укажите | указать | назовите | определите | определить | вычислите | каково | каковы | чему равно")
	g.Words("for-which", "[таки*] (при | для) котор* | когда | [таки* | такое] что | если известно что")
	given := phrase.NewKind[[]claim](g.Grammar, "given")
	given.Rule("при <value> = <number>", func(m *phrase.Match) []claim {
		m.Require(isUnknown(g.value.Of(m).asVariable()))
		return []claim{{kind: ofNumbers, numbers: only(compared(pf.Equal, constant(g.number.Of(m))).of(g.value.Of(m)))}}
	})
	asks := func(m *phrase.Match) fact {
		part := askedPart{list.Of(m), requests.Or(m, g.which.Of(m))}
		m.Require(given.Of(m) == nil || part.oneOf == nil)
		part.all = slices.Concat(given.Of(m), part.all)
		if m.Has("so") || part.isEmpty() {
			return askedOfGiven(part)
		}
		return part
	}
	const condition = "(<conditions> | <it-is-so> #so)"
	g.states("[<about-game>] [<given>] <find> <requests> [<for-which> "+condition+"]", asks)
	g.states("[<about-game>] [<given>] [<find>] <which-values> [<for-which>] "+condition, asks)

	g.states("[<about-game>] (известно что #known | при некотором значении <value> | (существует | есть) несколько <values> [<value>] <for-which> | рассмотрите все (значения <value> | (пары | наборы) <letters>) <for-which>) <conditions>",
		func(m *phrase.Match) fact {
			// What is known of the numbers alone is a part of the start.
			m.Require(!m.Has("known") || slices.ContainsFunc(list.Of(m).all, func(c claim) bool { return c.kind != ofNumbers }))
			given := list.Of(m)
			if m.Has("known") { // it may tell of one game that was played
				given.all = mapSlice(given.all, func(c claim) claim { c.canWin = c.canWin || c.high == 1; return c })
			}
			return givenFact(given)
		})
	g.says("рассмотрите все (значения <value> | (пары | наборы) <letters>) <for-which> <it-is-so>", introduction)
	g.sentence.Rule("[<moreover>] <claims>", func(m *phrase.Match) []fact {
		m.Require(!slices.ContainsFunc(g.claims.Of(m), mayBeRule) && g.claims.Of(m)[0].player != samePlayer)
		return []fact{looseClaims(g.claims.Of(m))}
	})
	g.defineAnswerForms(requests)
}

// mayBeRule reports whether a claim, as a sentence of its own, could be a rule: «Петя не может сделать ход, после которого…».
func mayBeRule(c claim) bool { return c.kind == ofNumbers || slices.ContainsFunc(c.after, mayBeRule) }

// A heading opens a task. Its name is "" if it is that of several.
type heading string

func (name heading) record(r *reader) error {
	if t := r.task(); t.asks() || t.name != "" || len(r.tasks) == 1 {
		if !t.given.isEmpty() {
			r.refuse(t.sentences[0], "no question follows this")
		}
		r.tasks = append(r.tasks, &task{})
	} else if said := slices.Concat(t.own.sentences, t.sentences); said != nil && t.repeats == nil && r.tasks[len(r.tasks)-2].asks() {
		r.refuse(said[0], "%v", errWhichQuestion)
	}
	r.task().name, r.task().afterRules = string(name), r.rules.moves != nil
	return nil
}

func numbered(n int) heading { return heading(strconv.Itoa(n)) }

// A givenFact is said before the question that asks about it.
type givenFact conditions

func (f givenFact) record(r *reader) error {
	t := r.nextTask()
	t.sentences = withSentence(t.sentences, r.current)
	return t.given.add(conditions(f))
}

func (c *conditions) add(more conditions) error {
	if c.oneOf != nil && !more.isEmpty() || more.oneOf != nil && !c.isEmpty() {
		return errTooInvolved
	}
	c.all, c.oneOf = slices.Concat(c.all, more.all), slices.Concat(c.oneOf, more.oneOf)
	return nil
}

// looseClaims are a sentence of their own. They belong to the question that
// follows, unless the task has asked its question already.
type looseClaims []claim

func (claims looseClaims) record(r *reader) error {
	t := r.task()
	if !t.asks() {
		return givenFact{all: claims}.record(r)
	}
	if t.name == "" {
		return errWhichQuestion
	}
	t.sentences = withSentence(t.sentences, r.current)
	return t.parts[len(t.parts)-1].add(conditions{all: claims})
}

var errWhichQuestion = message.Errorf("it is not plain which question this belongs to")

func (part askedPart) record(r *reader) error {
	t := r.nextTask()
	more := part.conditions
	part.conditions, part.requests = t.given, slices.Clone(part.requests)
	if err := part.add(more); err != nil {
		return err
	}
	t.given, t.parts, t.sentences = conditions{}, append(t.parts, part), withSentence(t.sentences, r.current)
	return nil
}

// askedOfGiven is a question about what was said before it: «когда такое возможно».
type askedOfGiven askedPart

func (part askedOfGiven) record(r *reader) error {
	if r.task().given.isEmpty() {
		return message.Errorf("this asks about something that has not been said")
	}
	return askedPart(part).record(r)
}
