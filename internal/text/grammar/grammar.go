// Package grammar holds the parts of a sentence that a format of the catalogue
// cannot make alone: numbers, ordinals, lists, and the players' names.
//
// Words agree through the forms of a format (see package message). An [Int]
// picks a plural, and a [Player] picks a gender:
//
//	lang.Sprintf("%v took %v {#2 stone|stones} on {#1 his|her|their} turn", player, grammar.Int(n))
//
// The Russian entry lists the forms in whichever case its sentence needs, as in
// "не более %v {#1 камня|камней|камней}".
package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/text/locale"
)

// And returns the items as "a, b and c".
func And(lang locale.Lang, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return lang.Sprintf("%s and %s", strings.Join(items[:last], ", "), items[last])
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
