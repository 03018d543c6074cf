package page

import (
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/notebook/params"
)

func TestCallouts(t *testing.T) {
	// In these sources ' stands for a backtick.
	for source, wants := range map[string][]string{
		"> [!NOTE]\n> Petya $x$":                                             {`"gb-callout gb-info"`, ">Note</div>", "Petya <math>", "![!", "!<blockquote"},
		"> [!warning]  \n>\n> Body":                                          {"gb-warning", ">Warning</div>", "<p>Body", "!<p></p>"},
		"> [!tip]- Own *title*\n> Body":                                      {"<details", "Own <em>title</em></summary>", "<p>Body"},
		"> Said [!NOTE]":                                                     {"<blockquote>", "[!NOTE]"},
		"::: {.callout-tip}\nBody\n:::\nAfter":                               {"gb-tip", ">Tip</div>", "<p>Body</p>\n</div>\n<p>After"},
		"::: callout-note\n## Own\nBody":                                     {`<h2 id="Own">Own</h2></div>`, "!>Note<", "!:::"},
		"::: {.callout-caution collapse=true title=\"A $x$\"}\nBody\n:::":    {"<details", "A <math>", "!open"},
		"::::{.columns}\n:::{#a .b}\nBody\n:::\n::::\nAfter":                 {`<div id="a" class="b">`, "</div>\n</div>\n<p>After"},
		"::: tip\n'''\n:::\n'''\n:::":                                        {"<code>:::\n</code></pre>\n</div>"},
		"'''{note}\nA **hint** $x$\n'''":                                     {">Note</div>", "<strong>hint</strong> <math>"},
		"''''{admonition} Own\n:class: tip dropdown\n'''go\nfunc\n'''\n''''": {"<details", "gb-tip", "Own", "hl-k", "!:class"},
		"1. One\n\n   :::{warning}\n   Body\n   :::\n2. Two":                 {"<p>Body</p>\n</div>\n</li>\n<li>"},
		"- '''\n  a\n  '''\n\n::: tip\nBody\n:::":                            {"gb-tip"},
		"'''{math}\n:label: a\nx^2\n'''\n{eq}'a'":                            {"<msup>", "tex-numbered", "!label"},
		"'''{code-block} go\nfunc\n'''":                                      {`hl-k">func`},
		"'''md\n::: {.callout-tip}\n> [!NOTE]\n'''":                          {"::: {.callout-tip}", "!gb-callout"},
		"    ::: {.callout-tip}":                                             {"::: {.callout-tip}", "!gb-callout"},
		"::: {.proof}\nBody\n:::":                                            {">Proof</div>", "gb-callout"},
		"::: solution\nBody\n:::":                                            {">Solution</div>"},
		"::: {#thm-b}\n## Bouton\nBody\n:::":                                 {`id="thm-b"`, `>Theorem: <h2 id="Bouton">`},
		"::: {#lem-b name=Own}\nBody\n:::":                                   {">Lemma: ", "Own"},
		"::: {#exr-b .callout-tip collapse=true}\nBody\n:::":                 {"<details", ">Exercise</summary>"},
		"::: {#def}\nBody\n:::":                                              {"!gb-callout"},
		"a\n:::\n::: so it goes":                                             {"a\n:::\n::: so it goes"},
	} {
		d := draw(t, Options{}, md(strings.ReplaceAll(source, "'", "`")))
		d.wantWarning(t, "")
		wantIn(t, d.source(), wants...)
	}
}

func TestBlocksThatAreNotObeyed(t *testing.T) {
	for source, warning := range map[string]string{
		"```mermaid\nkept\n```":              "Mermaid diagram",
		"```{mermaid}\nkept\n```":            "Mermaid diagram",
		"::: {.content-hidden}\nkept\n:::":   "the option .content-hidden is not obeyed",
		"::: {.solution .hidden}\nkept\n:::": "the option .hidden is not obeyed",
		"```{include} kept.md\n```":          "the directive include is shown as it is written",
		"```{figure} none.png\nkept\n```":    `"none.png" was not found`,
	} {
		d := draw(t, Options{}, md(source))
		d.wantWarning(t, warning)
		wantIn(t, d.text(), "kept")
	}
}

func raw(source string) notebook.Cell { return notebook.Cell{Type: notebook.Raw, Source: source} }

func TestFrontMatter(t *testing.T) {
	const front = "---\r\ntitle: \"Две *кучи*\"\nsubtitle: Урок\nauthor: [{name: A}, <B>]\ndate: 2025-03-01\nlang: ru\noutput: html_document\nexecute:\n  echo: false\n---\n"
	for _, first := range []notebook.Cell{raw(front), md(front + "Prose")} {
		d := draw(t, Options{}, first, md("# Две кучи\n> [!NOTE]"), code("one()", prints("1")), code("#| echo: true\ntwo()"))
		d.wantWarning(t, "")
		d.checkAnchors(t)
		wantIn(t, d.source(), `<h1 id="top">Две <em>кучи</em></h1>`, "Урок", "A · &lt;B&gt; · 2025-03-01", `id="Две-кучи"`, "Примечание", "!one", "two", "!echo")
		if d.Title != "Две кучи" || strings.Contains(d.text(), "Prose") != (first.Type == notebook.Markdown) {
			t.Errorf("title %q, text %q", d.Title, d.text())
		}
	}
	wantIn(t, draw(t, Options{}, md("---\nRule: take one\n---")).text(), "Rule: take one")
	d := draw(t, Options{}, raw("---\ntitle: Nim: a game\n---"))
	d.wantWarning(t, "cell 1: the front matter is not valid YAML")
	wantIn(t, d.text(), "Nim: a game")
}

