package problemfile

import (
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A startSpec is the start and the unknowns that a question takes from the file
// unless it has its own. The start is still YAML, because its names depend on
// the question's unknowns.
type startSpec struct {
	start      *yaml.Node
	vary       []Range
	varyFailed bool
}

func (s startSpec) scope(where message.Message) scope {
	sc := scope{where: where, lenient: s.varyFailed}
	for _, r := range s.vary {
		sc.unknowns = append(sc.unknowns, r.Name)
	}
	return sc
}

func (r *reader) readQuestions(n *yaml.Node, shared startSpec) {
	sharedStartRead := shared.start == nil
	for _, e := range r.mapping(n, "expected a name and a question on each line, as in \"21: min S where L2\"") {
		q := r.question(e, shared)
		sharedStartRead = sharedStartRead || !q.OwnStart
		r.file.Questions = append(r.file.Questions, q)
	}
	if !sharedStartRead {
		// It is still checked, but no question says which unknowns it may use.
		shared.varyFailed = true
		r.readStart(shared)
	}
}

func (r *reader) question(e entry, s startSpec) Question {
	q := Question{At: e.at, Name: e.key}
	ask := e.value
	if ask.Kind == yaml.MappingNode {
		fields := r.fields(ask, "ask", "start", "vary", "text")
		if own, ok := fields["vary"]; ok {
			q.OwnVary = true
			s.vary, s.varyFailed = r.readVary(own.value)
		}
		if own, ok := fields["start"]; ok {
			q.OwnStart, s.start = true, own.value
		}
		if text, ok := fields["text"]; ok {
			q.Text = r.template(text.value, true)
		}
		ask = fields["ask"].value
	}
	if ask == nil || isEmpty(ask) {
		r.errorf(e.at, "question %s asks nothing; write a line such as \"ask: min S where L2\"", q.Name)
		return q
	}

	q.Vary = s.vary
	if s.start == nil {
		r.errorf(e.at, "question %s has no start; give one for the file, as in \"start: 7, S\", or in the question", q.Name)
	} else {
		q.Start = r.readStart(s)
	}
	sc := s.scope(message.New("a question{@where}"))
	sc.position, sc.labels = true, true
	if r.parse(ask, sc, func(p *parser) { q.Ask, q.Parts = p.text, p.ask() }) {
		r.warnUnusedUnknowns(&q)
	}
	return q
}

func (r *reader) readVary(n *yaml.Node) (ranges []Range, failed bool) {
	for _, item := range items(n) {
		ok := r.parse(item, startSpec{vary: ranges, varyFailed: failed}.scope(message.Verbatim("vary")), func(p *parser) {
			ranges = append(ranges, p.unknowns()...)
		})
		failed = failed || !ok
	}
	for _, u := range ranges {
		if u.High == nil && len(ranges) > 1 {
			r.errorf(u.At, "the range of %s needs an upper bound; only a lone unknown may be open-ended", u.Name)
		}
	}
	return ranges, failed
}

func (r *reader) readStart(s startSpec) []Expr {
	var start []Expr
	sc := s.scope(message.Verbatim("start"))
	sc.start = true
	complete := true
	for _, item := range items(s.start) {
		parsed := false
		r.parse(item, sc, func(p *parser) {
			// A statement writes the start as (7, S).
			if last := len(p.tokens) - 2; p.peek().text == "(" && p.closingParenthesis() == last {
				p.tokens = append(p.tokens[1:last], p.tokens[last+1])
			}
			start = append(start, list(p, p.expr)...)
			parsed = p.peek().kind == endToken
		})
		complete = complete && parsed
	}
	if piles := r.file.Piles; complete && len(start) != len(piles) {
		r.errorf(posOf(s.start), "start has %d {#1 value|values} for %d {#2 pile|piles} (%s); give one value for each pile",
			len(start), len(piles), strings.Join(piles, ", "))
	}
	return start
}

// closingParenthesis returns the index of the ")" that matches the next token, or -1.
func (p *parser) closingParenthesis() int {
	depth := 0
	for i, t := range p.tokens {
		switch t.text {
		case "(":
			depth++
		case ")":
			depth--
			if depth == 0 {
				return i
			}
		}
	}
	return -1
}

// warnUnusedUnknowns warns where an unknown that changes nothing multiplies a
// count or a total.
func (r *reader) warnUnusedUnknowns(q *Question) {
	for _, part := range q.Parts {
		for _, reducer := range part.Reducers {
			if reducer.Kind != Count && reducer.Kind != Total {
				continue
			}
			for _, u := range q.Vary {
				named := func(n *Name) bool { return n.Name == u.Name }
				if !Uses(named, q.Start...) && !Uses(named, part.Where, reducer.Of) {
					r.warnf(q.At, "question %s counts each start once for every value of %s, which it does not use", q.Name, u.Name)
				}
			}
		}
	}
}
