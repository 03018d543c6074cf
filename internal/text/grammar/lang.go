// Package grammar holds what sentences in Russian and English are made of:
// numbers with their nouns, the players' names, and a document that can be
// written as Markdown or as plain text.
package grammar

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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
func (l Lang) And(items []string) string {
	if n := len(items) - 1; n > 0 {
		return strings.Join(items[:n], ", ") + l.Pick(" и ", " and ") + items[n]
	}
	return strings.Join(items, "")
}

// Task returns the heading of a question: "Question 19.".
func (l Lang) Task(name string) string {
	if first, _ := utf8.DecodeRuneInString(name); unicode.IsDigit(first) || utf8.RuneCountInString(name) <= 2 {
		name = l.Pick("Задание ", "Question ") + name
	}
	if strings.TrimRight(name, ".?!:)") != name {
		return name
	}
	return name + "."
}

// Number returns n with a true minus sign.
func Number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }
