package statement

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/paste"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// defineRequests reads what is to be found.
func (g *russian) defineRequests() *phrase.Kind[[]request] {
	extreme := phrase.NewKind[pf.ReducerKind](g.Grammar, "extreme")
	extreme.Means("минимальн* | наименьш*", pf.Least)
	extreme.Means("максимальн* | наибольш*", pf.Greatest)
	g.extreme = extreme

	quantity := phrase.NewKind[polynomial](g.Grammar, "quantity")
	quantity.Rule("[выражения | параметра | числа] <value> ['(' начальн* <count> камн* [в куче] ')']", func(m *phrase.Match) polynomial {
		m.Require(len(g.value.Of(m).variables()) > 0)
		return g.value.Of(m)
	})
	quantity.Rule("выражения <number>", func(m *phrase.Match) polynomial { return constant(g.number.Of(m)) })
	quantity.Means("(суммарн* | общ*) [начальн*] <count> камн* [<all-piles>] | [начальн*] <count> камн* (в 2 кучах | <together> <all-piles>)", single(pileSum))
	quantity.Means("[начальн*] <count> камн* в куче", single(chosenPile))
	g.Words("letters", "'(' <value> {(, | ;) <value>} ')'")
	g.Words("values", "[таки* | такое] [возможн* | различн* | целых | натуральн* | начальн*] [возможн*] значени*")

	one := phrase.NewKind[[]request](g.Grammar, "request")
	ask := func(m *phrase.Match, kind pf.ReducerKind, n int) request {
		r := request{Reducer: pf.Reducer{Kind: kind, Desc: m.Has("desc")}, quantity: quantity.Of(m), values: n}
		if r.isExtreme() {
			m.Require(1 <= n && n <= maxExtremes)
			r.N = n
		}
		return r
	}
	const of = " (<values> [<quantity>] | <quantity>) [таки* | такое] "
	const order = "[в порядке (возрастания | убывания #desc)]"
	one.Rule("[такое | такие] [<number>] [таких] <extreme> [из]"+of+order, func(m *phrase.Match) []request {
		m.Require(isPlural(m.Tokens) == (g.number.Or(m, 1) > 1)) // a number before «минимальное» may be a page's
		return []request{ask(m, extreme.Of(m), g.number.Or(m, 1))}
	})
	one.Rule("<extreme> [значение] и <extreme> [из]"+of+"[именно в таком порядке]", func(m *phrase.Match) []request {
		return mapSlice(extreme.All(m), func(kind pf.ReducerKind) request { return ask(m, kind, 1) })
	})
	one.Rule("2 значения <quantity> <extreme> и <extreme>", func(m *phrase.Match) []request {
		return mapSlice(extreme.All(m), func(kind pf.ReducerKind) request { return ask(m, kind, 1) })
	})
	one.Rule("(все | <number>)"+of+order, func(m *phrase.Match) []request { return []request{ask(m, pf.All, g.number.Of(m))} })
	one.Rule("[такое | единственное] (значение [<quantity>] | <quantity>) [такое]", func(m *phrase.Match) []request { return []request{ask(m, pf.All, 1)} })
	one.Rule("[такие] значения <quantity>", func(m *phrase.Match) []request { return []request{ask(m, pf.All, 0)} })
	one.Rule("(сумму | произведение #product) [всех]"+of, func(m *phrase.Match) []request {
		if m.Has("product") {
			return []request{ask(m, pf.Product, 0)}
		}
		return []request{ask(m, pf.Sum, 0)}
	})
	one.Rule("сумму значений <quantity> по всем таким (значениям <value> | парам | наборам) повторяющееся значение учитывается каждый раз",
		func(m *phrase.Match) []request { return []request{ask(m, pf.Total, 0)} })

	counted := phrase.NewKind[[]request](g.Grammar, "counted")
	counted.Rule("[всех] (<values> [<value>] | [таких] <value>)", func(m *phrase.Match) []request {
		m.Require(g.value.Of(m) == nil || isUnknown(g.value.Of(m).asVariable()))
		return []request{{Reducer: pf.Reducer{Kind: pf.Count}, quantity: g.value.Or(m, onlyUnknown)}}
	})
	counted.Means("[всех] [таких | различных] (пар | наборов | начальных позиций) [<letters>]", []request{{Reducer: pf.Reducer{Kind: pf.Count}}})
	one.Rule("(количество | число) <counted>", counted.Of)

	requests := phrase.NewKind[[]request](g.Grammar, "requests")
	requests.Rule("<request> {(, | и) <request>}", func(m *phrase.Match) []request {
		all := slices.Concat(one.All(m)...)
		isBare := func(r request) bool { return r.Kind == pf.All && r.values == 1 } // as the S of «сумму значений K и S»
		m.Require(!slices.ContainsFunc(all[1:], isBare))
		return all
	})

	// The same, as a question.
	g.which = phrase.NewKind[[]request](g.Grammar, "which-values")
	g.which.Rule("сколько [всего] (существует | есть | имеется | найдется) <counted> | при скольких <counted>", counted.Of)
	g.which.Rule("при (каком [<extreme>] | каких #all)"+of, func(m *phrase.Match) []request {
		if m.Has("all") {
			return []request{ask(m, pf.All, 0)}
		}
		return []request{ask(m, extreme.Or(m, pf.All), 1)}
	})
	g.states("какое <extreme> <count> камн* могло быть (суммарно | в сумме) <all-piles>", func(m *phrase.Match) fact {
		r := ask(m, extreme.Of(m), 1)
		r.quantity = single(pileSum)
		return askedOfGiven{requests: []request{r}}
	})
	return requests
}

