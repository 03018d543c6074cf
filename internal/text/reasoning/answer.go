package reasoning

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/asking"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// Limits on the reasons for one answer.
const (
	maxWorked = 4 // starts of one part that are worked through
	maxTrees  = 2
	maxValues = 100 // of the answer itself
)

// Reasons are why a question has its answer.
type Reasons struct {
	Text  grammar.Doc // opens with the question's name and its answer
	Trees []Tree
}

// A Tree is a position whose strategy the text tells: a start, or where the
// question has a move made first, the position after it.
type Tree struct {
	Unknowns []int
	Root     pilegame.Position
	Mover    int // 0 if the first player moves at Root, and 1 if the second
	Label    solver.Label
}

// Answer tells why a question has its answer: why the values given meet the
// condition, and that no others are better.
func Answer(p *pilegame.Problem, q *pilegame.Question, lang grammar.Lang) (Reasons, error) {
	result, err := q.Result()
	if err != nil {
		return Reasons{}, err
	}
	return newTeller(p, lang).answer(result), nil
}

func (t *teller) answer(result *pilegame.Result) Reasons {
	q := result.Question
	t.question = q
	if len(result.Values) == 0 {
		t.write(t.Pick("Ответ: подходящих значений нет.", "Answer: no match."))
	} else {
		t.write(t.Say("Ответ: %s.", "Answer: %s.", t.values(result.Values)))
	}
	for i, part := range q.Parts {
		t.openPart(i)
		t.part(part, result.Parts[i])
	}
	if result.Searched {
		t.write(t.Say("Перебор шёл только до %s = %d; дальше значения не проверялись.",
			"The search went only as far as %s = %d; greater values were not tried.", q.Vary[0].Name, result.SearchedTo))
	}
	return Reasons{t.finish().Led(t.Task(q.Name)), t.trees[:min(len(t.trees), maxTrees)]}
}

func (t *teller) values(numbers []int) string {
	var shown []string
	for _, n := range numbers[:min(len(numbers), maxValues)] {
		shown = append(shown, grammar.Number(n))
	}
	return t.abridged(shown, len(numbers), ", ")
}

func (t *teller) openPart(i int) {
	if t.open = false; len(t.question.Parts) > 1 {
		t.doc, t.open = append(t.doc, grammar.Block{Lead: t.Say("Часть %d.", "Part %d.", i+1)}), true
	}
}

func (t *teller) part(part pf.Part, found pilegame.PartResult) {
	if found.Matches == 0 {
		t.write(t.Pick("Перебор показывает, что условие не выполняется ни в одной начальной позиции.", "A search shows that no start meets the condition."))
		asking.EachSetting(t.question, 100, func(unknowns []int) bool { return !t.miss(part, unknowns) })
		return
	}
	examples, all := worked(found)
	for i, unknowns := range examples {
		t.open = t.open && i == 0
		start := t.start(unknowns)
		if len(unknowns) > 0 {
			t.tell("Пусть %s.", "Let %s.", setting(t.question, unknowns))
		}
		t.why(part.Where, start, 0)
	}
	if t.open = false; !all {
		t.write(t.Pick("Остальные подходящие значения проверяются так же.", "The other matches are checked in the same way."))
	}
	for i, r := range part.Reducers {
		t.reduction(part, r, found.Reducers[i], found.Matches)
	}
}

// worked picks the settings to work through, and reports whether those are all
// that the answer rests on.
func worked(found pilegame.PartResult) (settings [][]int, all bool) {
	all = true
	for _, reduced := range found.Reducers {
		examples := reduced.Examples
		if len(examples) > maxWorked {
			examples, all = examples[:1], false
		}
		for _, e := range examples {
			if !slices.ContainsFunc(settings, func(s []int) bool { return slices.Equal(s, e.Unknowns) }) {
				settings = append(settings, e.Unknowns)
			}
		}
	}
	return settings[:min(len(settings), maxWorked)], all && len(settings) <= maxWorked
}

// start makes these the teller's unknowns, and returns their start.
func (t *teller) start(unknowns []int) (start pilegame.Position) {
	if t.unknowns = slices.Clone(unknowns); t.going() {
		start, t.err = t.question.StartAt(unknowns...)
	}
	return start
}

