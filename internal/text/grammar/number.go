package grammar

import (
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Number returns n with a true minus sign.
func Number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// An Int is an argument of a format that %v prints as [Number] does, and that
// a noun can agree with: "%v {#1 stone|stones}".
type Int int

func (n Int) String() string { return Number(int(n)) }

// A Case is the case and gender of a Russian ordinal. English ignores it.
type Case int

// The cases that sentences need.
const (
	Instrumental       Case = iota // первым ходом
	Genitive                       // первого хода
	FeminineOblique                // в первой куче, из первой кучи
	FeminineAccusative             // в первую кучу
)

// Form picks an ordinal's ending.
func (c Case) Form() int { return int(c) }

var (
	ordinals  = []message.Format{"first{@ordinal}", "second{@ordinal}", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	cardinals = []message.Format{"two", "three", "four", "five", "six", "seven", "eight", "nine"}
)

// An OrdinalWord is an argument of a format that %v prints. The Russian
// preposition before it agrees with it: "{#1 в|во} %v куче".
type OrdinalWord struct {
	n    int
	text string
}

func (o OrdinalWord) String() string { return o.text }

// Form returns 1 for "второй", which alone takes "во", and 0 for the rest.
func (o OrdinalWord) Form() int {
	if o.n == 2 {
		return 1
	}
	return 0
}

// Ordinal returns "second" for 2, and digits beyond ten: "21st". n is positive.
func Ordinal(lang locale.Lang, n int, c Case) OrdinalWord {
	if n <= len(ordinals) {
		return OrdinalWord{n, lang.Sprintf(ordinals[n-1], c)}
	}
	suffix := "th"
	if last := n % 10; n%100/10 != 1 && 1 <= last && last <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return OrdinalWord{n, lang.Sprintf("%d%s{@ordinal}", n, suffix, c)}
}

// Cardinal returns the word for n, from 2 to 9, before a noun that is not feminine.
func Cardinal(lang locale.Lang, n int) string { return lang.Sprintf(cardinals[n-2]) }
