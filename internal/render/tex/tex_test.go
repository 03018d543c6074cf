package tex

import (
	"encoding/xml"
	"errors"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/gamebook/gamebook/internal/testenv"
)

// corpus holds formulas that pandoc also knows.
var corpus = strings.Split(`x^{23} + a_{i,j}^{n+1} - 3.14
2 \le X \le 10^{18}, \quad A + B \ne 0
\frac12 + \dfrac{a}{b+c} \cdot \tfrac{1}{\frac{x}{y}}
\sqrt{2} + \sqrt[3]{x+1}
\sum_{i=1}^{n} i = \frac{n(n+1)}{2}
\prod_p \bigcup_{k} A_k \setminus B
\int_0^\infty e^{-x}\,dx
\lim_{n\to\infty} a_n = \max_{i} b_i
\sin^2 x + \log_2 n + \gcd(a,b)
\left\lfloor \frac{n}{2} \right\rfloor + \left\{ x \right\} + \left| y \right|
\bigl( a \bigr) \lceil x \rceil \langle u, v \rangle
\binom{n}{k} = {n \choose n-k}
a \equiv b \pmod{m}, a \bmod b
\operatorname{mex}\{ g(y) : y \in N(x) \} \oplus 1
\mathbb{N} \subseteq \mathbb{Z}, \mathcal{P}, \mathbf{v}, \mathfrak{g}, \mathrm{d}x
\text{если } n \text{ чётно}
f(n) = \begin{cases} 1 & n = 0 \\ n f(n-1) & \text{otherwise} \end{cases}
\begin{aligned} a &= b + c \\ &= d \end{aligned}
\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \begin{bmatrix} x \\ y \end{bmatrix}
\begin{array}{rl} 1 & 2 \\ 3 & 4 \end{array}
\underbrace{a + b}_{n} \overset{?}{=} \underset{x}{y}
\alpha\beta\gamma\varepsilon\varphi\Omega \Rightarrow \forall x \exists y \neg z
d \mid n, d \nmid m, x \notin A, a \not\equiv b
\newcommand{\pair}[2]{(#1, #2)} \pair{a}{b^2}`, "\n")

// skeleton reduces MathML to its characters and its two-dimensional structure.
func skeleton(mathml string) (string, error) {
	var b strings.Builder
	shapes := map[string]string{
		"mfrac": "frac", "msqrt": "sqrt", "mroot": "root", "mtable": "table", "mtr": "row", "mtd": "cell",
		"msub": "sub", "munder": "sub", "msup": "sup", "mover": "sup", "msubsup": "both", "munderover": "both",
	}
	var open []string
	for dec := xml.NewDecoder(strings.NewReader(mathml)); ; {
		token, err := dec.Token()
		if errors.Is(err, io.EOF) {
			return strings.NewReplacer(" ", "", "\u2061", "", "∣", "|", "\\", "∖", "·", "⋅").Replace(norm.NFKC.String(b.String())), nil
		} else if err != nil {
			return "", err
		}
		switch t := token.(type) {
		case xml.StartElement:
			open = append(open, t.Name.Local)
			b.WriteString(when(shapes[t.Name.Local] != "", shapes[t.Name.Local]+"«"))
		case xml.EndElement:
			open = open[:len(open)-1]
			b.WriteString(when(shapes[t.Name.Local] != "", "»"))
			// Mark where each part of a fraction or a script ends.
			b.WriteString(when(len(open) > 0 && !slices.Contains([]string{"", "sqrt", "cell"}, shapes[open[len(open)-1]]), "¦"))
		case xml.CharData:
			b.WriteString(when(len(open) > 0 && open[len(open)-1] != "annotation", string(t)))
		}
	}
}

func TestAgainstPandoc(t *testing.T) {
	if testing.Short() {
		t.Skip("starts pandoc")
	}
	cmd := exec.Command(testenv.Program(t, "pandoc"), "--from=markdown", "--mathml", "--wrap=none")
	cmd.Stdin = strings.NewReader("$$" + strings.Join(corpus, "$$\n\n$$") + "$$")
	out, err := cmd.Output()
	theirs := regexp.MustCompile(`(?s)<math.*?</math>`).FindAllString(string(out), -1)
	if err != nil || len(theirs) != len(corpus) {
		t.Fatalf("pandoc gave %d formulas of %d: %v", len(theirs), len(corpus), err)
	}
	for i, source := range corpus {
		ours, err := MathML(source, true, new(Definitions))
		got, _ := skeleton(ours)
		if want, _ := skeleton(theirs[i]); err != nil || got != want {
			t.Errorf("%s: %v\n ours %s\n pandoc %s", source, err, got, want)
		}
	}
}

