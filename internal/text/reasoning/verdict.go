package reasoning

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// maxProofs is how many starts a verdict on a wrong answer works through.
const maxProofs = 3

// A Verdict is what a pupil is told of an answer.
type Verdict struct {
	// Right is whether the answer has the solver's values, in the same order.
	Right bool
	// Why opens with a paragraph that stands alone: the question's name, the
	// verdict, each mistake and the right answer. The moves that prove it follow.
	Why document.Doc
}

// Judge judges a pupil's whole answer to a question. An answer of no values says
// that there are none. It fails only if the question cannot be answered, or p is stopped.
func Judge(p *pilegame.Problem, q *pilegame.Question, answer []int, lang locale.Lang) (Verdict, error) {
	result, err := q.Result()
	if err != nil {
		return Verdict{}, err
	}
	j := &judge{writer: newWriter(p, p.NewBudget(pilegame.MaxSteps), lang), result: result}
	j.question = q
	right := slices.Equal(answer, result.Values)
	if right {
		j.confirm()
	} else {
		j.refute(answer)
	}
	j.sayHowFarSearched(result)
	return Verdict{right, j.finish(reasoningCut).WithLead(grammar.Task(lang, q.Name))}, p.Stopped()
}

// A judge writes a verdict. It names all mistakes first, and puts off their
// proofs, which may use up the budget.
type judge struct {
	*writer
	result *pilegame.Result

	refutations, matches []proof // of starts that do not fit, and that do
}

// A proof is a start to work through for a part of the question.
type proof struct {
	part     int
	unknowns []int
	fits     bool
}

// A slot is the place of one reducer's values in an answer.
type slot struct {
	pf.Reducer
	part  int
	found pilegame.Reduced
	given []int // by the pupil
}

func (j *judge) confirm() {
	j.sayAlways("The answer is right.")
	for i, part := range j.question.Parts {
		j.beginPart(i)
		j.briefly(func() { j.explainPart(part, j.result.Parts[i]) })
	}
}

func (j *judge) refute(answer []int) {
	j.sayAlways("The answer is wrong.")
	want, slots := j.result.Values, j.slots()
	switch {
	case slices.Equal(slices.Sorted(slices.Values(answer)), slices.Sorted(slices.Values(want))):
		j.sayOrder(slots...)
	case len(answer) == 1 && strconv.Itoa(answer[0]) == strings.Join(firstOf(want, len(want), strconv.Itoa), ""):
		j.sayAlways("The numbers must be written apart.")
	default:
		if len(answer) != len(want) && len(answer) > 0 && len(want) > 0 {
			j.sayAlways("It must have %d {#1 number|numbers}, not %d.", len(want), len(answer))
		}
		deal(answer, slots)
		j.findMistakes(slots)
	}
	if len(want) == 0 {
		j.sayAlways("The right answer is that there are none.")
	} else {
		j.sayAlways("The right answer is %s.", j.values(want))
	}
	// A refutation is what the pupil needs first, and in full.
	proofs := slices.Concat(j.refutations, j.matches)
	for i, p := range proofs[:min(len(proofs), maxProofs)] {
		j.beginPart(p.part)
		j.brief = p.fits && i > 0
		j.explainProof(p)
	}
}

func (j *judge) slots() []slot {
	var slots []slot
	for i, part := range j.question.Parts {
		for k, r := range part.Reducers {
			slots = append(slots, slot{Reducer: r, part: i, found: j.result.Parts[i].Reducers[k]})
		}
	}
	return slots
}

// deal shares out an answer among the slots. Those at the end that it gets right
// take their values first, so that one value too many or too few spoils no others.
func deal(answer []int, slots []slot) {
	for len(slots) > 1 {
		last := &slots[len(slots)-1]
		rest := len(answer) - len(last.found.Values)
		if rest < 0 || !slices.Equal(answer[rest:], last.found.Values) {
			break
		}
		last.given, answer, slots = answer[rest:], answer[:rest], slots[:len(slots)-1]
	}
	for i := range slots {
		n := min(len(slots[i].found.Values), len(answer))
		if i == len(slots)-1 {
			n = len(answer)
		}
		slots[i].given, answer = answer[:n], answer[n:]
	}
}

func (j *judge) findMistakes(slots []slot) {
	named := -1 // the last part whose number was given
	for _, s := range slots {
		if slices.Equal(s.given, s.found.Values) {
			continue
		}
		if len(j.question.Parts) > 1 && s.part != named {
			named = s.part
			j.sayAlways("Part %d.", s.part+1)
		}
		if ListsValues(s.Reducer) {
			j.judgeValues(s)
		} else {
			j.judgeTotal(s)
		}
	}
}

// sayOrder says in what order the values of these slots are asked for.
func (j *judge) sayOrder(slots ...slot) {
	var reducers []pf.Reducer
	for _, s := range slots {
		reducers = append(reducers, s.Reducer)
	}
	j.sayAlways("%s", WrongOrder(j.lang, reducers...))
}

// prove has a start worked through after the verdict, if there is room.
func (j *judge) prove(p proof) {
	same := func(other proof) bool { return p.part == other.part && slices.Equal(p.unknowns, other.unknowns) }
	proofs := &j.refutations
	if p.fits {
		proofs = &j.matches
	}
	if !slices.ContainsFunc(*proofs, same) {
		*proofs = append(*proofs, p)
	}
}

func (j *judge) explainProof(p proof) {
	part := j.question.Parts[p.part]
	j.explainStart(part, p.unknowns)

	// The reasons tell who wins, and a pupil may not see why that is a misfit.
	if asked, ok := part.Where.(*pf.Label); ok && asked.Numbered {
		start := search(j.writer, func() (pilegame.Position, error) { return j.question.StartAt(p.unknowns...) })
		if label := j.label(start, asked.Depth); label.Outcome == asked.Outcome && label.Depth < asked.Depth {
			j.say("This start does not fit because %s wins sooner than the question asks.", j.winner(label, 0))
		} else if label.Outcome != asked.Outcome && label.Outcome != solver.Unknown {
			j.say("This start does not fit because it is %s who wins, not %s.", j.winner(label, 0), j.winner(solver.Label{Outcome: asked.Outcome}, 0))
		}
	}
}
