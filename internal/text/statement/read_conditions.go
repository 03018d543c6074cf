package statement

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// Two comparisons that statements have and problem files lack. Each is settled
// before the file is written.
const (
	bare    pf.Op = "bare"    // «будет 13 камней»: equal, unless the statement says more
	reaches pf.Op = "reaches" // «достигает 13»: that, or further in the direction of play
)

// respelled returns a relation that was read as its file's would be recognised.
func (s scope) respelled(r relation) relation {
	if r.op == bare {
		r.op = pf.Equal
	}
	if len(s.file.Piles) == 1 && (r.subject == pileSum || r.subject == chosenPile) {
		return r.about(firstPile)
	}
	return r
}

// definePlaces reads where stones lie. A plain «в куче» is chosenPile. «В одной из куч» and
// «в любой» are anyPile, which only the end of a game gives a meaning.
func (g *russian) definePlaces() {
	// «В двух кучах» is all of them only if there are two.
	phrase.NewKind[bool](g.Grammar, "so-many").Token(func(t phrase.Token) (_, ok bool) {
		known := g.reader.rules.file.Piles
		return true, t.Class == phrase.Number && (known == nil || len(known) == t.Value)
	})
	g.Words("piles", "[этих] [<so-many>] (куч | них)")
	g.Words("together", "вместе | суммарно | в сумме | всего | в общей сложности")

	// After a preposition, in any case.
	g.pile = phrase.NewKind[variable](g.Grammar, "pile")
	g.pile.Means("[эт* | той же | ту же | выбранн* | данн*] (куча | куче | кучу | кучи) | ней | нее", chosenPile)
	g.pile.Means("(1 | люб* | какой-* | какую-*) (из <piles> | куче | кучу | кучи) [<freely>] | 1 <freely> из <piles>", anyPile)
	g.pile.Means("друг* [куче | кучу | кучи]", otherPile)
	g.pile.Means("кажд* (из <piles> | куче | кучу | кучи) | (обе | обеих) куч*", eachPile)
	g.pile.Means("(большую | большей | наибольш*) [по размеру] [из <piles> | куче | кучу | кучи]", largestPile)
	g.pile.Means("(меньшую | меньшей | наименьш*) [по размеру] [из <piles> | куче | кучу | кучи]", smallestPile)
	g.pile.Rule("<nth> [куче | кучу | кучи]", func(m *phrase.Match) variable {
		m.Require(g.nth.Of(m) <= pf.MaxPiles)
		return firstPile + variable(g.nth.Of(m)-1)
	})

	g.place = phrase.NewKind[variable](g.Grammar, "place")
	g.place.Rule("в <pile>", func(m *phrase.Match) variable {
		m.Require(g.pile.Of(m) != eachPile) // «в обеих кучах» may be each or both together
		return g.pile.Of(m)
	})
	g.place.Rule("на (столе #table | доске)", func(m *phrase.Match) variable {
		if len(g.reader.rules.file.Piles) < 2 {
			return chosenPile
		}
		m.Require(m.Has("table"))
		return pileSum
	})
	g.place.Means("в каждой (из <piles> | куче)", eachPile)
	g.place.Means("(хотя бы | по крайней мере) в 1 (из <piles> | куче) | в хотя бы 1 (из <piles> | куче)", somePile)
	g.place.Means("в [<so-many>] кучах [<together>] | <together> <all-piles> | <all-piles> <together> | в сумме | суммарно", pileSum)
	g.Words("all-piles", "в [всех | обеих | этих] [<so-many>] кучах | в (куче | них)")
}