func TestDetails(t *testing.T) {
	for _, c := range [][2]string{
		{`\cancelto{0}{x}`, `<msup><mrow class="tex-cancel"><mi>x</mi></mrow><mn>0</mn></msup>`},
		{`\bcancel{x}`, `<mrow class="tex-bcancel"><mi>x</mi></mrow>`},
		{`\begin{array}{c|cc}a&\multicolumn{2}{r|}{b}\\1&2&3\end{array}`, `<mtd columnspan="2" columnalign="right" class="tex-right"><mi>b</mi></mtd></mtr>`},
		{`\matrix{\multicolumn2c a&b}`, `<mtd columnspan="2"><mi>a</mi></mtd><mtd><mi>b</mi></mtd></mtr>`},
		{`\begin{align}a&=b\shortintertext{so}c&=d\end{align}`, `</mtr><mtr><mtd columnspan="2" columnalign="left"><mtext>so</mtext></mtd></mtr><mtr>`},
		{"a=\u0338b", "<mo>≠</mo>"},
		{"0.13\u0305", `<mn>0.1</mn><mrow class="tex-top"><mn>3</mn></mrow>`},
		{`\bar\!A`, `<mrow class="tex-top"><mspace width="0.4em" height="0.6em">`},
		{`x=-1`, `<mo lspace="0" rspace="0">−</mo><mn>1</mn>`},
		{`a\subset b<=c`, `<mo lspace="0.278em" rspace="0.278em">⊂</mo><mi>b</mi><mo lspace="0.278em" rspace="0">&lt;</mo>`},
		{`u^{\\*}`, `<msup><mi>u</mi><mo lspace="0" rspace="0">∗</mo></msup>`},
		{`\matrix{1\\*&2}`, `∗`},
		{`\cases{1&x\le 0}`, `<mi>x</mi><mo>≤</mo>`},
		{`\begin{aligned}[a,b]\end{aligned}`, `<mi>a</mi><mo>,</mo>`},
		{`\begin{pmatrix*}[r]1\end{pmatrix*}`, `<mtd columnalign="right"><mn>1</mn>`},
		{`\begin{array}{*{2}{r}@{}||l}1&2&3\end{array}`, `<mtd columnalign="right" class="tex-right-double"><mn>2</mn>`},
		{`\begin{equation}x+y\end{equation}^2`, `<mn>2</mn></msup>`},
		{`\boldsymbol{x\Gamma\phi\mathcal A\infty}`, `<mi>𝒙</mi><mi>𝚪</mi><mi>𝝓</mi><mi>𝓐</mi><mi class="tex-bold">∞</mi>`},
		{`\mathbf{Я}\textbf{\textit{a}}`, `<mtext class="tex-bold">Я</mtext><mtext class="tex-bold tex-italic">a</mtext>`},
		{`\text{\'e\textcolor{red}{a b}}`, "<mtext>é</mtext><mstyle mathcolor=\"red\"><mtext>a\u00a0b</mtext>"},
		{`\let\old\sqrt\def\sqrt#1{\old{#1!}}\sqrt x`, `<msqrt><mrow><mi>x</mi>`},
		{`a\color{red}+b`, `<mstyle mathcolor="red"><mo lspace="0.222em" rspace="0.222em">+</mo>`},
		{`\color{BrickRed}x`, `mathcolor="#b6321c"`},
		{`\color{DarkRed}x`, `mathcolor="darkred"`},
		{`\color[rgb]{1, .5, 0}x`, `mathcolor="#ff8000"`},
		{`\color[gray]{0.2}x`, `mathcolor="#333333"`},
		{`\color[cmyk]{0,1,1,0}x`, `mathcolor="#ff0000"`},
		{`\definecolor{c}{HTML}{00AA11}\fcolorbox{c}{Red}{x}`, `mathbackground="#ed1b23" style="padding:.3em;border:.1em solid #00AA11"`},
		{`x^\rm Ty`, `<mi mathvariant="normal">T</mi></msup><mi>y</mi>`},
		{`x-1`, `<mo>−</mo>`},
		{`(\frac12)`, `<mo stretchy="false">(</mo>`},
		{`x^23`, `<mn>2</mn></msup><mn>3</mn>`},
		{`\left(\frac12\right.`, `<mrow><mo form="prefix">(</mo><mfrac>`},
		{`\left(x^2\right)`, `<mo stretchy="false" lspace="0" rspace="0">(</mo>`},
		{`\mathbb{RA1}\mathcal{L}\mathbf{x}`, `<mi>ℝ</mi><mi>𝔸</mi><mn>𝟙</mn></mrow><mi>ℒ</mi><mi>𝐱</mi>`},
		{`\Gamma\mathrm{d}\mathrm{abc}`, `<mi mathvariant="normal">Γ</mi><mi mathvariant="normal">d</mi><mi>abc</mi>`},
		{`\text{ a <b> & $x$}`, "<mtext>\u00a0a\u00a0&lt;b&gt;\u00a0&amp;\u00a0</mtext><mi>x</mi>"},
		{`НОД(a)`, `<mtext>НОД</mtext>`},
		{`3{,}14 ≤ x`, `<mn>3,14</mn><mo>≤</mo>`},
		{`\sin x`, `<mi>sin</mi><mspace width="0.167em"></mspace><mi>x</mi>`},
		{`f'^2`, `′</mtext></mrow><mn>2</mn></msup>`},
		{`\hat x`, `<mover accent="true"><mi>x</mi><mo stretchy="false">ˆ</mo></mover>`},
		{`x \tag{a}`, `<mtext>(</mtext><mtext>a</mtext><mtext>)</mtext>`},
		{`\begin{equation} x \tag*{A} \end{equation}`, `<mtext>A</mtext>`},
		{`a \\[2pt] [b]`, `<mtr><mtd style="padding-top:0.42em"><mo stretchy="false">[</mo><mi>b</mi>`},
		{"x % comment }\n+ 1", `<mi>x</mi><mo>+</mo>`},
		{`\def\f#1{#1^2}\newcommand\g[2][7]{#1#2}\f y\g z`, `<msup><mi>y</mi><mn>2</mn></msup><mn>7</mn><mi>z</mi>`},
		{`\DeclareMathOperator*{\best}{best}\best_x`, `<munder><mo movablelimits="true" lspace="0" rspace="0">best</mo>`},
		{`a \mod 2 + \pmod 3`, `<mi>mod</mi><mspace width="0.333em"></mspace><mn>2</mn>`},
	} {
		if got, err := MathML(c[0], false, new(Definitions)); err != nil || !strings.Contains(got, c[1]) {
			t.Errorf("%s: got %s, %v; want %s", c[0], got, err, c[1])
		}
	}
}

