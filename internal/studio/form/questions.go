package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

// players returns the players in the order in which they move.
func (b *builder) players() [2]grammar.Player {
	var f pf.File
	names := strings.Split(b.get("players"), ",")
	if b.is("players", pf.ListNode) {
		names = nil
		for _, p := range b.children("players") {
			names = append(names, cmp.Or(b.get(p), b.get(p.key("name"))))
		}
	}
	if len(names) == 2 {
		f.Players = []pf.Player{{Name: strings.TrimSpace(names[0])}, {Name: strings.TrimSpace(names[1])}}
	}
	return grammar.Players(&f, b.lang)
}

func (b *builder) conditionShapes() (shapes []shape) {
	say, players := b.lang.Sprintf, b.players()
	first, second := players[0].Name, players[1].Name
	for _, c := range [][2]string{
		{"some(W1)", say("%s moves badly, and %s wins on the first move", first, second)},
		{"W1 and some(W1)", say("%s misses a win at once, and %s wins on the first move", first, second)},
		{"W1", say("%s can win on the first move{@form}", first)},
		{"L1", say("%s wins on the first move against any play", second)},
		{"W2", say("%s cannot win on the first move, but wins on the second", first)},
		{"L2", say("%s wins by the second move, but not surely on the first", second)},
		{"L2 and some(W1)", say("%s wins on the first or the second move, and both can happen", second)},
		{"W3", say("%s wins by the third move, but not surely sooner", first)},
		{"L3", say("%s wins by the third move, but not surely sooner", second)},
		{"W1 or W2", say("%s wins no later than the second move", first)},
		{"L1 or L2", say("%s wins no later than the second move", second)},
		{"W1 or W2 or W3", say("%s wins no later than the third move", first)},
		{"L1 or L2 or L3", say("%s wins no later than the third move", second)},
		{"W", say("%s has a winning strategy{@form}", first)},
		{"L", say("%s has a winning strategy{@form}", second)},
	} {
		shapes = append(shapes, shape{id: c[0], label: c[1], spellings: []string{c[0]}})
	}
	return shapes
}

// goals returns what a question may ask of the unknown s. Their values are as a file has them.
func (b *builder) goals(s string, unknowns []string) []Option {
	say := b.lang.Sprintf
	count := say("the number of values of %s{@form}", s)
	if len(unknowns) > 1 {
		count = say("the number of choices of %s", strings.Join(unknowns, ", "))
	}
	return []Option{
		{"min " + s, say("the least %s{@form}", s)},
		{"max " + s, say("the greatest %s{@form}", s)},
		{"min2 " + s, say("the two least %s{@form}", s)},
		{"max2 " + s, say("the two greatest %s{@form}", s)},
		{"max2 " + s + " desc", say("the two greatest %s, descending", s)},
		{"min3 " + s, say("the three least %s{@form}", s)},
		{"min " + s + ", max " + s, say("the least and the greatest %s{@form}", s)},
		{"all " + s, say("all values of %s{@form}", s)},
		{"count", count},
		{"sum " + s, say("the sum of the values of %s{@form}", s)},
	}
}

// askOf returns where a question has what it asks.
func (d *document) askOf(question path) path {
	if d.is(question, pf.MappingNode) {
		return question.key("ask")
	}
	return question
}

func (b *builder) questionSection() {
	const p path = "questions"
	b.open("Questions{@form}")
	if !b.is(p, pf.EmptyNode, pf.MappingNode) {
		return // it is shown among the other keys
	}
	conditions := b.conditionShapes()
	for _, q := range b.children(p) {
		name := b.field(Number, q.key("name"), b.lang.Sprintf("The question's number"), b.head(q).Text, func(typed string) { b.rename(q, typed) })
		parts := b.onlyAsText(q)
		if b.isText(b.askOf(q)) {
			parts = b.say("No. %v %v{@form}", []Part{name}, b.askParts(q, conditions))
		}
		b.row(q, parts, b.cross(q, "Remove this question", func() { b.cut(q, true) }))
		b.claim(b.askOf(q), q)
		b.remainingRows(q)
	}
	b.claim(p, "")
	b.section().Buttons = []Button{b.button(p.key("add"), "Add a question", b.addQuestion)}
}

var goalAndCondition = lazy.Regexp(`(?s)^(.*?)\s+where\b\s*(.*)$`)

// askParts returns the controls for what a question asks. A semicolon at its end,
// which means nothing to the solver, shows that she wants all of it as a formula.
func (b *builder) askParts(q path, conditions []shape) []Part {
	p, say := b.askOf(q), b.lang.Sprintf
	text, unknowns := b.get(p), b.unknowns(q)
	goal, condition := splitAsk(text)
	s := cmp.Or(append(slices.Clone(unknowns), "S")...)
	// Its range may be half typed, so any name that is nothing else is taken for an unknown.
	if w := words(goal); len(w) > 1 && pf.CanName(w[1]) && !slices.Contains(b.position, w[1]) && !slices.Contains(b.params, w[1]) {
		s = w[1]
	}
	goals := b.goals(s, unknowns)
	hasWords := func(text string) bool {
		goal, condition := splitAsk(text)
		return slices.ContainsFunc(goals, func(o Option) bool { return o.Value == goal }) && !strings.Contains(maskHoles(condition), ";")
	}
	asFormula := func(text string) {
		if hasWords(text) {
			text += ";"
		}
		b.set(p, text)
	}
	chosen := goal
	if !hasWords(text) {
		chosen, text = byFormula, strings.TrimSuffix(text, ";")
		first, _, _ := strings.Cut(maskHoles(condition), ";")
		condition = cmp.Or(strings.TrimSpace(condition[:len(first)]), conditions[0].id)
	}
	options := append(slices.Clone(goals), Option{byFormula, say("by a formula")})
	parts := []Part{b.choice(q.key("goal"), say("What to find"), chosen, options, func(goal string) {
		if goal == byFormula {
			asFormula(text)
		} else {
			b.set(p, goal+" where "+condition)
		}
	})}
	if chosen == byFormula {
		return b.say("Find %v{@form}", append(parts, b.field(Line, q.key("whole"), say("Formula{@form}"), text, asFormula)))
	}

	r := b.rule(condition, conditions)
	r.text = shown(r.text)
	write := func(condition string) {
		if condition == "" || strings.ContainsAny(condition, ";?") {
			condition = hole(condition)
		}
		b.set(p, goal+" where "+condition)
	}
	kind := b.shapeChoice(q, say("Condition{@form}"), say("a formula holds"), r, write)
	return b.say("Find %v such that %v{@form}", parts, append([]Part{kind}, b.ruleField(q, r, number{}, write)...))
}

// splitAsk returns what stands before the first "where", with the usual spaces, and what follows it.
func splitAsk(text string) (goal, condition string) {
	m := goalAndCondition().FindStringSubmatch(text)
	if m == nil {
		return "", ""
	}
	goal = strings.Join(strings.Fields(strings.ReplaceAll(m[1], ",", ", ")), " ")
	return strings.ReplaceAll(goal, " ,", ","), m[2]
}

// addQuestion adds the first of the exam's questions that is missing, or one after them.
func (b *builder) addQuestion() {
	const first = 19
	names, n := b.keys("questions"), first
	for slices.Contains(names, strconv.Itoa(n)) {
		n++
	}
	// It goes before the question with the next number, if there is one.
	i := slices.IndexFunc(names, func(name string) bool { k, _ := strconv.Atoi(name); return k > n })
	if i < 0 {
		i = len(names)
	}
	s := cmp.Or(append(b.unknowns(""), "S")...)
	asks := []string{"min " + s + " where some(W1)", "min2 " + s + " where W2", "min " + s + " where L2"}
	b.insert("questions", i, strconv.Itoa(n), asks[min(n-first, len(asks)-1)])
}
