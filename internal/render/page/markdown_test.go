package page

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
)

func TestMarkdown(t *testing.T) {
	for source, wants := range map[string][]string{
		"a|b\n-|-:\n$|x|$|2":              {`<td><math>`, `<td align="right">2`},
		`$\begin{align*}a\end{align*}$`:   {`display="block"`},
		"$x$, then":                       {`<span class="gb-tied"><math><mi>x</mi></math>,</span> then`},
		"List<T> and <b>bold</b>":         {"List&lt;T&gt; and <b>bold</b>"},
		"```go\nfunc $a$\n```":            {`<span class="hl-k">func</span> $a$`},
		"$\\foo <b>$":                     {`$\foo &lt;b&gt;$</code>`},
		"\\begin{align} a":                {`\begin{align}</code> a`},
		"a[^1]\n\n[^1]: note":             {`href="#fn:1"`, `id="fn:1"`},
		"<a name=\"here\"></a>[x](#here)": {`<a id="here">`, `href="#here"`},
	} {
		wantIn(t, draw(t, Options{}, md(source)).source(), wants...)
	}
	d := draw(t, Options{}, md(`$\newcommand{\W}{w}$`), md(`$\W$ $\bad$`), md(`$\bad$`))
	wantIn(t, d.source(), "<mi>w</mi>")
	if want := `cell 2: cannot typeset $\bad$: unknown command \bad (also in cell 3)`; len(d.warnings) != 1 || d.warnings[0] != want {
		t.Errorf("got %q", d.warnings)
	}
}

func TestProseKeepsItsSigns(t *testing.T) {
	for _, text := range []string{
		"Theorem~1 and Lemma~2", "101~2~ = 5", "1~3 and 5~7", "~1~~ 2", "1~~~2~~~3", "2^10^", "a_1 + b_2_3",
		"g\n(n)=\n5", "(1.5)=", "[^1]: 5 + 7", "[^<b>]: 1\n\n[^2]:",
	} {
		wantIn(t, draw(t, Options{}, md(text)).text(), oneLine(text))
	}
	d := draw(t, Options{}, md("~~1~2~~ a[^2]\n- [x]+1\n- [x] done\n\n[^1]: unused\n\n[^2]: used"))
	wantIn(t, d.source(), "<del>1~2</del>", "<li>[x]+1", "<p>[^1]: unused", "![x] done", "![^2]")
}

func TestNestingIsRefused(t *testing.T) {
	var unclosed strings.Builder
	for i := range 400 {
		unclosed.WriteString("<b id=" + strconv.Itoa(i) + ">")
	}
	for _, source := range []string{
		strings.Repeat(">", 100_000), strings.Repeat("- ", 100_000), strings.Repeat("<div>", 100_000), strings.Repeat("[a](", 100_000),
		strings.Repeat("*a_ ", 100_000), strings.Repeat("|a", 2000) + "\n" + strings.Repeat("|-", 2000) + strings.Repeat("\na", 2000),
		"[a]: " + strings.Repeat("a", 50_000) + "\n\n" + strings.Repeat("[a]", 50_000),
		"<p>" + unclosed.String() + strings.Repeat("<p>x", 100_000),
	} {
		d := draw(t, Options{}, md(source+"end"), md("next"))
		wantIn(t, d.text(), "nested too deeply", "end next")
	}
}

func TestLargeMarkdownIsNotRefused(t *testing.T) {
	for _, source := range []string{
		"a|b\n-|-\n" + strings.Repeat("**a**|$x_1$\n", 3000), strings.Repeat("* *a* [b](c)\n", 3000),
		"```\n" + strings.Repeat("a_b *= f[i](\n)\n", 6000) + strings.Repeat("-", 500) + "\n```",
		"<table>" + strings.Repeat("<tr><td class=a_b_c><font>a</td>", 3000),
	} {
		if d := draw(t, Options{}, md(source)); len(d.warnings) > 0 {
			t.Errorf("%.30q: %q", source, d.warnings)
		}
	}
}

func TestReferencesFindLaterLabels(t *testing.T) {
	const seven = "<mtext>7</mtext>"
	for source, want := range map[string]string{
		`$\eqref{a}$`: "<math><mrow><mtext>(</mtext>" + seven + "<mtext>)</mtext></mrow></math>",
		`\eqref{a}`:   "<math><mrow><mtext>(</mtext>" + seven + "<mtext>)</mtext></mrow></math>",
		`\ref{a}`:     "<math>" + seven + "</math>",
		"`\\ref{a}`":  `<code>\ref{a}</code>`,
	} {
		got := draw(t, Options{}, md(source), md(`$$x \tag{7} \label{a}$$`))
		if !strings.Contains(string(got.HTML), want) || len(got.warnings) > 0 {
			t.Errorf("%s: no %s, or warnings %q", source, want, got.warnings)
		}
	}
}

func TestWhatIsLostIsTold(t *testing.T) {
	opt := Options{Dir: t.TempDir(), Out: t.TempDir()}
	for _, path := range []string{opt.Dir + "/a b.csv", opt.Dir + "/both.csv", opt.Out + "/both.csv"} {
		if err := os.WriteFile(path, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for source, want := range map[string]string{
		`\eqref{a}`:                       `no formula has \label{a}`,
		`\ref{a} $\label{a}$ $\label{a}$`: `two formulas have \label{a}`,
		"|a|b|\n|-|-|\n|`x|y`|$z$|":       `so "$z$" is left out`,
		"|a|b|\n|-|-|\n|`x\\|y`|$|z|$| |\n|short|\n|a||\n|a| |\na|b\\|": "",
		"> |a|\n> |-|\n> |b|c|":        `so "c" is left out`,
		"[data](a%20b.csv)":            "the link to a b.csv leads nowhere",
		"[a](both.csv) [c](/) [d](?x)": "",
	} {
		got := strings.Join(draw(t, opt, md(source)).warnings, "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: warnings %q, want %q", source, got, want)
		}
	}
}

func TestAnErrorIsToldOnce(t *testing.T) {
	out := notebook.Output{ErrorName: "Error", ErrorValue: "one\ntwo", Traceback: []string{"cell 1: one", "  1 | f()", "two"}}
	if got, want := errorText(out), strings.Join(out.Traceback, "\n"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
