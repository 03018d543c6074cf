package markdown

import (
	"strings"
	"testing"
)

func TestWhatIsAFormula(t *testing.T) {
	for source, want := range map[string]string{
		"$a*b$ and $c*d$":                           "a*b|c*d",
		"$ a $, $$b$$, \\(c\\), \\\\(d\\\\)":        " a |b|c|d",
		"$a =\n- b$":                                "a =\n- b",
		"$$\na\n\n    b\n$$":                        "\na\n\n    b\n",
		"> $$\n> a > b\n> $$":                       "\n a > b\n ",
		`$\text{if $x$}$`:                           `\text{if $x$}`,
		`$\$5$ and ${a$`:                            `\$5|{a`,
		`\[ \alpha \] but \[1\]`:                    ` \alpha `,
		`\begin{a}\begin{a}x\end{a}\end{a}`:         `\begin{a}\begin{a}x\end{a}\end{a}`,
		"from $20 to $35, or $5 for $n$ of them":    "n",
		"20$ or 35$; $HOME/$USER; $A and $B":        "",
		"| price ($) | cost ($) |":                  "",
		`\$a$ b`:                                    "",
		"$a\n\nb$":                                  "",
		"`$a$` ``b`$c$`` $d$":                       "d",
		"```\n$a$\n\n$b$\n```\n$c$\n\n    $d$":      "c",
		"- item\n\n    $a$":                         "a",
		"[a](x/$b) [c](x/$d) http://e/$f$ <i>$g$":   "g",
		`<code>$a$</code> <a title="$b$">$c<d$</a>`: "c<d",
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
