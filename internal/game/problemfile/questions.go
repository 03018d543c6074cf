package problemfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/message"
)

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
	if slices.Contains(fileKeys, e.key) && !strings.Contains(ask.Value, "where") && ask.Kind != yaml.MappingNode {
		r.errorf(e.at, "%s is read as the name of a question; check its indentation", e.key)
		return q
	}
	if strings.TrimSpace(e.key) == "" {
		r.warnf(e.at, "this question has no number, so its answers cannot be marked")
	}
	if ask.Kind == yaml.MappingNode {
		fields := r.fields(ask, "ask", "start", "vary", "text", "wording")
		if own, ok := fields["vary"]; ok {
			q.OwnVary = true
			s.vary, s.varyFailed = r.readVary(own.value)
		}
		if own, ok := fields["start"]; ok {
			q.OwnStart, s.start = true, own.value
		}
		q.Text, q.IsWording = r.ownText(fields)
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
	r.parse(ask, sc, func(p *parser) { q.Ask, q.Parts = p.text, p.ask() })
	r.warnUnusedUnknowns(&q)
	return q
}

// ask = part { ";" part }
func (p *parser) ask() []Part {
	parts := []Part{p.part()}
	for p.accept(";") && !p.peek().isEnd() {
		parts = append(parts, p.part())
	}
	if t := p.peek(); t.text == "," {
		p.fail(t.at, "join conditions with and, and start another part with ;")
	}
	return parts
}

// part = reducer { "," reducer } "where" expr
func (p *parser) part() Part {
	reducers := list(p, p.reducer)
	p.expect("where")
	return Part{reducers, p.condition()}
}

var reducerWords = []string{"all", "min", "max", "min2", "max2", "sum", "product", "total", "count"}

// reducer = "count" | ( "all" | "sum" | "product" | "total" | "min" | "min2" | … | "max9" ) expr [ "desc" ]
func (p *parser) reducer() Reducer {
	t := p.peek()
	r := Reducer{Kind: ReducerKind(t.text)}
	word := strings.TrimRight(t.text, "123456789")
	if digit := t.text[len(word):]; (word == "min" || word == "max") && len(digit) <= 1 {
		r.Kind = ReducerKind(word)
		r.N, _ = strconv.Atoi(cmp.Or(digit, "1"))
	} else if !slices.Contains(reducerWords, t.text) {
		p.fail(t.at, "a question starts with what to find, as in \"min S where L2\", not with %v%v",
			t.describe(), suggestOrList(t.text, reducerWords))
	}
	p.next()
	if r.Kind == Count {
		if next := p.peek(); slices.Contains(p.scope.unknowns, next.text) {
			p.fail(next.at, "count takes no value; write \"count where …\"")
		}
		return r
	}
	if next := p.peek(); next.text == "where" {
		p.fail(next.at, "%s needs the value to find, as in \"%[1]s S where …\"", t.text)
	}
	r.Of = p.expr()
	r.Desc = p.accept("desc")
	if n, ok := r.Of.(*Number); ok && r.N == 1 && p.peek().isName() {
		p.fail(n.Pos(), "write %s%d without a space", word, n.Value)
	}
	return r
}

// warnUnusedUnknowns warns where an unknown that changes nothing multiplies a
// count or a total.
func (r *reader) warnUnusedUnknowns(q *Question) {
	notInStart := unusedIn(q.Vary, q.Start...)
	for _, part := range q.Parts {
		notInCondition := unusedIn(notInStart, part.Where)
		for _, reducer := range part.Reducers {
			if unused := unusedIn(notInCondition, reducer.Of); len(unused) > 0 && (reducer.Kind == Count || reducer.Kind == Total) {
				r.warnf(q.At, "question %s counts each start once for every value of %s, which it does not use", q.Name, unused[0].Name)
			}
		}
	}
}

// unusedIn returns those of the unknowns that none of the expressions uses.
func unusedIn(unknowns []Range, exprs ...Expr) []Range {
	return slices.DeleteFunc(slices.Clone(unknowns), func(u Range) bool {
		return Uses(func(n *Name) bool { return n.Name == u.Name }, exprs...)
	})
}
