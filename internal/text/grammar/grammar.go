// Package grammar holds the parts of a sentence that a format of the catalogue
// cannot make alone: numbers, ordinals, lists, and the players' names.
//
// Words agree through the forms of a format (see package message). An [Int]
// picks a plural, an [If] one of two words, and a [Player] a gender:
//
//	lang.Sprintf("%v took %v {#2 stone|stones} on {#1 his|her|their} turn", player, grammar.Int(n))
//
// The Russian entry lists the forms in whichever case its sentence needs, as in
// "не более %v {#1 камня|камней|камней}".
package grammar

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// An If picks the first of two forms if it is true: "an {#1 even|odd} number".
type If bool

// Form returns 0 for true, and 1 for false.
func (b If) Form() int { return arith.Bool(!bool(b)) }

// And returns the items as "a, b and c".
func And(lang locale.Lang, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return lang.Sprintf("%s and %s", strings.Join(items[:last], ", "), items[last])
}

// TaskTitle is [Task] without its full stop, to stand alone: "Question 19".
func TaskTitle(lang locale.Lang, name string) string {
	return strings.TrimSuffix(Task(lang, name), ".")
}

// Task returns the heading of the question with this name, ending in
// punctuation. A number or a short name gets a word before it: "Question 19.".
func Task(lang locale.Lang, name string) string {
	first, _ := utf8.DecodeRuneInString(name)
	if unicode.IsDigit(first) || utf8.RuneCountInString(name) <= 2 {
		name = lang.Sprintf("Question %s", name)
	}
	if strings.TrimRight(name, ".?!:)") != name {
		return name
	}
	return name + "."
}

// Number returns n with a true minus sign.
func Number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// An Int is an argument of a format that %v prints as [Number] does, and that
// a noun can agree with: "%v {#1 stone|stones}".
type Int int

func (n Int) String() string { return Number(int(n)) }

// A Case is the form of a Russian ordinal. Before a pile it includes the
// preposition, which is «во» before «второй» and «в» before the others.
type Case int

// The cases that sentences need.
const (
	To           Case = iota // в первую кучу
	From                     // из первой кучи
	In                       // в первой куче
	Instrumental             // первым ходом
	Genitive                 // первого хода
)

// Form picks an ordinal's form, or that of a word beside it: {#1 to|from|in}.
func (c Case) Form() int { return int(c) }

var (
	ordinals  = []message.Format{"first{@ordinal}", "second{@ordinal}", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	cardinals = []message.Format{"two", "three", "four", "five", "six", "seven", "eight", "nine"}
)

// Ordinal returns "second" for 2, and digits beyond ten: "21st". n is positive.
func Ordinal(lang locale.Lang, n int, c Case) string {
	if n <= len(ordinals) {
		return lang.Sprintf(ordinals[n-1], c)
	}
	suffix := "th"
	if last := n % 10; n%100/10 != 1 && 1 <= last && last <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return lang.Sprintf("%d%s{@ordinal}", n, suffix, c)
}

// Cardinal returns the word for n before a noun that is not feminine, and digits
// beyond nine. n is 2 or more.
func Cardinal(lang locale.Lang, n int) string {
	if n-2 >= len(cardinals) {
		return Number(n)
	}
	return lang.Sprintf(cardinals[n-2])
}
