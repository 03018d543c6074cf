package explain

import (
	"testing"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/solver"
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
	} {
		if got := sprintf(test.format, test.args, document.EscapeMarkdown); got != test.want {
			t.Errorf("%q gives %q, want %q", test.format, got, test.want)
		}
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
