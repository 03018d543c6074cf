package explain

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func TestArgumentsOfSayStayText(t *testing.T) {
	type name string
	for _, test := range []struct {
		format string
		args   []any
		want   string
	}{
		{"**%s**", []any{"<b>*a* $5 | [x](y)"}, `**\<b\>\*a\* \$5 \| \[x\](y)**`},
		{"%v %q %c", []any{name("# a\nb"), "_", '*'}, `\# a b "\_" \*`},
		{"$%d %v %.1f$", []any{-1, int64(-2), -0.25}, "$-1 -2 -0.2$"},
		{"`%0*b`", []any{4, 5}, "`0101`"},
		{"%v; %02d; %v", []any{[]string{"*", "b"}, []int{-1, 2}, []int{}}, `\*, b; -1, 02; none`},
		{"%s %s", []any{Markdown("*a*"), []Markdown{"$b$", "c"}}, "*a* $b$, c"},
		{"%v %s", []any{[]solver.Label{solver.W(1), {}}, []byte("_")}, `W1, ? \_`},
		{"%v %v", []any{nil, solver.Period{Checked: 3}}, `\<nil\> no period seen for n \< 3`},
		{"%[2]s %[1]s 100%%", []any{"%d", "b"}, "b %d 100%"},
		{"%v", []any{[][]int{{1, 2}, {3, 5}}}, "(1, 2), (3, 5)"},
		{"%d; %v", []any{[][2]int{{1, 2}}, [][][]string{{{"*"}, {}}}}, `(1, 2); ((\*), ())`},
		{"%v", []any{piles.Answer{Question: "a", Partial: true, SearchedTo: 9}}, "a: no match (searched up to 9)"},
		{"%d %s %t %d", []any{solver.Win, solver.Win, true, big.NewInt(7)}, "1 win true 7"},
		{"100%%! %s %s", []any{Markdown("%!d(MISSING)"), []Markdown{"%!s(int=1)"}}, "100%! %!d(MISSING) %!s(int=1)"},
		{"%s %v %c!", []any{"%!s(string=a)", errors.New("%!v(BADINDEX)"), int('%')}, "%!s(string=a) %!v(BADINDEX) %!"},
	} {
		if !formatFits(test.format, test.args) {
			t.Errorf("%q is refused", test.format)
		}
		if got := sprintf(test.format, test.args, markdownText); got != test.want {
			t.Errorf("%q gives %q, want %q", test.format, got, test.want)
		}
	}
}

func TestSayRefusesAFormatThatDoesNotFit(t *testing.T) {
	for _, test := range []struct {
		format string
		args   []any
	}{
		{"Доля 50% позиций.", nil},
		{"all 100%", nil},
		{"50% of %d", []any{8}},
		{"%d and %d", []any{1}},
		{"%d", []any{1, 2}},
		{"none", []any{"a"}},
		{"%[2]d", []any{1}},
		{"%*d", []any{"a", 1}},
		{"%s", []any{1}},
		{"%d", []any{0.5}},
		{"%d", []any{Markdown("a")}},
		{"%d", []any{solver.W(1)}},
		{"%s", []any{nil}},
		{"%T", []any{"a"}},
		{"%d", []any{[][]any{{1, "a"}}}},
	} {
		got := panicOf(func() { Say(test.format, test.args...) })
		if !strings.Contains(fmt.Sprint(got), "write %% for a percent sign") {
			t.Errorf("%q with %v: the panic is %v", test.format, test.args, got)
		}
	}
}

func TestSayLeavesOutTheLineOfAMistake(t *testing.T) {
	_, err := piles.Parse("piles: s\nmoves: [x / 2]\nend: s <= 1\nstart: S\nvary: S in 2..9\nquestions: {a: all S where W1}")
	brief, _, hasLine := strings.Cut(fmt.Sprint(err), "\n")
	if !hasLine {
		t.Fatalf("the error is %v", err)
	}
	if got, want := sprintf("%v", []any{err}, markdownText), markdownText.escape(brief); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := sprintf("%v", []any{err}, plainText); got != err.Error() {
		t.Errorf("a claim has %q, want all of %q", got, err)
	}
}

func TestSayTranslatesLabelsAndAnswers(t *testing.T) {
	SetLang("ru")
	defer SetLang("en")
	labels := []solver.Label{solver.W(1), solver.L(2), {Outcome: solver.Draw}, {}}
	answers := []piles.Answer{{Question: "a", Values: []int{31, 34}}, {Question: "b"}}
	got := sprintf("%v; %v", []any{labels, answers}, markdownText)
	if want := "В1, П2, Н, ?; a: 31 34, b: подходящих значений нет"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func panicOf(f func()) (value any) {
	defer func() { value = recover() }()
	f()
	return nil
}

func TestClaimSpeaksTheDefaultLanguage(t *testing.T) {
	SetLang("ru")
	defer SetLang("en")
	got := panicOf(func() { Claim(false, "%s: %v, %v", "x * 2", solver.ErrCycle, []int{}) })
	if want := "неверно, что x * 2: в игре есть цикл, нет"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if panicOf(func() { SetLang("de") }) == nil {
		t.Error("an unknown language is accepted")
	}
}