// isPlural reports whether the words have «минимальные», «наибольших» or the like.
func isPlural(words []phrase.Token) bool {
	return slices.ContainsFunc(words, func(t phrase.Token) bool { return pluralExtreme().MatchString(t.Text) })
}

var pluralExtreme = lazy.Regexp(`^(минимальн|максимальн|наименьш|наибольш)[ыи][ех]$`)

// maxExtremes is the most of the least values, or of the greatest, that a problem file can ask for.
const maxExtremes = 9

// onlyUnknown stands for the unknown of a question that must have just one.
var onlyUnknown = single(anyPile)

// defineAnswerForms reads what is said of the answer after the question.
func (g *russian) defineAnswerForms(requests *phrase.Kind[[]request]) {
	g.Words("write", "запишите | укажите | приведите | перечислите | введите | записать | напишите")
	g.Words("in-answer", "в (ответе | ответ | качестве ответа | поле ответа | бланк ответа)")
	g.Words("found", "[найденные | полученные | эти | все] [<number>] (значения [<value>] | числа | ответы) | их | ответ")
	g.Words("spacing", "без (разделительных знаков | разделителей | пробелов) [и (запятых | разделителей)] | через (пробел | запятую | точку с запятой) | [каждое] в (отдельн* | разные) (поля | ячейки | строке)")
	const write = "[<in-answer>] [<found>] [<in-answer>] <write> [<found>] [<in-answer>] [<found>] [<spacing>] "
	g.states(write+"(в порядке (возрастания | убывания #desc) | по (возрастанию | убыванию #desc)) [сначала меньшее [а] (потом | затем) большее #ascending] [<spacing>]", func(m *phrase.Match) fact {
		m.Require(!m.Has("desc") || !m.Has("ascending"))
		return order{descending: m.Has("desc")}
	})
	g.states(write+"сначала (<extreme> | меньшее | большее #desc) [значение] [а] (потом | затем) (<extreme> | меньшее #then-less | большее) [значение] [<spacing>]", func(m *phrase.Match) fact {
		both := g.extreme.All(m)
		m.Require(len(both) == 2 && both[0] != both[1] || both == nil && m.Has("desc") == m.Has("then-less"))
		return order{descending: m.Has("desc") || both != nil && both[0] == pf.Greatest, ofTwo: true}
	})
	g.says("[<in-answer>] [<found>] <write> [<found>] [<in-answer>] (<spacing> | в указанном порядке [даже если они совпадают] | [только] [целое | 1] число)", answerForm)
	g.says("если (таких значений | такого значения) [<value>] (нет | не существует) (так и напишите | [то] [<in-answer>] <write> [<in-answer>] 0)", answerForm)
	g.says("ответы на все части запишите по порядку", joinedParts{})

	g.Words("if-several", "если (найдено | [таких | подходящих] значений [<value>]) несколько [значений [<value>]] [то]")
	g.states("<if-several> [<in-answer>] <write> [<in-answer>] (<extreme> | меньшее | большее #more) [из них | значение] [<value>]", func(m *phrase.Match) fact {
		m.Require(!isPlural(m.Tokens))
		kind := g.extreme.Or(m, pf.Least)
		if m.Has("more") {
			kind = pf.Greatest
		}
		return narrowed{{Reducer: pf.Reducer{Kind: kind, N: 1}, values: 1}}
	})
	g.states("<in-answer> <write> <requests> [из них]", func(m *phrase.Match) fact { return narrowed(requests.Of(m)) })
	g.heading.Scan(answerLine)
}