func TestNotReachesItsSign(t *testing.T) {
	for _, sign := range []string{"|", `\mid `, `\implies `, `\vdots `, "=", `\big|`} {
		want, _ := MathML(`a\not`+sign+"b", false, new(Definitions))
		for _, form := range []string{`\!S`, `\!\!S`, `\,S`, `\ S`, `~S`, `{}S`, `{\,\,}S`, `\mkern-2mu S`, `\quad S`, `\label{a}S`, `{\!S}`, `\;{S\,}`} {
			source := `a\not` + strings.Replace(form, "S", sign, 1) + "b"
			if got, err := MathML(source, false, new(Definitions)); got != want {
				t.Errorf("%s: got %s, %v; want %s", source, got, err, want)
			}
		}
	}
}

func TestDefinitionsLast(t *testing.T) {
	var defs Definitions
	if got, err := MathML(`\newcommand{\W}{\mathcal W}`, false, &defs); got != "" || err != nil {
		t.Errorf("a definition gave %q, %v", got, err)
	}
	_, _ = MathML(`x \tag{7} \label{main}`, true, &defs)
	if got, err := MathML(`\W \eqref{main}`, false, &defs); !strings.Contains(got, "𝒲") || !strings.Contains(got, ">7<") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestErrors(t *testing.T) {
	for _, c := range [][2]string{
		{`\foo`, `unknown command \foo`},
		{`\frac{1}`, "missing argument"},
		{`{x`, "missing }"},
		{`x}`, "unexpected }"},
		{`x^1^2`, "double superscript"},
		{`\left( x`, `missing \right`},
		{`\begin{tikzcd}\end{tikzcd}`, "unknown environment tikzcd"},
		{`\begin{cases}\end{matrix}`, `missing \end{cases}`},
		{`\color{a" b}x`, "unknown colour"},
		{`\color{Brickred}x`, "unknown colour"},
		{`\color[rgb]{2,0,0}x`, "unknown colour"},
		{`\color[hsb]{1,0,0}x`, "unknown colour model"},
		{`\bbox[background:url(a)]x`, "unknown option"},
		{`\cancel[color=red]x`, "unknown option"},
		{`\begin{array}{c@{.}c}1&2\end{array}`, "unknown columns"},
		{`\begin{array}{*{99}{*{99}c}}\end{array}`, "unknown columns"},
		{`\begin{alignat}a&=b\end{alignat}`, "unknown columns"},
		{`\unicode{0}`, "no character"},
		{`S % 10`, `a percent sign is written \%`},
		{`a\not\,`, `\not needs a sign`},
		{`a|\!\!\not\;b`, `\not needs a sign`},
		{`\matrix{\multicolumn{0}{c}{a}}`, "unknown columns"},
		{`\matrix{\multicolumn{2}{c|c}{a}}`, "unknown columns"},
		{`\matrix{a\multicolumn{2}{c}{a}}`, `unexpected \multicolumn`},
		{`{\intertext{a}}`, `unexpected \intertext`},
		{`x\tag1\tag2`, `two \tag`},
		{`\def\f(#1){}\f x`, "missing ("},
		{`\newenvironment{e}{\begin{e}}{}\begin{e}`, "nested deeper"},
		{`\def\a{\a}\a`, "expands without end"},
		{strings.Repeat(`\sideset ab{`, 14) + strings.Repeat("}", 14), "expands without end"},
		{`\def\a{\a\a}\a`, "expands without end"},
		{strings.Repeat("{", 5000), "nested deeper"},
		{strings.Repeat(`\sqrt`, 5000), "nested deeper"},
		{strings.Repeat(`a\over `, 5000), "nested deeper"},
		{strings.Repeat(`\text{`, 5000), "nested deeper"},
		{strings.Repeat(`&`, 5000) + strings.Repeat(`\\`, 5000), "a table of more than"},
		{strings.Repeat("x", maxSize+1), "longer than"},
	} {
		if _, err := MathML(c[0], false, new(Definitions)); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.40s: got %v, want %s", c[0], err, c[1])
		}
	}
}

