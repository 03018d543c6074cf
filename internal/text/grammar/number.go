package grammar

import "strconv"

// A Noun has the forms that follow a number. The Russian ones are those after
// 1, 2 and 5 in the nominative, and the noun is inanimate and not feminine.
type Noun struct {
	One, Few, Many   string
	Singular, Plural string
}

// The nouns that games count.
var (
	Stone = Noun{"камень", "камня", "камней", "stone", "stones"}
	Move  = Noun{"ход", "хода", "ходов", "move", "moves"}
	Time  = Noun{"раз", "раза", "раз", "time", "times"}
	Value = Noun{"значение", "значения", "значений", "value", "values"}
)

// Count returns n with its noun, as a subject or a direct object: "21 камень".
func (l Lang) Count(n int, noun Noun) string {
	form := noun.Many
	switch last, teen := lastDigit(n); {
	case l == English && (n == 1 || n == -1):
		form = noun.Singular
	case l == English:
		form = noun.Plural
	case teen:
	case last == 1:
		form = noun.One
	case 2 <= last && last <= 4:
		form = noun.Few
	}
	return Number(n) + " " + form
}

// CountOf is [Lang.Count] in the genitive, as after "не менее": "21 камня".
func (l Lang) CountOf(n int, noun Noun) string {
	noun.One, noun.Few = noun.Few, noun.Many
	return l.Count(n, noun)
}

func lastDigit(n int) (digit int, teen bool) {
	n %= 100
	n = max(n, -n)
	return n % 10, n/10 == 1
}

// An Ending is the case and gender of a Russian ordinal.
type Ending int

// The endings, each named for a phrase that takes it.
const (
	ByMove   Ending = iota // первым ходом
	OfMove                 // первого хода
	InPile                 // в первой куче, из первой кучи
	IntoPile               // в первую кучу
)

var (
	russianStems    = []string{"перв", "втор", "трет", "четвёрт", "пят", "шест", "седьм", "восьм", "девят", "десят"}
	englishOrdinals = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
)

// Ordinal returns "second" for 2, and digits beyond ten. n is positive.
func (l Lang) Ordinal(n int, e Ending) string {
	switch last, teen := lastDigit(n); {
	case l == Russian && n == 3:
		return "трет" + [...]string{"ьим", "ьего", "ьей", "ью"}[e]
	case l == Russian && n <= len(russianStems):
		return russianStems[n-1] + [...]string{"ым", "ого", "ой", "ую"}[e]
	case l == Russian:
		return strconv.Itoa(n) + [...]string{"-м", "-го", "-й", "-ю"}[e]
	case n <= len(englishOrdinals):
		return englishOrdinals[n-1]
	case teen || last == 0 || last > 3:
		return strconv.Itoa(n) + "th"
	default:
		return strconv.Itoa(n) + [...]string{"st", "nd", "rd"}[last-1]
	}
}

// Cardinal returns the word for n, from 2 to 9, before a noun that is not feminine.
func (l Lang) Cardinal(n int) string {
	return l.Pick(
		[]string{"два", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять"}[n-2],
		[]string{"two", "three", "four", "five", "six", "seven", "eight", "nine"}[n-2])
}