// reduction tells how a reducer's values come of the matches.
func (t *teller) reduction(part pf.Part, r pf.Reducer, got pilegame.Reduced, matches int) {
	if r.Kind == pf.Count {
		t.write(t.Say("Перебор даёт все подходящие случаи: %s. Всего их %d.", "A search gives all the matches: %s. That makes %d.", t.matches(got, matches), matches))
		return
	}
	of, name := grammar.Expr(r.Of), ""
	if n, ok := r.Of.(*pf.Name); ok && n.Kind == pf.UnknownName && len(t.question.Vary) == 1 {
		name = n.Name
	}
	var values []int
	for _, e := range got.Examples {
		values = append(values, e.Value)
	}
	if name == "" && r.N > 0 {
		for _, e := range got.Examples {
			t.write(t.Say("Значение %[2]s равно %[3]s%[1]s.", "The value of %[2]s is %[3]s%[1]s.", t.at(e.Unknowns), of, grammar.Number(e.Value)))
		}
	}
	other := ""
	if len(values) > 1 {
		other = t.Pick("других ", "other ")
	}
	switch near := 0; r.Kind {
	case pf.Least, pf.Greatest:
		bound, side := values[len(values)-1], t.Pick("меньших", "below")
		if near = values[0] - 1; r.Kind == pf.Greatest {
			bound, side, near = values[0], t.Pick("превышающих", "above"), bound+1
		}
		t.write(t.Say("Перебор показывает, что %sподходящих значений %s, %s %s, нет.", "A search shows that no %svalue of %s %s %s fits.",
			other, of, side, grammar.Number(bound)))
		if name != "" {
			t.miss(part, []int{near})
		}
	case pf.All:
		t.write(t.Say("Перебор показывает, что других подходящих значений %s нет.", "A search shows that no other value of %s fits.", of))
		if name != "" {
			t.miss(part, []int{values[0] - 1})
		}
	default:
		list := t.intervals(values)
		if len(values) == pilegame.MaxExamples {
			list = t.values(values[:maxRuns]) + t.Pick(" и другие", " and others")
		}
		total := t.Pick("Их сумма равна", "Their sum is")
		if r.Kind == pf.Product {
			total = t.Pick("Их произведение равно", "Their product is")
		}
		t.write(t.Say("Перебор даёт все подходящие значения %s: %s. %s %s.", "A search gives all values of %s that fit: %s. %s %s.", of, list, total, t.values(got.Values)))
	}
}

func (t *teller) at(unknowns []int) string {
	if len(unknowns) == 0 {
		return ""
	}
	return t.Pick(" при ", " at ") + setting(t.question, unknowns)
}

// matches lists the settings that count has counted.
func (t *teller) matches(got pilegame.Reduced, total int) string {
	if len(t.question.Vary) == 0 {
		return t.Pick("сама начальная позиция", "the start itself")
	}
	if len(t.question.Vary) == 1 && total == len(got.Examples) {
		var values []int
		for _, e := range got.Examples {
			values = append(values, e.Unknowns[0])
		}
		return t.question.Vary[0].Name + " = " + t.intervals(values)
	}
	var settings []string
	for _, e := range got.Examples[:min(total, maxMoves)] {
		settings = append(settings, setting(t.question, e.Unknowns))
	}
	return t.abridged(settings, total, "; ")
}

// miss tells briefly why a start fails a part, if the question tries it and it
// does. It reports whether it told.
func (t *teller) miss(part pf.Part, unknowns []int) bool {
	start, err := t.question.StartAt(unknowns...)
	if err != nil || len(unknowns) == 0 {
		return false
	}
	t.unknowns = slices.Clone(unknowns)
	if excuse, err := leftOut(t.problem, t.question, unknowns, start, t.Lang); err != nil || excuse != "" || t.holds(part.Where, start) {
		return false
	}
	t.tell("Например, не подходит %s.", "For example, %s does not fit.", setting(t.question, unknowns))
	t.briefly(func() { t.why(part.Where, start, 0) })
	return true
}

// outdone says so where a start meets the condition, but is not among the least
// or greatest that the part asks for.
func (t *teller) outdone(part pf.Part, found pilegame.PartResult, start pilegame.Position) {
	var answer []int
	for i, r := range part.Reducers {
		if r.N == 0 {
			return
		}
		value, err := t.question.Value(r.Of, start, t.unknowns...)
		if err != nil || slices.Contains(found.Reducers[i].Values, value) {
			return
		}
		answer = append(answer, found.Reducers[i].Values...)
	}
	reason := ""
	if len(part.Reducers) == 1 && part.Reducers[0].Kind == pf.Least {
		reason = t.Pick(": подходят и меньшие значения", ", since smaller values fit too")
	} else if len(part.Reducers) == 1 {
		reason = t.Pick(": подходят и значения больше этого", ", since greater values fit too")
	}
	t.write(t.Say("Но в ответ это значение не входит%s. Ответ: %s.", "But it is not in the answer%s. Answer: %s.", reason, t.values(answer)))
}
