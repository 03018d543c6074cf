package statement

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// russian is the grammar of statements. Each read_*.go file that has a define
// method adds the rules for one part of it.
//
// In patterns, «камн*» stands for whatever is played with and «куч*» for
// whatever holds it (see read_words.go). Commas, dashes and parentheses may
// stand anywhere; a pattern names one only where the meaning needs it.
type russian struct {
	*phrase.Grammar
	reader *reader // for the names that earlier sentences have given

	number, nth, player *phrase.Kind[int]
	name                *phrase.Kind[string]
	formula             *phrase.Kind[formula]
	value               *phrase.Kind[polynomial] // of a number, or of a formula in the unknowns
	legend              *phrase.Kind[legend]

	place, pile, subject *phrase.Kind[variable]
	sign, mathSign       *phrase.Kind[pf.Op]
	predicate            *phrase.Kind[relation] // with no quantity yet
	amount               *phrase.Kind[relation] // the same, as in «не менее 5 камней»
	condition, guard     *phrase.Kind[*condition]
	moves                *phrase.Kind[[]move]
	uses                 *phrase.Kind[int]
	changes              *phrase.Kind[[]change]
	distance             *phrase.Kind[*condition]
	way, rounding        *phrase.Kind[effectKind]
	extreme              *phrase.Kind[pf.ReducerKind]
	which                *phrase.Kind[[]request]
	pileOfSize           *phrase.Kind[startFact]
	claims               *phrase.Kind[[]claim]

	heading  *phrase.Kind[[]fact] // needs no full stop
	opener   *phrase.Kind[[]fact] // can be a sentence, or begin one
	part     *phrase.Kind[[]fact] // can be a sentence, or a part of one
	sentence *phrase.Kind[[]fact]
}

func newRussian(r *reader) *russian {
	g := &russian{Grammar: phrase.NewGrammar(), reader: r}
	g.pileOfSize = phrase.NewKind[startFact](g.Grammar, "pile-of-size")
	g.heading = phrase.NewKind[[]fact](g.Grammar, "heading")
	g.opener = phrase.NewKind[[]fact](g.Grammar, "opener")
	g.part = phrase.NewKind[[]fact](g.Grammar, "part")
	g.sentence = phrase.NewKind[[]fact](g.Grammar, "sentence")

	g.Words("count", "количеств* | число | числа | числом | числу")
	g.Words("player-word", "игрок* | участник*")
	g.Words("opponent", "[его | ее | их] (противни* | соперни* | оппонент* | друг* игрок*)")
	g.Words("may", "может | могут | можно | сможет | разрешается | разрешено | имеет право")
	g.Words("is", "есть | было | был | была | были | будет | будут | стало | стал | стала | станет | станут | становится | становятся | "+
		"оказ* | окаж* | остал* | остает* | остают* | останет* | останут* | является | лежит | лежат | лежал* | находится | находятся | находил* | "+
		"имеется | имеются | имел* | содержится | содержал*")
	g.Words("now", "сейчас | уже | в (данный | этот | настоящий) момент")
	g.Words("freely", "(по [своему | его] (выбору | усмотрению | желанию) [игрока] | на [свой] выбор)")
	g.Words("moreover", "при этом | причем | кроме того | также | так же | однако | но | а | и | тогда | то есть | так что")

	g.defineNames()
	g.defineFormulas()
	g.definePlaces()
	g.defineConditions()
	g.defineMoves()
	g.defineSetting()
	g.defineLimits()
	g.defineEnding()
	g.defineExamples()
	g.defineStarts()
	g.defineClaims()
	g.defineQuestions()
	g.defineHeadings()
	g.defineBoilerplate()

	g.sentence.Rule("[<moreover>] (<opener> | <part>) {((, | ; | - | '(') [<moreover>] | <moreover>) <part>}", func(m *phrase.Match) []fact {
		facts := slices.Concat(g.opener.Of(m), slices.Concat(g.part.All(m)...))
		if asked := slices.IndexFunc(facts, isOfQuestion); asked >= 0 {
			m.Require(!slices.ContainsFunc(facts[asked:], is[startFact])) // «S < 5» is then one of the conditions
		}
		return facts
	})
	return g
}

// is reports whether a fact is a T.
func is[T fact](f fact) bool {
	_, ok := f.(T)
	return ok
}

func isOfQuestion(f fact) bool { return is[askedPart](f) || is[givenFact](f) }

// says adds a sentence that always states the same facts. That of boilerplate is an [aside].
func (g *russian) says(pattern string, first fact, more ...fact) {
	g.part.Means(pattern, append([]fact{first}, more...))
}

// states adds a sentence that states one fact.
func (g *russian) states(pattern string, build func(*phrase.Match) fact) {
	g.part.Rule(pattern, func(m *phrase.Match) []fact { return []fact{build(m)} })
}
