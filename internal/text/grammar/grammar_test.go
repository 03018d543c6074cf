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
	const parity, pronoun = "{#1 even|odd} {#2 even|odd}", "%v: {#1 his|her|their}"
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
		{Ordinal(ru, 2, In), "во второй"},
		{Ordinal(ru, 2, To), "во вторую"},
		{en.Sprintf(parity, If(true), If(false)), "even odd"},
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
		1:   "первым первого в первой в первую из первой first",
		3:   "третьим третьего в третьей в третью из третьей third",
		10:  "десятым десятого в десятой в десятую из десятой tenth",
		11:  "11-м 11-го в 11-й в 11-ю из 11-й 11th",
		21:  "21-м 21-го в 21-й в 21-ю из 21-й 21st",
		22:  "22-м 22-го в 22-й в 22-ю из 22-й 22nd",
		113: "113-м 113-го в 113-й в 113-ю из 113-й 113th",
	} {
		got := ""
		for _, e := range []Case{Instrumental, Genitive, In, To, From} {
			got += Ordinal(locale.Russian, n, e) + " "
		}
		if got += Ordinal(locale.English, n, Genitive); got != want {
			t.Errorf("got %s; want %s", got, want)
		}
	}
}
