package grammar

import (
	"testing"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestNounsAgreeWithAnInt(t *testing.T) {
	for n, want := range map[Int]string{
		0:   "0 камней, 0 stones",
		1:   "1 камень, 1 stone",
		2:   "2 камня, 2 stones",
		14:  "14 камней, 14 stones",
		21:  "21 камень, 21 stones",
		111: "111 камней, 111 stones",
		-1:  "−1 камень, −1 stone",
		-22: "−22 камня, −22 stones",
	} {
		got := locale.Russian.Sprintf("%v {#1 камень|камня|камней}, ", n) + locale.English.Sprintf("%v {#1 stone|stones}", n)
		if got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}

func TestPhrases(t *testing.T) {
	ru, en := locale.Russian, locale.English
	const inPile, pronoun = "{#1 в|во} %v", "%v: {#1 his|her|their}"
	for _, c := range [][2]string{
		{And(en, nil), ""},
		{And(en, []string{"a"}), "a"},
		{And(en, []string{"a", "b", "c"}), "a, b and c"},
		{And(ru, []string{"a", "b"}), "a и b"},
		{Task(ru, "19"), "Задание 19."},
		{Task(en, "b)"), "Question b)"},
		{Task(ru, "Кто выиграет?"), "Кто выиграет?"},
		{Task(en, "warm-up"), "warm-up."},
		{Cardinal(ru, 2) + " " + Cardinal(en, 9), "два nine"},
		{ru.Sprintf(inPile, Ordinal(ru, 2, FeminineOblique)), "во второй"},
		{ru.Sprintf(inPile, Ordinal(ru, 3, FeminineOblique)), "в третьей"},
		{en.Sprintf(pronoun, Players(&pf.File{}, en)[1]), "Vanya: his"},
		{en.Sprintf(pronoun, Player{Name: "Ann", Gender: pf.Feminine}), "Ann: her"},
		{en.Sprintf(pronoun, Player{Name: "Kim"}), "Kim: their"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q; want %q", c[0], c[1])
		}
	}
}

func TestOrdinals(t *testing.T) {
	for n, want := range map[int]string{
		1: "первым первого первой первую first", 3: "третьим третьего третьей третью third", 10: "десятым десятого десятой десятую tenth",
		11: "11-м 11-го 11-й 11-ю 11th", 21: "21-м 21-го 21-й 21-ю 21st", 22: "22-м 22-го 22-й 22-ю 22nd", 113: "113-м 113-го 113-й 113-ю 113th",
	} {
		got := ""
		for _, e := range []Case{Instrumental, Genitive, FeminineOblique, FeminineAccusative} {
			got += Ordinal(locale.Russian, n, e).String() + " "
		}
		if got += Ordinal(locale.English, n, Genitive).String(); got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}