func (g *russian) defineConditions() {
	g.defineComparisons()
	g.definePredicates()

	// A subject is what a predicate speaks of.
	g.subject = phrase.NewKind[variable](g.Grammar, "subject")
	subject := g.subject
	subject.Rule("[текущ*] <count> [камн*] [<place> | куче]", func(m *phrase.Match) variable { return g.place.Or(m, chosenPile) })
	subject.Rule("<place> <count> камн* | камн* <place>", g.place.Of)
	subject.Means("сумма", pileSum)
	subject.Means("камн* | оно | (это | записанное | написанное | полученное) (число | значение) [на доске] | размер кучи", chosenPile)
	subject.Means("(суммарн* | общ*) <count> камн* [<all-piles> | на столе] | сумм* ([<count>] камн* [<all-piles>] | [этих | обеих | 2] чисел [пары | в паре])", pileSum)
	subject.Means("произведени* ([<count>] камн* [<all-piles>] | чисел [пары | в паре])", pileProduct)
	subject.Means("(разниц* | разност*) [между] [<count>] камн* [<all-piles> | между кучами]", pileGap)
	subject.Means("[хотя бы] (1 | любое) из [2] чисел [пары]", somePile)

	one := phrase.NewKind[relation](g.Grammar, "relation")
	one.Rule("<subject> <predicate>", func(m *phrase.Match) relation {
		m.Require(g.predicate.Of(m).op != bare) // «количество становится 50» has lost its sign
		return g.predicate.Of(m).about(subject.Of(m))
	})
	one.Rule("<place> [<now>] [не #not] [<is>] [<together> #sum] <amount> | [не #not] <is> <amount> [<place>]", func(m *phrase.Match) relation {
		place := g.place.Or(m, chosenPile)
		if m.Has("sum") {
			m.Require(place == chosenPile || place == pileSum)
			place = pileSum
		}
		m.Require(!m.Has("not") || place != anyPile && place != somePile && place != eachPile)
		return g.amount.Of(m).deniedIf(m, m.Has("not")).about(place)
	})
	g.Words("no-stones", "(нет | не <is>) [больше] (камн* | ни 1 камн*) | камн* (нет | не <is>) | (закончатся | заканчиваются | кончатся) камн*")
	one.Rule("<place> <no-stones>", func(m *phrase.Match) relation { return compared(pf.Equal, constant(0)).about(g.place.Of(m)) })
	one.Means("ни в 1 из <piles> <no-stones> | (обе | все) кучи <is> пуст*", compared(pf.Equal, constant(0)).about(pileSum))
	one.Means("куча (<is> пуст* | опустеет)", compared(pf.Equal, constant(0)).about(chosenPile))

	// Two piles against each other.
	one.Rule("<place> [<is>] (<sign> камн* чем | [не #not] столько же камн* сколько) <place>", func(m *phrase.Match) relation {
		piles := g.place.All(m)
		m.Require(isPile(piles[0]) && isPile(piles[1]))
		return compared(g.sign.Or(m, pf.Equal), single(piles[1])).deniedIf(m, m.Has("not")).about(piles[0])
	})
	g.Words("equal-piles", "<count> камн* <all-piles> [<is>] (одинаков* | равн* | совпад* | сравня*) | <all-piles> [<is>] (поровну камн* | камн* поровну | (одинаков* | равн*) <count> камн*) | "+
		"кучи (содержат (одинаков* | равн*) <count> камн* | [<is>] (равны* | одинаковы*) | сравня*) | камн* <all-piles> [<is>] поровну")
	one.Means("<equal-piles>", compared(pf.Equal, single(firstPile+1)).about(firstPile))

	g.defineRelationsInLetters(one)

	g.condition = phrase.NewKind[*condition](g.Grammar, "condition")
	g.condition.Rule("<relation> ({и <relation>} | или <relation> {или <relation>} #or)", func(m *phrase.Match) *condition {
		return &condition{relations: one.All(m), or: m.Has("or")}
	})
	g.condition.Rule("<subject> не (кратно | делится) ни [на] <number> {ни [на] <number>}", func(m *phrase.Match) *condition {
		m.Require(slices.Min(g.number.All(m)) > 1 && subject.Of(m) != somePile && subject.Of(m) != eachPile)
		return &condition{relations: mapSlice(g.number.All(m), func(n int) relation { return leaves(n, 0).deniedIf(m, true).about(subject.Of(m)) })}
	})
	g.condition.Rule("<subject> <predicate> (и | но | или #or) <predicate>", func(m *phrase.Match) *condition {
		m.Require(subject.Of(m) != somePile && subject.Of(m) != eachPile)
		about := func(r relation) relation { return r.about(subject.Of(m)) }
		both := mapSlice(g.predicate.All(m), about)
		m.Require(!slices.ContainsFunc(both, func(r relation) bool { return r.op == reaches }))
		// A bare number goes on with what stands before it.
		m.Require(both[1].op != bare || m.Has("or") && both[0].kind == comparison && (both[0].op == bare || both[0].op == pf.Equal))
		return &condition{relations: both, or: m.Has("or")}
	})
	g.condition.Rule("<subject> (кратно | делится на) <number> (и | или #or) [на] <number>", func(m *phrase.Match) *condition {
		m.Require(slices.Min(g.number.All(m)) > 1 && subject.Of(m) != somePile && subject.Of(m) != eachPile)
		return &condition{relations: mapSlice(g.number.All(m), func(n int) relation { return leaves(n, 0).about(subject.Of(m)) }), or: m.Has("or")}
	})

	// A guard is of the position before a move, so its words must not be of a result.
	g.guard = phrase.NewKind[*condition](g.Grammar, "guard")
	g.guard.Rule("<condition>", func(m *phrase.Match) *condition {
		m.Require(!hasStem(m.Tokens, resultStems))
		return g.condition.Of(m)
	})
}