func TestCellOptions(t *testing.T) {
	for options, c := range map[string]struct {
		warning string
		wants   []string
	}{
		"#| echo: false":                     {"", []string{"!source", "printed"}},
		"%%\n// | echo: no":                  {"", []string{"!source", "printed"}},
		"//| output: false":                  {"", []string{"source", "!printed", "!output:"}},
		"#| include: FALSE":                  {"", []string{"!<section"}},
		"#| warning: false":                  {"", []string{"printed", "!warned"}},
		"#| code-fold: true":                 {"", []string{`<details class="gb-code"><summary`}},
		"#| tags: [remove-output]":           {"", []string{"!printed"}},
		"#| label: fig-a\n#| fig-cap: A *b*": {"", []string{`id="fig-a"`, "A <em>b</em>"}},
		"# | a | b |":                        {"", []string{"# | a | b |"}},
		"a\n#| echo: false":                  {"", []string{"source", "echo"}},
		"#| echo: [1, 2]":                    {"the option echo: 1, 2 is not obeyed", []string{"source"}},
		"#| eval: false":                     {"the option eval: false is not obeyed", []string{"printed"}},
		"#| hide":                            {"the option hide is not obeyed", []string{"source"}},
		"#| echo:false":                      {"not valid YAML", []string{"echo:false"}},
		"#| echo: false\n#| fig-cap: a: b":   {"not valid YAML", []string{"echo: false"}},
	} {
		d := draw(t, Options{}, code(options+"\nsource", prints("printed"), notebook.StreamOutput("stderr", "warned")))
		d.wantWarning(t, c.warning)
		wantIn(t, d.source(), c.wants...)
	}
}

func TestCaptionsStandUnderTheirPictures(t *testing.T) {
	picture := func(label string) notebook.Output { return shows("image/svg+xml", "<svg><text>"+label+"</text></svg>") }
	for options, want := range map[string]string{
		"#| fig-cap: all":                        "1 2 all end",
		"#| fig-cap: [a, b]":                     "1 a 2 b end",
		"#| fig-cap: [a, b, c]":                  "1 a 2 b c end",
		"#| fig-cap: all\n#| fig-subcap: [a, b]": "1 a 2 b all end",
		"#| fig-cap: all\n#| fig-subcap: true":   "1 2 all end",
		"#| tbl-cap: all\n#| tbl-subcap: [a, b]": "1 2 end a b all",
	} {
		d := draw(t, Options{}, code(options, picture("1"), picture("2"), prints("end")))
		if got := strings.TrimPrefix(d.text(), "Notebook"); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%q: got %q, want %q", options, got, want)
		}
	}
	image := "![Map of $g$](data:image/png;base64," + png64(5) + ")"
	const caption = `<span class="gb-caption">Map of <math>`
	for attributes, wants := range map[string][]string{
		`{#fig-p fig-alt="a box"}`: {caption, `alt="a box"`},
		`{#fig-p}`:                 {caption},
		`{width=5}`:                {"!gb-caption"},
	} {
		wantIn(t, draw(t, Options{}, md(image+attributes)).source(), wants...)
	}
}

func TestGivenParametersAreStated(t *testing.T) {
	const stated = `<aside class="gb-parameters" role="note">This page was computed with <code>Target = 75</code>; <code>Name = &#34;&lt;b&gt;&#34;</code>.`
	for _, tag := range []string{"", "remove-cell", "remove-input", "hide-cell", "hide-input"} {
		nb := notebook.New(code(`const Target, Secret, Name = 77, 1, ""`).WithTags("parameters", tag))
		opt := Options{HideCode: tag == ""}
		wantIn(t, drawBook(t, opt, nb).source(), "!gb-parameters")
		set, err := params.Find(nb)
		if err == nil {
			err = set.Apply(params.Values{"Target": params.Arg("75"), "Name": "<b>"})
		}
		if err != nil {
			t.Fatal(err)
		}
		data, _ := nb.Marshal()
		copied, _, err := notebook.Read("copy", data)
		if err != nil {
			t.Fatal(err)
		}
		wantIn(t, drawBook(t, opt, copied).source(), stated)
		if tag == "" { // beside the code it shows only once "Hide code" is ticked
			wantIn(t, drawBook(t, Options{}, copied).source(), "gb-parameters gb-spare")
		}
	}
}
