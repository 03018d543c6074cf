package grammar

import (
	"fmt"

	"github.com/gamebook/gamebook/internal/text/locale"
)

// A Lang is a language.
type Lang string

// The languages.
const (
	Russian Lang = "ru"
	English Lang = "en"
)

// Parse returns the language of this code.
func Parse(code string) (Lang, error) {
	if l := Lang(code); l == Russian || l == English {
		return l, nil
	}
	return "", fmt.Errorf("no language %q: use \"en\" or \"ru\"", code)
}

// Pick returns the text in this language.
func (l Lang) Pick(russian, english string) string {
	if l == Russian {
		return russian
	}
	return english
}

// Say formats the text in this language, as fmt.Sprintf does.
func (l Lang) Say(russian, english string, args ...any) string {
	return fmt.Sprintf(l.Pick(russian, english), args...)
}

// And returns "a, b and c".
func (l Lang) And(items []string) string { return And(locale.Lang(l), items) }

// Task returns the heading of a question.
func (l Lang) Task(name string) string { return Task(locale.Lang(l), name) }

// Cardinal returns "two" for 2.
func (l Lang) Cardinal(n int) string { return Cardinal(locale.Lang(l), n) }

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
