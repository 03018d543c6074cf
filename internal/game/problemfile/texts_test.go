package problemfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestTextsAreAsMeant(t *testing.T) {
	for typed, want := range map[string]string{
		// Values in TeX.
		`$\frac{{N}}{2}$`:                   `$\frac{77}{2}$`,
		`$\frac{{{N}}}{2}$`:                 `$\frac{77}{2}$`,
		`$\frac{a}{{N}} \frac1{{N}}$`:       `$\frac{a}{77} \frac1{77}$`,
		`$\frac{{N}}{{N + 1}}$`:             `$\frac{77}{78}$`,
		`$2^{{N}} x_{{N}} \sqrt[3]{{N}}$`:   `$2^{77} x_{77} \sqrt[3]{77}$`,
		`\(\sqrt{{N}}\) и $$2^ {{N}}$$`:     `\(\sqrt{77}\) и $$2^ {77}$$`,
		`$S < {{N}} \text{ из {{N}} }$`:     `$S < 77 \text{ из 77 }$`,
		`$2^{{M}}, {{M}}^2, 1 - {{M}}$`:     `$2^{-3}, (-3)^2, 1 - (-3)$`,
		`$\{{{M}}, {{2 ** 5}}\}$`:           `$\{-3, 32\}$`,
		`a_{{N}} {{N}}{{M}} \$2^{{N}}\$`:    `a_77 77-3 \$2^77\$`,
		"a `$2^{{N}}$` $5":                  "a `$2^77$` $5",
		`$\frac{{a + b}}{{1 + 2}} x^{{S}}$`: `$\frac{{a + b}}{{1 + 2}} x^{{S}}$`,
		`${{\alpha}} {{a+b}\over{2}}$`:      `${{\alpha}} {{a+b}\over{2}}$`,

		// Backslashes.
		`"$S \bmod 10$, $2 \times S \neq 7$"`:       `$S \bmod 10$, $2 \times S \neq 7$`,
		`"$\frac12 \le \xi\,\to \{\ne\right)$"`:     `$\frac12 \le \xi\,\to \{\ne\right)$`,
		`"2 \times 3 $$\nmax\n$$"`:                  "2 \\times 3 $$\nmax\n$$",
		`"$\\times \\\\ \\neq$"`:                    `$\times \\ \neq$`,
		`"$\begin{cases} a \\ b \end{cases}$"`:      `$\begin{cases} a \\ b \end{cases}$`,
		`"one\nequal\ttwo \"\u2264\" $$\nx\n$$ \\"`: "one\nequal\ttwo \"≤\" $$\nx\n$$ \\",
		"\"one \\\n  two\"":                         "one two",
		`'a\nb \\ $\times$'`:                        `a\nb \\ $\times$`,

		// Pictures.
		`a ![куча](моя куча.png) (b c.png)`: `a ![куча](моя%20куча.png) (b c.png)`,
		`a ![](img\рис ({{N}}).PNG "b c")`:  `a ![](img/рис%20(77).PNG "b c")`,
		"a ![](<b c.png>) `![](b c.png)`":   "a ![](<b c.png>) `![](b c.png)`",
		`a ![](b "c") (d e.png)`:            `a ![](b "c") (d e.png)`,
		`a ![](b) and (d e.png)`:            `a ![](b) and (d e.png)`,

		// Words that agree.
		`До {{N}} {{камень | камня | камней}}, {{M}} {{ход|хода|ходов}}`: "До 77 камней, -3 хода",
		`To {{N}} {{stone|stones}} in {{N - 76}} big {{pile|piles}}`:     "To 77 stones in 1 big pile",
		`До ${{N - 6}}$ {{камня|камней|камней}}`:                         "До $71$ камня",
	} {
		f, err := Parse("f", []byte(strings.Replace(clean, "77", "77, M: -3", 1)+"text: "+typed+"\n"))
		if err != nil {
			t.Errorf("%s: %v", typed, err)
		} else if got, err := f.Expand(f.Text); got != want || err != nil || f.Warnings != nil {
			t.Errorf("%s:\n got %s\nwant %s\n%v %v", typed, got, want, err, f.Warnings)
		} else if !strings.Contains(f.YAML(), typed) {
			t.Errorf("%s is not written back as it was typed", typed)
		}
	}
}

func TestWordsAgreeAsInOurOwnSentences(t *testing.T) {
	for n := -130; n <= 130; n++ {
		for lang, forms := range map[locale.Lang][]string{locale.Russian: {"a", "b", "c"}, locale.English: {"a", "b"}} {
			if got, want := agree(n, forms), lang.Sprintf("{#1 a|b|c}", n); got != want {
				t.Errorf("%d in %s: got form %s, want %s", n, lang, got, want)
			}
		}
	}
}

func TestTextInEachLanguage(t *testing.T) {
	f := mustParse(t, clean+"title:\n  ru: До {{N}}\n  en: To {{N}}\ntext: {en: Only English}\n")
	var got []string
	for _, text := range []Text{f.Title, f.Title.In("ru"), f.Title.In("en"), f.Text.In("ru")} {
		expanded, err := f.Expand(text)
		got = append(got, fmt.Sprint(expanded, err))
	}
	if want := "До 77<nil>|До 77<nil>|To 77<nil>|Only English<nil>"; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
	f = mustParse(t, clean+"title:\n  ru: До {{N}}\n  en: To {{N // 0}}\n")
	if _, err := f.Expand(f.Title); err == nil {
		t.Error("a value that fails in the second language is not reported")
	}
}
