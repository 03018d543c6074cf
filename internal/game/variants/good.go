package variants

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// What makes a variant good decides which variants a seed gives, so it is
// promised for good too. It depends on the file and the answers alone.

// flaw returns why a question should not be set with this answer, or "".
func flaw(r *pilegame.Result) string {
	if unanswered(r) {
		return fmt.Sprintf("question %s has no answer", r.Question.Name)
	}
	for i, part := range r.Question.Parts {
		given := r.Parts[i].Reducers
		for j, reducer := range part.Reducers {
			if ranked(reducer) && len(given[j].Values) < reducer.N {
				return fmt.Sprintf("question %s has fewer than the %d values that it asks for", r.Question.Name, reducer.N)
			}
			for k, other := range part.Reducers[:j] {
				opposite := ranked(reducer) && ranked(other) && reducer.Kind != other.Kind
				if opposite && shape(reducer.Of) == shape(other.Of) && overlap(given[j].Values, given[k].Values) {
					return fmt.Sprintf("question %s has a least and a greatest value that are the same", r.Question.Name)
				}
			}
		}
	}
	return ""
}

func unanswered(r *pilegame.Result) bool {
	return slices.ContainsFunc(r.Parts, func(p pilegame.PartResult) bool { return p.Matches == 0 })
}

func ranked(r pf.Reducer) bool { return r.Kind == pf.Least || r.Kind == pf.Greatest }

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(n int) bool { return slices.Contains(b, n) })
}

// shape returns a text that two expressions share if they are written alike.
func shape(e pf.Expr) string {
	var text strings.Builder
	pf.Walk(e, func(e pf.Expr) {
		switch e := e.(type) {
		case *pf.Number:
			fmt.Fprint(&text, e.Value)
		case *pf.Name:
			text.WriteString(e.Name)
		case *pf.Label:
			fmt.Fprint(&text, e.Outcome, e.Numbered, e.Depth)
		case *pf.Unary:
			fmt.Fprint(&text, "(", e.Op, ")")
		case *pf.Binary:
			fmt.Fprint(&text, e.Op)
		case *pf.Compare:
			fmt.Fprint(&text, e.Ops)
		case *pf.Conditional:
			text.WriteString("if")
		case *pf.Call:
			fmt.Fprint(&text, e.Func, "/", len(e.Args))
		}
		text.WriteByte(' ')
	})
	return text.String()
}

// ownWordingCounts returns, by question, how many values the answer must have.
// A question's own text may say "find two values", and was written for the
// file's own params. So if it has one and asks for "all", its answer has to be
// as long as it is with those.
func ownWordingCounts(p *pilegame.Problem) (map[string]int, error) {
	counts := map[string]int{}
	for _, q := range p.Questions() {
		asksAll := slices.ContainsFunc(q.Parts, func(part pf.Part) bool {
			return slices.ContainsFunc(part.Reducers, func(r pf.Reducer) bool { return r.Kind == pf.All })
		})
		if q.Text == nil || !asksAll {
			continue
		}
		r, err := q.Result()
		if err != nil {
			return nil, err
		}
		if !unanswered(r) {
			counts[q.Name] = len(r.Values)
		}
	}
	return counts, nil
}
