package variants

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Which settings are suitable decides which variants a seed gives, so these rules
// are promised for ever too. They depend on the file and the answers alone.

// flaw returns why a question should not be set with this answer, or the zero
// Message if it may be.
func flaw(r *pilegame.Result) message.Message {
	name := r.Question.Name
	if lacksMatch(r) {
		return message.New("question %s has no answer", name)
	}
	for i, part := range r.Question.Parts {
		given := r.Parts[i].Reducers
		for j, reducer := range part.Reducers {
			if isExtreme(reducer) && len(given[j].Values) < reducer.N {
				return message.New("question %s has fewer than the %d values that it asks for", name, reducer.N)
			}
			for k, other := range part.Reducers[:j] {
				opposite := isExtreme(reducer) && isExtreme(other) && reducer.Kind != other.Kind
				if opposite && pf.Sprint(reducer.Of) == pf.Sprint(other.Of) && overlap(given[j].Values, given[k].Values) {
					return message.New("question %s has a least and a greatest value that are the same", name)
				}
			}
		}
	}
	return message.Message{}
}

func lacksMatch(r *pilegame.Result) bool {
	return slices.ContainsFunc(r.Parts, func(p pilegame.PartResult) bool { return p.Matches == 0 })
}

func isExtreme(r pf.Reducer) bool { return r.Kind == pf.Least || r.Kind == pf.Greatest }

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(n int) bool { return slices.Contains(b, n) })
}

// requiredLengths returns how many values an answer must have, by the name of its
// question. Only a question that asks for "all" and has a text of its own is
// listed. That text may say "find two values", so every variant's answer must be
// as long as the answer with the file's own params.
func requiredLengths(p *pilegame.Problem) (map[string]int, error) {
	lengths := map[string]int{}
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
		if !lacksMatch(r) {
			lengths[q.Name] = len(r.Values)
		}
	}
	return lengths, nil
}
