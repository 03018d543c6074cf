package tex

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// cases returns the lines of a file in testdata, each cut at its tabs.
func cases(tb testing.TB, name string) [][]string {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	var lines [][]string
	for line := range strings.Lines(string(data)) {
		if !strings.HasPrefix(line, "# ") {
			lines = append(lines, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return lines
}

// document converts formulas as a page does, and returns the [skeleton] or the error of each.
func document(formulas ...string) []string {
	pass := func(defs *Definitions) (results []string) {
		for _, source := range formulas {
			mathML, err := MathML(source, true, defs)
			result, _ := skeleton(mathML)
			if err != nil {
				result = err.Error()
			}
			results = append(results, result)
		}
		return results
	}
	var first Definitions
	results := pass(&first)
	if second, needed := first.SecondPass(); needed {
		return pass(&second)
	}
	return results
}

func TestEverySymbol(t *testing.T) {
	classes := map[string]class{
		"ordinary": ordinary, "binary": binary, "relation": relation, "opening": opening,
		"closing": closing, "punctuation": punctuation, "operator": operator,
	}
	for _, c := range cases(t, "symbols.txt") {
		for name, text := range commandPairs(c[1]) {
			got, err := MathML("a"+name+" b", false, new(Definitions))
			if err != nil || !strings.Contains(got, ">"+escape(text)+"<") || symbols()[name].class != classes[c[0]] {
				t.Errorf("%s: got %s, %v; want the %s %s", name, got, err, c[0], text)
			}
		}
	}
}

func TestEveryCommand(t *testing.T) {
	for _, c := range cases(t, "commands.txt") {
		if got := document(c[1])[0]; got != c[2] || !strings.Contains(c[1], c[0]) {
			t.Errorf("%s in %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestEveryDelimiter(t *testing.T) {
	for d := range strings.FieldsSeq(`( ) [ ] < > \lt \gt / | \\ \lmoustache \rmoustache \lgroup \rgroup \arrowvert \Arrowvert
		\bracevert \Vert \| \vert \uparrow \downarrow \updownarrow \Uparrow \Downarrow \Updownarrow \backslash \rangle \langle
		\rbrace \lbrace \} \{ \rceil \lceil \rfloor \lfloor \lbrack \rbrack \ulcorner \urcorner \llcorner \lrcorner
		\lvert \rvert \lVert \rVert`) {
		got := document(`\left` + d + `\frac ab\right.\Big` + d)[0]
		if left, right, ok := strings.Cut(got, "frac«a¦b¦»"); !ok || left == "" || left != right {
			t.Errorf("%s: got %s", d, got)
		}
	}
}

// TestNothingIsSwallowed gives every command the wrong arguments. It must show them all, or fail.
func TestNothingIsSwallowed(t *testing.T) {
	hidden := []string{`\label`, `\ref`, `\eqref`, `\require`, `\mathchoice`, `\newenvironment`, `\renewenvironment`}
	var names []string
	for _, c := range cases(t, "commands.txt") {
		names = append(names, c[0])
	}
	for name := range shorthands() {
		names = append(names, name)
	}
	for _, name := range names {
		before, after := name, ""
		if name[0] == '{' {
			before, after = `\begin`+name, `\end`+name
		}
		for _, arguments := range []string{"{б}{г}{д}{ж}{з}{и}{л}", "[б]{г}{д}{ж}{з}{и}{л}", " б г д ж з и л"} {
			source := before + arguments + after
			got, err := MathML(source, true, new(Definitions))
			lost := strings.ContainsFunc("бгджзил", func(r rune) bool { return !strings.ContainsRune(got, r) })
			if err == nil && lost && !slices.Contains(hidden, name) {
				t.Errorf("%s: got %s", source, got)
			}
		}
	}
}

func TestNumbers(t *testing.T) {
	const equation, align = `\begin{equation}a\label{a}\end{equation}`, `\begin{gather}b\\c\notag\\d\tag{x}\\e\label{e}\\\end{gather}`
	rows := strings.NewReplacer("table«", "", "row«", "", "cell«", "", "»", "", "¦", "")
	for want, formulas := range map[string][]string{
		"a bcd(x)e":                       {equation, align},
		"(3) a(1) b(2)cd(x)e(3) 1":        {`\eqref{e}`, equation, align, `\ref{a}`},
		"a b(7) (7)":                      {equation, `b\tag7\label{b}`, `\eqref{b}`},
		"a b(1) 1":                        {`\begin{equation*}a\end{equation*}`, `b\label{b}`, `\ref{b}`},
		"ab(1) 1":                         {`\begin{equation}\begin{aligned}a\label{a}\\b\end{aligned}\end{equation}`, `\ref{a}`},
		"ab(7) 7":                         {`\begin{multline}a\tag7\\b\label{a}\end{multline}`, `\ref{a}`},
		`2 no formula has \label{z} b(2)`: {`\ref{b}`, `\begin{equation}\ref{z}\end{equation}`, `b\label{b}`},
		`unknown command \foo c(1) (1)`:   {`\begin{gather}a\\b\foo\end{gather}`, `c\label{c}`, `\eqref{c}`},
		`unknown command \foo c(1) 1 no formula has \label{a}`: {`\begin{gather}a\label{a}\\\foo\end{gather}`, `c\label{c}`, `\ref{c}`, `\ref{a}`},
		"a(1)sob(2) 2":                       {`\begin{gather}a\\\intertext{so}b\label{b}\end{gather}`, `\ref{b}`},
		"a(5) b(6) (5)6":                     {`a\eqno(5)\label{a}`, `b\label{b}\leqno{(6)}`, `\eqref{a}\ref{b}`},
		`a(1) two formulas have \label{a} 1`: {equation, equation, `\ref{a}`},
	} {
		if got := rows.Replace(strings.Join(document(formulas...), " ")); got != want {
			t.Errorf("%q: got %s, want %s", formulas, got, want)
		}
	}
}

func TestTrialLeavesNoTrace(t *testing.T) {
	var defs Definitions
	_, _ = MathML(`x`, true, &defs)
	_, _ = MathML(`\def\f{}x\label{a}\ref{a}`, true, defs.Trial())
	if _, needed := defs.SecondPass(); needed || defs.count != 0 || len(defs.macros) > 0 {
		t.Errorf("got %+v", defs)
	}
}

func TestNumbersStayOnOneLine(t *testing.T) {
	pieces := func(source string) []string {
		mathML, _ := MathML(source, false, new(Definitions))
		text, _ := skeleton(strings.ReplaceAll(mathML, "</mrow> <mrow>", "</mrow>¶<mrow>"))
		return strings.Split(text, "¶")
	}
	for source, want := range map[string]string{
		`13,81+`: "13,81+", `23,000,007+`: "23,000,007+", `1\,000\ 000,5+`: "1000000,5+", `1,\!000+`: "1,000+", `0,(3)+`: "0,(3)+",
		`1,5, `: "1,5,", `1,5;`: "1,5;", `12,`: "12,", `12\ `: "12",
	} {
		got := pieces(strings.Repeat(source, 40))
		if !slices.Equal(got, slices.Repeat([]string{want}, 40)) {
			t.Errorf("%s: got %q", source, got)
		}
	}
}

func TestWideFormulas(t *testing.T) {
	sum := strings.Repeat("x_1+", 40) + "y"
	const whole, wraps, shrinks = `<math display`, `<math class="tex-wrap" display`, `<math style="--tex-width:`
	for source, want := range map[string]string{
		`a+b`: whole, sum: wraps, `\displaystyle ` + sum: wraps, `{\color{red}` + sum + `}`: wraps,
		`\left(` + sum + `\right)`: wraps, `\begin{equation}` + sum + `\tag1\end{equation}`: wraps,
		`\frac{` + sum + `}2`: shrinks, `\left(` + sum + `\right)^2`: shrinks, `\matrix{` + sum + `}`: shrinks,
	} {
		got, err := MathML(source, true, new(Definitions))
		if !strings.Contains(got, want) || strings.Count(got, "<msub>") != strings.Count(source, "_") {
			t.Errorf("%.30s: got %.80s, %v; want %s", source, got, err, want)
		}
	}
	// Chromium draws this 25 ems wide in Latin Modern Math.
	if got, _ := MathML(`\frac{`+strings.Repeat("1", 50)+`}2`, true, new(Definitions)); width(got, true) < 25 || width(got, true) > 30 {
		t.Errorf("fifty digits are %.1f ems wide", width(got, true))
	}
}
