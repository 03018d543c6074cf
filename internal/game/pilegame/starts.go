package pilegame

import (
	"errors"
	"iter"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A Start is a setting of a question's unknowns, with the position it gives.
type Start struct {
	Unknowns []int
	Position Position
}

// Starts yields the starts of a question in the order of the search, those in
// which the game has ended too. An error, if there is one, comes last.
func (b *Budget) Starts(q *Question) iter.Seq2[Start, error] {
	return func(yield func(Start, error) bool) {
		m := new(newMachine(b.m.ctx, b.m.steps))
		err := q.eachRow(m, 0, func(low, high int) error {
			for i := range high - low + 1 {
				if !m.spend(callCost + q.startCost) {
					return m.refusal()
				}
				*m.at(q.lastUnknown()) = low + i
				if err := q.loadStart(m); err != nil {
					return err
				}
				start := Start{slices.Clone(q.unknowns(m)), q.problem.rules.position(m)}
				// The body of the caller's loop spends from the same budget.
				b.m.steps = m.steps
				more := yield(start, nil)
				m.steps = b.m.steps
				if !more {
					return errStop
				}
			}
			return nil
		})
		b.m.steps = m.steps
		if err != nil && !errors.Is(err, errStop) {
			yield(Start{}, err)
		}
	}
}

// StartGroups returns the questions in groups that have the same starts: the
// same unknowns, which take the same values and give the same positions, however
// that is written. Groups and their questions keep the order of the file.
//
// Questions whose starts cannot be gone through, because their arithmetic fails
// or there are too many, are grouped only if their start and vary are written alike.
func (p *Problem) StartGroups() [][]*Question {
	if p.startGroups != nil {
		return p.startGroups
	}
	b := p.NewBudget(MaxSteps)
	for _, q := range p.questions {
		i := slices.IndexFunc(p.startGroups, func(group []*Question) bool { return b.sameStarts(group, q) })
		if i < 0 {
			p.startGroups = append(p.startGroups, []*Question{q})
		} else {
			p.startGroups[i] = append(p.startGroups[i], q)
		}
	}
	return p.startGroups
}

// SameStarts returns the group of [Problem.StartGroups] that holds q.
func (q *Question) SameStarts() []*Question {
	groups := q.problem.StartGroups()
	return groups[slices.IndexFunc(groups, func(group []*Question) bool { return slices.Contains(group, q) })]
}

// sameStarts reports whether q has the starts of a group of questions.
func (b *Budget) sameStarts(group []*Question, q *Question) bool {
	written := q.writtenStarts()
	if slices.ContainsFunc(group, func(other *Question) bool { return slices.Equal(written, other.writtenStarts()) }) {
		return true
	}
	other := group[0]
	sameName := func(a, b pf.Range) bool { return a.Name == b.Name }
	if !slices.EqualFunc(q.Vary, other.Vary, sameName) || q.OpenEnded() != other.OpenEnded() {
		return false
	}
	nextOfOther, stop := iter.Pull2(b.Starts(other))
	defer stop()
	for start, err := range b.Starts(q) {
		want, otherErr, ok := nextOfOther()
		if !ok || err != nil || otherErr != nil || start.Position != want.Position || !slices.Equal(start.Unknowns, want.Unknowns) {
			return false
		}
	}
	_, _, more := nextOfOther()
	return !more
}

// writtenStarts returns the pieces of a question's start and vary, as text.
func (q *Question) writtenStarts() (pieces []string) {
	for _, e := range q.Start {
		pieces = append(pieces, pf.Sprint(e))
	}
	for _, r := range q.Vary {
		pieces = append(pieces, r.Name, pf.Sprint(r.Low))
		if r.High != nil {
			pieces = append(pieces, pf.Sprint(r.High))
		}
	}
	return pieces
}
