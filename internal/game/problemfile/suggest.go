package problemfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// toLatin turns Cyrillic letters into the Latin ones that they look like.
var toLatin = strings.NewReplacer(
	"а", "a", "в", "b", "ь", "b", "е", "e", "к", "k", "м", "m", "о", "o", "п", "n", "р", "p", "с", "c", "у", "y", "х", "x",
	"А", "A", "В", "B", "Е", "E", "К", "K", "М", "M", "Н", "H", "О", "O", "Р", "P", "С", "C", "Т", "T", "У", "Y", "Х", "X",
)

// nearest returns the one of known that word was most likely meant to be, or
// "" if none is near.
func nearest(word string, known []string) string {
	const mostCompared = 200
	fold := func(s string) []rune { return []rune(strings.ToLower(toLatin.Replace(s))) }
	latin, folded := toLatin.Replace(word), fold(word)
	best, bestDistance := "", 2+len(folded)/5
	for _, k := range known[:min(len(known), mostCompared)] {
		if toLatin.Replace(k) == latin {
			return k
		}
		if d := distance(folded, fold(k), bestDistance); d < bestDistance {
			best, bestDistance = k, d
		}
	}
	return best
}

// suggest returns a hint that names the nearest of known, starting with "; ",
// or "" if none is near.
func suggest(word string, known []string) string {
	switch best := nearest(word, known); {
	case best == "":
		return ""
	case toLatin.Replace(best) == toLatin.Replace(word):
		return lookalikeHint(word, best)
	case strings.EqualFold(best, word):
		return fmt.Sprintf("; did you mean %s? Capital and small letters differ", best)
	default:
		return fmt.Sprintf("; did you mean %s?", best)
	}
}

// lookalikeHint explains how two words that look the same differ.
func lookalikeHint(word, meant string) string {
	want := []rune(meant)
	for i, r := range []rune(word) {
		if r != want[i] {
			return fmt.Sprintf("; did you mean %s? This %c is %s, and should be the %s %c", meant, r, script(r), script(want[i]), want[i])
		}
	}
	return ""
}

func script(r rune) string {
	if unicode.Is(unicode.Cyrillic, r) {
		return "Cyrillic"
	}
	return "Latin"
}

// distance returns how many insertions, deletions, changes and swaps of
// neighbours turn a into b, or limit if that is no less.
func distance(a, b []rune, limit int) int {
	const longest = 40 // of words worth comparing
	if len(a) > longest || len(a)-len(b) >= limit || len(b)-len(a) >= limit {
		return limit
	}
	var older, old []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = old[j-1]
			default:
				row[j] = 1 + min(old[j], row[j-1], old[j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					row[j] = min(row[j], older[j-2]+1)
				}
			}
		}
		older, old = old, row
	}
	return old[len(b)]
}

// suggestOrList is like suggest, but lists the choices if none is near.
func suggestOrList(word string, known []string) string {
	if hint := suggest(word, known); hint != "" || len(known) == 0 {
		return hint
	}
	const most = 20
	if len(known) > most {
		known = append(slices.Clone(known[:most]), "…")
	}
	return "; expected one of: " + strings.Join(known, ", ")
}
