package statement

import (
	"cmp"
	"slices"
	"strconv"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// A question is a task, settled.
type question struct {
	name      string
	start     *start
	parts     []part
	answer    []int // that the statement prints, or nil
	sentences []sentence
}

// settleTasks turns the tasks into questions.
func (r *reader) settleTasks() {
	for _, t := range r.tasks {
		switch {
		case !t.given.isEmpty() && len(r.gaps) == 0:
			r.refuse(t.sentences[0], "no question follows this")
		case !t.asks() && t.own.sentences != nil && len(r.gaps) == 0:
			r.refuse(t.own.sentences[0], "no question follows this")
		case t.asks():
			r.checkRepeats(t)
			if q, err := r.question(t); err == nil {
				r.questions = append(r.questions, q)
			} else if len(r.gaps) == 0 {
				r.refuse(t.sentences[0], "%v", err)
			}
		}
	}
	if r.questions == nil {
		r.lack("the statement has no question")
	}
	r.nameQuestions()
}

// checkRepeats checks that a task which lists the moves again has all the rules again.
func (r *reader) checkRepeats(t *task) {
	if !slices.ContainsFunc(t.repeats, func(i int) bool { return is[moveList](r.known[i]) }) {
		return
	}
	for i, known := range r.known {
		if key := known.key(); !slices.Contains(t.repeats, i) && !slices.Contains([]string{"", "players", "piles"}, key) {
			r.refuse(r.source(key), "a later task gives the rules again without this one; read each game by itself")
			return
		}
	}
}

func (r *reader) question(t *task) (*question, error) {
	s, err := r.startOf(t)
	if err != nil {
		return nil, err
	}
	return r.questionFrom(s, t)
}

func (r *reader) questionFrom(s *start, t *task) (*question, error) {
	q := &question{name: t.name, start: s, answer: t.answer, sentences: t.sentences}
	for _, asked := range t.parts {
		p := part{or: asked.oneOf != nil}
		lists := asked.oneOf
		if lists == nil {
			lists = [][]claim{asked.all}
		}
		for _, claims := range lists {
			for _, filter := range q.start.filters {
				claims = append(slices.Clip(claims), claim{kind: ofNumbers, numbers: only(filter)})
			}
			clauses, err := r.clausesOf(claims, t.sentences[0])
			if err != nil {
				return nil, err
			}
			p.conditions = append(p.conditions, clauses)
		}
		for _, asked := range asked.requests {
			settled, err := q.start.settle(asked)
			if err != nil {
				return nil, err
			}
			p.requests = append(p.requests, settled)
		}
		q.parts = append(q.parts, p)
	}
	return q, nil
}

// settle gives a request the quantity that its words leave out.
func (s *start) settle(r request) (request, error) {
	needsOne := r.Kind == pf.Count && r.quantity != nil || r.Kind != pf.Count && r.quantity == nil
	switch only := single(s.ranges[0].unknown); {
	case !needsOne:
	case len(s.ranges) > 1 || r.Kind == pf.Count && !r.quantity.equals(onlyUnknown) && !r.quantity.equals(only):
		return r, message.Errorf("it is not plain which unknown is meant")
	case r.Kind == pf.Count:
		r.quantity = nil
	default:
		r.quantity = only
	}
	return r, nil
}

// nameQuestions names those with no heading: each after the one before it, and
// the first as the exam would number a question of its kind.
func (r *reader) nameQuestions() {
	taken := map[string]bool{}
	for _, q := range r.questions {
		if q.name != "" && taken[q.name] && len(r.gaps) == 0 {
			r.refuse(q.sentences[0], "an earlier question has the number %s too", q.name)
		}
		taken[q.name] = true
	}
	next := 19
	switch {
	case len(r.questions) == 1:
		next = r.questions[0].examNumber()
	case len(r.questions) == 2:
		next = min(r.questions[0].examNumber(), 20)
	case len(r.questions) > 3:
		next = 1
	}
	for _, q := range r.questions {
		for q.name == "" {
			if name := strconv.Itoa(next); !taken[name] {
				q.name, taken[name] = name, true
			}
			next++
		}
		n, _ := strconv.Atoi(q.name)
		next = cmp.Or(n, next) + 1
	}
}

// examNumber returns 20 for a question on a later win of the first player, 21 for one of the second, and otherwise 19.
func (q *question) examNumber() int {
	for _, c := range q.parts[0].conditions[0] {
		if c.kind == labelClause && c.labels.high > 1 && c.labels.outcome == solver.Win {
			return 20
		} else if c.kind == labelClause && c.labels.high > 1 {
			return 21
		}
	}
	return 19
}
