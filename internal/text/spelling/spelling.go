// Package spelling finds the name that a mistyped one was meant to be.
package spelling

import (
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/text/message"
)

// ToLatin turns Cyrillic letters into the Latin ones that they look like.
var ToLatin = strings.NewReplacer(
	"а", "a", "в", "b", "ь", "b", "е", "e", "к", "k", "м", "m", "о", "o", "п", "n", "р", "p", "с", "c", "у", "y", "х", "x",
	"А", "A", "В", "B", "Е", "E", "К", "K", "М", "M", "Н", "H", "О", "O", "Р", "P", "С", "C", "Т", "T", "У", "Y", "Х", "X",
)

// Alike reports whether two words differ at most in case, and in letters that look the same.
func Alike(a, b string) bool { return strings.EqualFold(ToLatin.Replace(a), ToLatin.Replace(b)) }

// Nearest returns the one of known that word was most likely meant to be, or
// "" if none is near.
func Nearest(word string, known []string) string {
	const mostCompared = 200
	fold := func(s string) []rune { return []rune(strings.ToLower(ToLatin.Replace(s))) }
	latin, folded := ToLatin.Replace(word), fold(word)
	best, bestDistance := "", 2+len(folded)/5
	for _, k := range known[:min(len(known), mostCompared)] {
		if ToLatin.Replace(k) == latin {
			return k
		}
		if d := distance(folded, fold(k), bestDistance); d < bestDistance {
			best, bestDistance = k, d
		}
	}
	return best
}

// Question returns a question that names the nearest of known, or the zero Message
// if none is near.
func Question(word string, known []string) message.Message {
	switch best := Nearest(word, known); {
	case best == "":
		return message.Message{}
	case ToLatin.Replace(best) == ToLatin.Replace(word):
		return lookalikeQuestion(word, best)
	case strings.EqualFold(best, word):
		return message.New("did you mean %s? Capital and small letters differ", best)
	default:
		return message.New("did you mean %s?", best)
	}
}

// lookalikeQuestion explains how two words that look the same differ.
func lookalikeQuestion(word, meant string) message.Message {
	want := []rune(meant)
	for i, letter := range []rune(word) {
		if letter != want[i] {
			return message.New("did you mean %s? This %c is %v, and should be the %v %c", meant, letter, alphabet(letter), alphabet(want[i]), want[i])
		}
	}
	return message.Message{}
}

func alphabet(letter rune) message.Format {
	if unicode.Is(unicode.Cyrillic, letter) {
		return "Cyrillic{@letter}"
	}
	return "Latin{@letter}"
}

// distance returns how many insertions, deletions, changes and swaps of
// neighbours turn a into b, or limit if that is no less.
func distance(a, b []rune, limit int) int {
	const longest = 40 // of words worth comparing
	if len(a) > longest || len(a)-len(b) >= limit || len(b)-len(a) >= limit {
		return limit
	}
	var twoAbove, above []int // the rows before this one
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = above[j-1]
			default:
				row[j] = 1 + min(above[j], row[j-1], above[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], twoAbove[j-2]+1)
				}
			}
		}
		twoAbove, above = above, row
	}
	return above[len(b)]
}