// answerLine reads «Ответ: 31 34», or the blank for it. A number on the next line is no part of it.
func answerLine(tokens []phrase.Token) []phrase.Reading[[]fact] {
	line := firstLine(tokens)
	if line[0].Text != "ответ" && line[0].Text != "ответы" {
		return nil
	}
	var answer printedAnswer
	n := 1
	for ; n < len(line) && (line[n].Class == phrase.Number || line[n].Text == paste.Pause || line[n].Text == paste.Item); n++ {
		if line[n].Class == phrase.Number {
			answer = append(answer, line[n].Value)
		}
	}
	if n == 1 && len(line) > 1 {
		return nil
	}
	return []phrase.Reading[[]fact]{{Length: n, Meaning: []fact{answer}}}
}

// lastAsked returns the part that a sentence on the form of the answer is about.
func (r *reader) lastAsked() (*askedPart, error) {
	t := r.task()
	if !t.asks() {
		return nil, message.Errorf("no question comes before this")
	}
	t.sentences = withSentence(t.sentences, r.current)
	return &t.parts[len(t.parts)-1], nil
}

// An order is that of the numbers in the answer.
type order struct {
	descending bool
	ofTwo      bool // the words are «сначала минимальное, затем максимальное»
}

func (o order) record(r *reader) error {
	part, err := r.lastAsked()
	if err != nil {
		return err
	}
	if asked := part.requests[0]; o.ofTwo && len(part.requests) == 1 && asked.Kind == pf.All && asked.values == 0 {
		extreme := func(kind pf.ReducerKind) request {
			return request{Reducer: pf.Reducer{Kind: kind, N: 1}, quantity: asked.quantity, values: 1}
		}
		part.requests = []request{extreme(pf.Least), extreme(pf.Greatest)}
	}
	switch list := part.requests; {
	case len(list) == 1 && (!o.ofTwo || list[0].values == 2):
		list[0].Desc = o.descending && (list[0].Kind == pf.All || list[0].N > 1)
	case len(list) != 2 || list[0].N != 1 || list[1].N != 1 || list[0].Kind == list[1].Kind || !slices.Equal(list[0].quantity.variables(), list[1].quantity.variables()):
		return message.Errorf("these answers have no such order")
	case (list[0].Kind == pf.Greatest) != o.descending:
		slices.Reverse(list)
	}
	return nil
}

// narrowed says which of all the values that were asked for make the answer.
type narrowed []request

func (requests narrowed) record(r *reader) error {
	part, err := r.lastAsked()
	if err != nil {
		return err
	}
	asked := part.requests[0]
	repeats := len(requests) == 1 && requests[0].Reducer == asked.Reducer
	if len(part.requests) > 1 || asked.Kind != pf.All && !repeats {
		return errContradiction
	}
	part.requests = mapSlice(requests, func(r request) request {
		if r.quantity == nil && r.Kind != pf.Count {
			r.quantity = asked.quantity
		}
		return r
	})
	return nil
}

// joinedParts says that what was asked since the last heading is one question.
type joinedParts struct{}

func (joinedParts) record(r *reader) error {
	for n := len(r.tasks); r.task().name == "" && n > 1 && r.tasks[n-2].asks() && r.task().own.sentences == nil; n-- {
		first, rest := r.tasks[n-2], r.task()
		first.parts, first.sentences = append(first.parts, rest.parts...), append(first.sentences, rest.sentences...)
		r.tasks = r.tasks[:n-1]
	}
	return nil
}

// A printedAnswer comes with the statement. It is empty on a blank.
type printedAnswer []int

func (a printedAnswer) record(r *reader) error {
	r.task().answer = a
	return nil
}
