package grammar

import (
	"bytes"
	"strings"
	"testing"

	"github.com/yuin/goldmark"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestNumbersAgree(t *testing.T) {
	for n, want := range map[int]string{
		0:   "0 камней, 0 камней, 0 раз, 0 ходов, 0 stones",
		1:   "1 камень, 1 камня, 1 раз, 1 ход, 1 stone",
		2:   "2 камня, 2 камней, 2 раза, 2 хода, 2 stones",
		5:   "5 камней, 5 камней, 5 раз, 5 ходов, 5 stones",
		11:  "11 камней, 11 камней, 11 раз, 11 ходов, 11 stones",
		14:  "14 камней, 14 камней, 14 раз, 14 ходов, 14 stones",
		21:  "21 камень, 21 камня, 21 раз, 21 ход, 21 stones",
		22:  "22 камня, 22 камней, 22 раза, 22 хода, 22 stones",
		111: "111 камней, 111 камней, 111 раз, 111 ходов, 111 stones",
		-21: "−21 камень, −21 камня, −21 раз, −21 ход, −21 stones",
	} {
		got := strings.Join([]string{
			Russian.Count(n, Stone), Russian.CountOf(n, Stone), Russian.Count(n, Time), Russian.Count(n, Move), English.CountOf(n, Stone),
		}, ", ")
		if got != want {
			t.Errorf("got %s; want %s", got, want)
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

func TestExprIsWrittenAsTyped(t *testing.T) {
	for _, text := range []string{
		"a - (S - 1) * 2", "(-a) ** 2 + (a ** 2) ** 3", "not (W1 or L) and some(1 <= a < S)", "(a if D else 2) % 3", "max(a, -S) // (2 * a)", "(a > 1) == W2",
	} {
		f, err := pf.Parse("test", []byte("piles: a\nmoves: [x + 1]\nstart: S\nvary: S in 1..2\nquestions:\n  1: count where "+text))
		if err != nil {
			t.Fatal(err)
		}
		if got := Expr(f.Questions[0].Parts[0].Where); got != text {
			t.Errorf("got %s; want %s", got, text)
		}
	}
}

func TestDocKeepsTextAsText(t *testing.T) {
	doc := Doc{{Kind: Heading, Text: "# a"}, {Lead: "*b*.", Text: "<i>[c](d)"}, {Kind: Item, Text: "1. `e`"}, {Kind: Verbatim, Text: "*f*"}}
	var html bytes.Buffer
	if err := goldmark.Convert([]byte(doc.Markdown()), &html); err != nil {
		t.Fatal(err)
	}
	want := "<h3># a</h3>\n<p><strong>*b*.</strong> &lt;i&gt;[c](d)</p>\n<ul>\n<li>1. `e`</li>\n</ul>\n<p><em>f</em></p>\n"
	if html.String() != want {
		t.Errorf("got %q; want %q", html.String(), want)
	}
	if got := (Doc{{Text: "S = 3, at (7, 30) → (8, 30)"}}).Markdown(); strings.ReplaceAll(got, "\u00a0", "~") != "S~=~3, at (7,~30)~→~(8,~30)\n" {
		t.Errorf("a position can break across lines: %q", got)
	}
	if got := (Doc{{Text: "a\x1b[2Jb\nc"}}).Plain(); got != "a [2Jb c\n" {
		t.Errorf("control characters reach the terminal: %q", got)
	}
}
