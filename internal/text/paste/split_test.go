package paste

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/text/phrase"
)

// spelt shows a number by its value, an ordinal with °, and an optional token in brackets.
func spelt(tokens []phrase.Token) string {
	var words []string
	for _, t := range tokens {
		word := t.Text
		switch t.Class {
		case phrase.Number:
			word = strconv.Itoa(t.Value)
		case phrase.Ordinal:
			word = strconv.Itoa(t.Value) + "°"
		}
		if t.Optional {
			word = "[" + word + "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func TestPiecesHoldAllOfTheText(t *testing.T) {
	text := Split("«Игра  «Камни»\n\"Ход\" один.\nб) «Два» ___")
	got := text.Pieces([]phrase.Token{text.Tokens[0], text.Tokens[2], text.Tokens[5]})
	if want := []string{"«Игра «Камни»", `"Ход" один.`, "б) «Два» ___"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSplit(t *testing.T) {
	for pasted, want := range map[string]string{
		"Сто двадцать пять, двух тысяч": "125 [,] 2000",
		"два три":                "2 3",
		"10 000 и 3-х":           "10000 и 3",
		"третьим или 11-м ходом": "3° или 11° ходом",
		"в 1,5 раза":             "в 1,5 раза",
		"Чёт\u00adное коли-\nчество, т. е. кyча": "четное количество [,] то есть куча",
		"может:\n– взять;\nб) дать\n3. ждать":    "может [,] [;] взять ; ; дать ; ждать",
		`$1 \le S <= 9$`:                   "1 ≤ s ≤ 9",
		"от −5 до 2·S – 1":                 "от − 5 до 2 · s [-] 1",
		"кучу\n12\nкамней":                 "кучу [12] камней",
		"в\n4 https://example.org/a\nкуче": "в куче",
		"Винни-Пух":                        "винни-пух",
	} {
		if got := spelt(Split(pasted).Tokens); got != want {
			t.Errorf("%q: got %q, want %q", pasted, got, want)
		}
	}
}

func TestLinesKeepTheirNumbers(t *testing.T) {
	text := Split("пер-\nвая\nСтраница 2 из 3\n<p>четвёртая   строка</p>")
	if last := text.Tokens[1:]; last[0].Line != 4 || text.Quote(last) != "четвёртая строка" {
		t.Errorf("got %q in line %d", text.Quote(last), last[0].Line)
	}
}
