package markdown

import (
	"strings"
	"testing"
)

func TestWhatIsAFormula(t *testing.T) {
	for source, want := range map[string]string{
		"$a*b$ and $c*d$":                          "a*b|c*d",
		"$ a $, $$b$$, \\(c\\), \\\\(d\\\\)":       " a |b|c|d",
		"$a =\n- b$":                               "a =\n- b",
		"$$\na\n\n    b\n$$":                       "\na\n\n    b\n",
		"> $$\n> a > b\n> $$":                      "\n a > b\n ",
		`$\text{if $x$}$`:                          `\text{if $x$}`,
		`$\$5$ and ${a$`:                           `\$5|{a`,
		`\[ \alpha \] but \[1\]`:                   ` \alpha `,
		`\begin{a}\begin{a}x\end{a}\end{a}`:        `\begin{a}\begin{a}x\end{a}\end{a}`,
		"from $20 to $35, or $5 for $n$ of them":   "n",
		"20$ or 35$; $HOME/$USER; $A and $B":       "",
		`An 8$\times$8 board and a 3$\times$3 one`: `\times|\times`,
		`8$×$8, 3$<$5, 2$ \cdot $2, $\pm$5, $a\cdot$2, $n$1, $2^n$3`:     `×|<| \cdot |\pm|a\cdot|n|2^n`,
		`$5-$10, $1,$2 or US$5 \& US$6; $A/$1`:                           "",
		`20$/35$`:                                                        "",
		"$$a$$ {#eq-sum}\nby @eq-sum, [-@eq-b_1] and @Eq-c.":             `\label{eq-sum}a|\eqref{eq-sum}|\eqref{eq-b_1}|\eqref{eq-c}`,
		"$$a$$ (eq2)\n$$b$$ (euler)\n{eq}`euler`":                        `\label{eq2}a|\label{euler}b|\eqref{euler}`,
		"$$a$$ (1)\n$$b$$ (equal)\n$$c$$ (eq2) says me@eq-x.org `@eq-a`": "a|b|c",
		"| price ($) | cost ($) |":                                       "",
		`\$a$ b`:                                                         "",
		"$a\n\nb$":                                                       "",
		"`$a$` ``b`$c$`` $d$":                                            "d",
		"```\n$a$\n\n$b$\n```\n$c$\n\n    $d$":                           "c",
		"- item\n\n    $a$":                                              "a",
		"[a](x/$b) [c](x/$d) http://e/$f$ <i>$g$":                        "g",
		`<code>$a$</code> <a title="$b$">$c<d$</a>`:                      "c<d",
	} {
		_, formulas := extract(source, true)
		var got []string
		for _, f := range formulas {
			if f.Literal == "" {
				got = append(got, f.TeX)
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}