var resultStems = strings.Fields("буд стан стал окаж оказ остан остает остают получ достиг превыси превзойд")

func (g *russian) defineComparisons() {
	g.Words("more", "больше | более | большим | большей | большее | большего | свыше")
	g.Words("less", "меньше | менее | меньшим | меньшей | меньшее | меньшего")
	g.Words("equal", "равно | равна | равен | равн* ")
	g.sign = phrase.NewKind[pf.Op](g.Grammar, "sign")
	g.sign.Means("[строго] <more> | '>'", pf.Greater)
	g.sign.Means("[строго] <less> | '<'", pf.Less)
	g.sign.Means("не <less> | <more> или <equal> | <equal> или <more> | как минимум | хотя бы | ≥", pf.GreaterEqual)
	g.sign.Means("не <more> | <less> или <equal> | <equal> или <less> | ≤", pf.LessEqual)
	g.sign.Means("[в точности | ровно] <equal> | ровно | =", pf.Equal)
	g.sign.Means("не <equal> | ≠", pf.NotEqual)
}

// definePredicates reads what is said of a number.
func (g *russian) definePredicates() {
	g.Words("stones", "[<count>] камн* | штук*")
	bound := phrase.NewKind[relation](g.Grammar, "bound")
	bound.Rule("<sign> [чем] <value> [<stones>]", func(m *phrase.Match) relation { return compared(g.sign.Of(m), g.value.Of(m)) })
	bound.Rule("[<equal>] <value> [<stones>] (или | и) (<more> #more | <less>) [<stones>]", func(m *phrase.Match) relation {
		if m.Has("more") {
			return compared(pf.GreaterEqual, g.value.Of(m))
		}
		return compared(pf.LessEqual, g.value.Of(m))
	})
	bound.Rule("<value> [<stones>]", func(m *phrase.Match) relation { return compared(bare, g.value.Of(m)) })
	bound.Rule("(от <value> до | не <less> <value> [<stones>] (и | но) не <more>) <value> [<stones>] [включительно]", func(m *phrase.Match) relation {
		return between(m, g.value.All(m))
	})

	// An adjective goes before «число камней», or after a verb.
	adjective := phrase.NewKind[relation](g.Grammar, "adjective")
	adjective.Means("четн*", leaves(2, 0))
	adjective.Means("нечетн*", leaves(2, 1))
	adjective.Means("прост*", relation{other: constant(0), predicate: predicate{kind: primality, op: pf.Equal}})
	adjective.Means("двузначн*", relation{other: constant(0), predicate: predicate{kind: interval, low: 10, high: 99}})
	adjective.Rule("(кратн* | (делится | делиться) [нацело | без остатка] на | делящ* на) <number> [нацело | без остатка]", func(m *phrase.Match) relation {
		m.Require(g.number.Of(m) > 1)
		return leaves(g.number.Of(m), 0)
	})
	adjective.Rule("(оканчива* | заканчива*) (на [цифру] | цифрой) <number>", func(m *phrase.Match) relation {
		m.Require(g.number.Of(m) < 10)
		return leaves(10, g.number.Of(m))
	})
	adjective.Rule("дает остаток <number> при делении на <number>", func(m *phrase.Match) relation {
		rest, divisor := g.number.All(m)[0], g.number.All(m)[1]
		m.Require(rest < divisor)
		return leaves(divisor, rest)
	})

	g.amount = phrase.NewKind[relation](g.Grammar, "amount")
	g.amount.Rule("<bound>", bound.Of)
	g.amount.Rule("<adjective> <count> камн*", adjective.Of)

	g.predicate = phrase.NewKind[relation](g.Grammar, "predicate")
	g.predicate.Rule("[не #not] [<is> | лежит в пределах] <bound>", func(m *phrase.Match) relation { return bound.Of(m).deniedIf(m, m.Has("not")) })
	g.predicate.Rule("[<is> [числом]] [не #not] <adjective> [числом | число] | не #not <is> <adjective> [числом]", func(m *phrase.Match) relation {
		return adjective.Of(m).deniedIf(m, m.Has("not"))
	})
	g.predicate.Rule("[не #not] (превыша* | превыси* | превосход* | превзойд*) <value> [<stones>]", func(m *phrase.Match) relation {
		return compared(pf.Greater, g.value.Of(m)).deniedIf(m, m.Has("not"))
	})
	g.predicate.Rule("(достиг* [или превы* #passes]) [значения] <value> [<stones>] [(или | и) <more> #passes]", func(m *phrase.Match) relation {
		if m.Has("passes") {
			return compared(pf.GreaterEqual, g.value.Of(m))
		}
		return compared(reaches, g.value.Of(m))
	})
}

