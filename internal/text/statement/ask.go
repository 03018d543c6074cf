package statement

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// maxNamed is the most values whose number a question for all of them gives away.
const maxNamed = 2

// coincide reports whether a part asks for the least and the greatest of one
// thing, and gets the same.
func coincide(part pf.Part, found pilegame.PartResult) bool {
	for i, least := range part.Reducers {
		for j, greatest := range part.Reducers {
			if least.Kind == pf.Least && greatest.Kind == pf.Greatest && grammar.Expr(least.Of) == grammar.Expr(greatest.Of) &&
				slices.Equal(found.Reducers[i].Values, found.Reducers[j].Values) {
				return true
			}
		}
	}
	return false
}

// bothExtremes reports whether a part asks only for the least and the greatest
// of one thing, and they differ.
func bothExtremes(part pf.Part, found pilegame.PartResult) bool {
	r := part.Reducers
	return len(r) == 2 && r[0].N == 1 && r[1].N == 1 && r[0].Kind != r[1].Kind &&
		grammar.Expr(r[0].Of) == grammar.Expr(r[1].Of) && !coincide(part, found)
}

// boxes returns how many numbers the answer has, or 0 if the wording does not tell.
func boxes(r *pilegame.Result) (n int) {
	for i, part := range r.Question.Parts {
		for j, reducer := range part.Reducers {
			values := len(r.Parts[i].Reducers[j].Values)
			if values == 0 || values < reducer.N || reducer.Kind == pf.All && (values > maxNamed || len(part.Reducers) > 1) {
				return 0
			}
			n += values
		}
	}
	return n
}

// ask words a question, or returns nil.
func (a *asker) ask(r *pilegame.Result) (doc grammar.Doc) {
	q := r.Question
	for i, part := range q.Parts {
		text := a.part(q, part, r.Parts[i])
		if text == nil {
			return nil
		}
		if len(q.Parts) > 1 {
			text[0].Text = fmt.Sprintf("%d) %s", i+1, text[0].Text)
		}
		doc = append(doc, text...)
	}
	if len(q.Parts) > 1 {
		doc.Add(a.Pick("Ответы на все части запишите по порядку.", "Give the answers to all parts in order."))
	}
	return doc
}

// A request is what a part asks, around its condition.
type request struct {
	before string // up to the condition
	after  []string
}

func (a *asker) part(q *pilegame.Question, part pf.Part, found pilegame.PartResult) (doc grammar.Doc) {
	clauses, or := a.where(part.Where)
	if clauses == nil || len(q.Vary) == 0 {
		return nil
	}
	r, ok := a.direct(q, part, found)
	if !ok {
		if r, ok = a.indirect(q, part, found); !ok {
			return nil
		}
	}
	if found.Matches == 0 && slices.ContainsFunc(part.Reducers, func(r pf.Reducer) bool { return r.Kind != pf.Count }) {
		r.after = append(r.after, a.Pick("Если таких значений нет, так и напишите.", "If there are none, say so."))
	}
	if len(clauses) == 1 {
		doc.Add(append([]string{r.before, clauses[0] + "."}, r.after...)...)
		return doc
	}
	if or {
		doc.Add(r.before, a.Pick("выполняется хотя бы одно из условий:", "at least one of these holds:"))
	} else {
		doc.Add(r.before, a.Pick("одновременно выполняются условия:", "all of these hold:"))
	}
	doc.List(clauses)
	doc.Add(r.after...)
	return doc
}

// direct words the usual requests, about a lone unknown, in one sentence.
func (a *asker) direct(q *pilegame.Question, part pf.Part, found pilegame.PartResult) (request, bool) {
	if len(q.Vary) != 1 || slices.ContainsFunc(part.Reducers, func(r pf.Reducer) bool {
		return r.Kind != pf.Count && a.sought(q, r).lone() != firstUnknown
	}) {
		return request{}, false
	}
	first, n := part.Reducers[0], len(found.Reducers[0].Values)
	one, r := false, request{}
	var what string
	switch {
	case bothExtremes(part, found):
		extremes := []any{a.extreme(first.Kind), a.extreme(part.Reducers[1].Kind)}
		what = a.Say("%s и %s значения", "the %s and the %s value of", extremes...)
		r.after = []string{a.Say("В ответе запишите сначала %s значение, затем %s.", "Give the %s first, then the %s.", extremes...)}
	case len(part.Reducers) > 1:
		return request{}, false
	case first.Kind == pf.All && n == 1:
		what, one = a.Pick("значение", "the value of"), true
	case first.Kind == pf.All && n == maxNamed:
		what = a.Pick("два значения", "the two values of")
	default:
		what, one = a.noun(first, n, false), first.N == 1
	}
	if order := a.order(first); order != "" && !one {
		r.after = append(r.after, a.Say("Найденные значения запишите %s.", "Give them %s.", order))
	}
	which := a.Pick(", при которых", " for which")
	if one {
		which = a.Pick(", при котором", " for which")
	}
	r.before = a.Pick("Найдите ", "Find ") + what + " " + q.Vary[0].Name + which
	return r, true
}

