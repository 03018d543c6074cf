package page

import (
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
)

func TestTheBestFormThatShowsSomething(t *testing.T) {
	type forms = notebook.Bundle
	const (
		box     = `<div style="height:525px"><div id="p" style="height:100%"></div><script>draw("p")</script></div>`
		table   = `<table><tr><td>7</table>`
		require = `<div id="p"></div><script>require(["plotly"], draw)</script>`
	)
	for name, c := range map[string]struct {
		forms   forms
		trust   bool
		warning string
		wants   []string
	}{
		"a script and a picture":         {forms{"text/html": box, "image/png": png64(1)}, false, "", []string{"<img", "!525", "!gb-note"}},
		"a script's label and a picture": {forms{"text/html": "Loading…" + box, "image/png": png64(1)}, false, "", []string{"<img", "!Loading"}},
		"a frame and a picture":          {forms{"text/html": `<iframe src="a.html"></iframe>`, "image/jpeg": png64(1)}, false, "", []string{"<img", "!gb-note"}},
		"a script and a damaged picture": {forms{"text/html": box, "image/png": "AAAA"}, false, "is damaged", []string{"script was left out"}},
		"a script and text":              {forms{"text/html": "<h3>Wins</h3>" + box, "text/plain": "Chart"}, false, "a script was left out", []string{"Wins", "!525"}},
		"a script alone":                 {forms{"text/html": box, "text/plain": "alt.Chart(...)"}, false, "a script was left out", []string{"alt.Chart", "!525"}},
		"a table and a script":           {forms{"text/html": table + box, "image/png": png64(1)}, false, "a script was left out", []string{"<table", "!<img"}},
		"Colab's table": {forms{"text/html": table + `<button style="display: none;" onclick="f()"><svg></svg>HIDDEN</button><script>f()</script>`, colabType: "{}"},
			false, "", []string{"<table", "!HIDDEN", "!<svg", "!gb-note"}},
		"Colab's text":            {forms{"text/plain": "'a'", colabType: "{}"}, false, "", []string{"'a'"}},
		"an empty box":            {forms{"text/html": `<div id="a"></div>`}, false, "an output is empty", []string{"gb-note"}},
		"an empty box, trusted":   {forms{"text/html": `<div id="a"></div>`}, true, "an output is empty", []string{"gb-note"}},
		"hidden text":             {forms{"text/html": `<p hidden>a</p>`}, false, "an output is empty", []string{"gb-note"}},
		"a cleared display":       {forms{"text/html": ""}, false, "", []string{"!gb-output"}},
		"a chart's data":          {forms{"application/vnd.vegalite.v5+json": "{}", "text/plain": "<VegaLite>"}, false, "vegalite.v5+json cannot be shown", []string{"VegaLite"}},
		"a chart's picture":       {forms{"application/vnd.plotly.v1+json": `{"layout":{"title":{"text":"Wins"}}}`, "image/png": png64(1)}, false, "", []string{`alt="Wins"`}},
		"a widget":                {forms{widgetType: "{}", "text/plain": "Slider(7)"}, false, "widget", []string{"Slider(7)"}},
		"a diagram":               {forms{mermaidType: "A-->B"}, false, "Mermaid diagram", []string{"A--&gt;B"}},
		"a trusted script":        {forms{"text/html": box, "image/png": png64(1)}, true, "", []string{"525", "<script", "!<img"}},
		"RequireJS":               {forms{"text/html": require}, true, "needs RequireJS", []string{"gb-note"}},
		"RequireJS in a script":   {forms{"text/javascript": "requirejs.config({})"}, true, "needs RequireJS", []string{"gb-note"}},
		"RequireJS and a picture": {forms{"text/html": require, "image/png": png64(1)}, true, "", []string{"<img", "!<script"}},
		"RequireJS, loaded":       {forms{"text/html": `<script src="require.min.js"></script>` + require}, true, "", []string{"<script"}},
		"RequireJS, optional":     {forms{"text/javascript": `typeof define == "function" ? require(["a"], f) : f()`}, true, "", []string{"<script"}},
	} {
		t.Run(name, func(t *testing.T) {
			d := draw(t, Options{Trust: c.trust}, code("", bundle(c.forms)))
			d.wantWarning(t, c.warning)
			wantIn(t, d.source(), c.wants...)
		})
	}
}

func TestWhatIsMissingIsToldOnce(t *testing.T) {
	box, erased := shows("text/html", `<div id="a"></div>`), shows("text/html", "")
	for _, c := range []notebook.Cell{
		code(`dom.Append(id, "x")`, box, erased),
		code(`dom.SetInnerHtml(id, "x")`, shows("text/html", "<p id=a>wait"), erased),
		code("show()", box, shows("application/javascript", "fill()")),
	} {
		if d := draw(t, Options{}, c); strings.Count(d.source(), "gb-note") != 1 || len(d.warnings) != 1 {
			t.Errorf("warnings %q for\n%s", d.warnings, d.source())
		}
	}
	d := draw(t, Options{Trust: true}, code("show()", box, shows("application/javascript", "fill()")))
	d.wantWarning(t, "")
	wantIn(t, d.source(), `<div id="a">`, "fill()")
}

func TestAltText(t *testing.T) {
	png, src := shows("image/png", png64(1)), "data:image/png;base64,"+png64(1)
	plot := shows(svgType, "<svg><title>Who wins</title></svg>")
	described := png
	described.Metadata = notebook.Metadata{}.With(`a "map"`, "image/png", "alt")
	inMetadata := code("", png)
	inMetadata.Metadata = notebook.Metadata{}.With("of the cell", "alt")
	for _, c := range []struct {
		cell  notebook.Cell
		wants []string
	}{
		{code("", png), []string{`alt="Picture"`}},
		{code("#| fig-alt: other", described), []string{`alt="a &#34;map&#34;"`}},
		{inMetadata, []string{`alt="of the cell"`}},
		{code("#| fig-alt:\n#|   - one $x^2$\n#|   - two", png, prints("a"), plot), []string{`alt="one x²"`, `role="img" aria-label="two"`}},
		{code("//| fig-alt: one", shows("text/html", `<img src="`+src+`">`)), []string{`alt="one"`}},
		{code("", plot), []string{`role="img" aria-label="Who wins"`}},
		{md("![a *board*](" + src + ")"), []string{`alt="a board"`}},
		{md("![](" + src + ` "titled")`), []string{`alt="titled"`}},
		{md("![](" + src + `){fig-alt="a board" width=50%} next`), []string{`alt="a board"`, "width:50%", "!{", "> next"}},
		{md("![](" + src + "){1, 2}"), []string{`alt="Picture"`, "{1, 2}"}},
		{md(`<img src="data:image/svg+xml,<svg><title>inner</title></svg>">`), []string{`alt="inner"`}},
	} {
		wantIn(t, draw(t, Options{}, c.cell).source(), c.wants...)
	}
}