func TestPlain(t *testing.T) {
	for source, want := range map[string]string{
		`2\le X \le 10^{18}`: "2 ≤ X ≤ 10¹⁸", `\alpha_1`: "α₁", `\frac{a}{b}`: `\frac{a}{b}`, `2^{x+1}`: `2^{x+1}`,
	} {
		if got := Plain(source); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

// FuzzMathML checks that every result is well formed, and holds only MathML.
func FuzzMathML(f *testing.F) {
	for _, source := range corpus {
		f.Add(source)
	}
	for _, c := range cases(f, "commands.txt") {
		f.Add(c[1])
	}
	f.Add(`a&\multicolumn2{|c}b\intertext{c}1,\!000\not\,|\eqno(5)`)
	f.Add(`\color{red}\xrightarrow[a]{b}\hspace{1em}\tag{1}\label{a}\eqref{a}\substack{a\\b}\not<\mathbin{x}\Big\|\let\a=b`)
	tag := regexp.MustCompile(`<span class="tex-numbered">|</span>|</?m(ath|i|n|o|text|space|row|style|frac|sqrt|root|sub|sup|subsup|under|over|underover|table|tr|td|phantom|padded)( [a-z]+="[-\w#.:;% ]*")*>`)
	f.Fuzz(func(t *testing.T, source string) {
		Plain(source)
		got, err := MathML(source, true, new(Definitions))
		if err != nil {
			return
		}
		if _, err := skeleton(got); err != nil && !strings.ContainsAny(source, "\ufffe\uffff") || strings.ContainsAny(tag.ReplaceAllString(got, ""), "<>\x00") {
			t.Fatalf("%v: %s", err, got)
		}
	})
}