// indirect first names the matches, and then what to find about them.
func (a *asker) indirect(q *pilegame.Question, part pf.Part, found pilegame.PartResult) (request, bool) {
	var names, wanted []string
	for _, r := range q.Vary {
		names = append(names, r.Name)
	}
	list := "(" + strings.Join(names, ", ") + ")"
	all, these := a.Pick("наборы ", "tuples ")+list, a.Pick("наборов", "tuples")
	if len(names) == 1 {
		all, these = a.Pick("значения ", "values of ")+names[0], a.Pick("значений ", "values of ")+names[0]
	} else if len(names) == 2 {
		all, these = a.Pick("пары ", "pairs ")+list, a.Pick("пар", "pairs")
	}
	for i, r := range part.Reducers {
		if r.Kind == pf.Count {
			wanted = append(wanted, a.Pick("количество таких ", "the number of such ")+these)
			continue
		}
		of := a.sought(q, r)
		if !a.writable(of) || !of.over(isUnknown) {
			return request{}, false
		}
		text := a.noun(r, len(found.Reducers[i].Values), true) + " "
		if of.lone() == 0 {
			text += a.Pick("выражения ", "")
		}
		if text += a.formula(of); a.order(r) != "" {
			text += " (" + a.order(r) + ")"
		}
		wanted = append(wanted, text)
	}
	if bothExtremes(part, found) {
		_, quantity, _ := strings.Cut(wanted[0], a.Pick(" значение ", " value of "))
		wanted = []string{a.Say("%s и %s возможные значения %s (именно в таком порядке)", "the %s and the %s possible value of %s (in this order)",
			a.extreme(part.Reducers[0].Kind), a.extreme(part.Reducers[1].Kind), quantity)}
	}
	r := request{before: a.Say("Рассмотрите все %s, при которых", "Consider all %s for which", all)}
	r.after = []string{a.Pick("Найдите ", "Find ") + a.And(wanted) + "."}
	if coincide(part, found) {
		r.after = append(r.after, a.Pick("Ответы запишите в указанном порядке, даже если они совпадают.", "Give the answers in this order, even if they are equal."))
	} else if len(wanted) > 1 {
		r.after = append(r.after, a.Pick("Ответы запишите в указанном порядке.", "Give the answers in this order."))
	}
	return r, true
}

// sought returns what a reducer is of, in terms of the unknowns.
func (a *asker) sought(q *pilegame.Question, r pf.Reducer) poly {
	s := a.scope
	for _, e := range q.Start {
		s.piles = append(s.piles, a.poly(e))
	}
	return s.poly(r.Of)
}

// noun returns what a reducer that found n values asks for, up to the name of
// the quantity. With possible, it is among matches that were named before.
func (a *asker) noun(r pf.Reducer, n int, possible bool) string {
	adjective := func(russian string) string {
		if !possible {
			return ""
		}
		return a.Pick(russian, "possible ")
	}
	distinct := ""
	if possible {
		distinct = a.Pick("различных ", "distinct ")
	}
	switch {
	case r.Kind == pf.Count:
		return a.Pick("количество значений", "the number of values of")
	case r.Kind == pf.Sum:
		return a.Say("сумму всех %s%sзначений", "the sum of all %s%svalues of", distinct, adjective("возможных "))
	case r.Kind == pf.Product:
		return a.Say("произведение всех %s%sзначений", "the product of all %s%svalues of", distinct, adjective("возможных "))
	case r.N == 1:
		return a.Say("%s %sзначение", "the %s %svalue of", a.extreme(r.Kind), adjective("возможное "))
	case r.Kind == pf.All || n < r.N:
		return a.Say("все %sзначения", "all %svalues of", adjective("возможные "))
	}
	extreme, values := a.Pick(strings.TrimSuffix(a.extreme(r.Kind), "ее")+"их", a.extreme(r.Kind)), "значения"
	if r.N > 4 {
		values = "значений"
	}
	return a.Say("%s %s %s"+values, "the %s %s %svalues of", a.Cardinal(r.N), extreme, adjective("возможных "))
}

func (a *asker) extreme(kind pf.ReducerKind) string {
	if kind == pf.Least {
		return a.Pick("наименьшее", "least")
	}
	return a.Pick("наибольшее", "greatest")
}

// order says how a reducer's values are listed, or is "" if it gives only one.
func (a *asker) order(r pf.Reducer) string {
	switch {
	case r.Kind != pf.All && r.N < 2:
		return ""
	case r.Desc:
		return a.Pick("в порядке убывания", "in descending order")
	}
	return a.Pick("в порядке возрастания", "in ascending order")
}