// defineRelationsInLetters reads «a + 2b ≥ 20 (a — количество камней в первой куче, …)».
func (g *russian) defineRelationsInLetters(one *phrase.Kind[relation]) {
	g.Words("holds", "выполняется (условие | неравенство)")
	one.Rule("[<holds>] <formula> <math-sign> <formula> [<legend>]", func(m *phrase.Match) relation {
		sides := g.formula.All(m)
		m.Require(sides[0].letters != nil)
		return compared(g.mathSign.Of(m), g.polynomial(m, sides[1], g.legend.Of(m))).of(g.polynomial(m, sides[0], g.legend.Of(m)))
	})
	one.Rule("[<holds>] <formula> ≤ <formula> ≤ <formula> [<legend>]", func(m *phrase.Match) relation {
		values := mapSlice(g.formula.All(m), func(f formula) polynomial { return g.polynomial(m, f, g.legend.Of(m)) })
		return between(m, []polynomial{values[0], values[2]}).of(values[1])
	})
	one.Rule("[число] <formula> <predicate> [<legend>]", func(m *phrase.Match) relation {
		m.Require(g.formula.Of(m).letters != nil && g.predicate.Of(m).op != bare)
		return g.predicate.Of(m).of(g.polynomial(m, g.formula.Of(m), g.legend.Of(m)))
	})
	g.mathSign = phrase.NewKind[pf.Op](g.Grammar, "math-sign")
	for op, words := range comparisonWords {
		g.mathSign.Means("'"+words.sign+"'", op)
	}
}

func compared(op pf.Op, other polynomial) relation {
	return relation{other: other, predicate: predicate{kind: comparison, op: op}}
}

func leaves(divisor, rest int) relation {
	return relation{other: constant(0), predicate: predicate{kind: remainder, op: pf.Equal, divisor: divisor, rest: rest}}
}

// between drops the match unless both ends are numbers.
func between(m *phrase.Match, ends []polynomial) relation {
	low, lowFixed := ends[0].asConstant()
	high, highFixed := ends[1].asConstant()
	m.Require(lowFixed && highFixed && low <= high)
	return relation{other: constant(0), predicate: predicate{kind: interval, low: low, high: high}}
}

// about returns r as said of a subject, which stands for itself in the quantity.
func (r relation) about(subject variable) relation {
	r.quantity, r.subject = single(subject), subject
	return r
}

// of returns r as said of a formula.
func (r relation) of(quantity polynomial) relation {
	r.quantity, r.subject = quantity, noVariable
	return r
}

// deniedIf returns r or its opposite. It drops the match if r has none.
func (r relation) deniedIf(m *phrase.Match, denied bool) relation {
	if denied {
		r.op = r.op.Opposite()
		m.Require(r.op != "")
	}
	return r
}

// only returns the condition of one relation.
func only(r relation) *condition { return &condition{relations: []relation{r}} }

// and returns the condition that both hold, if it needs no parentheses. Either may be nil.
func (c *condition) and(other *condition) (*condition, bool) {
	switch {
	case c == nil:
		return other, true
	case other == nil:
		return c, true
	}
	return &condition{relations: slices.Concat(c.relations, other.relations)}, !c.or && !other.or
}

// denied returns the opposite of c, and drops the match if the model lacks one.
func (c *condition) denied(m *phrase.Match) *condition {
	opposite := &condition{or: !c.or && len(c.relations) > 1}
	for _, r := range c.relations {
		if r.op == bare {
			r.op = pf.Equal
		}
		if r.subject == somePile || r.subject == eachPile {
			r = r.about(someOrEachPile(r.subject == eachPile))
		}
		opposite.relations = append(opposite.relations, r.deniedIf(m, true))
	}
	return opposite
}
