package page

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/sanitize"
)

func TestLinksFindTheirHeadings(t *testing.T) {
	headings := md("## Two piles\n## Две кучи\n## Case $\\alpha^2$\n## Two piles\n## x+1\n## x-1\n## 3. Proof\n## Named {#own}\n" +
		"<a name=\"here\"></a>\n\n(myst)=\n## Last")
	dir := t.TempDir()
	data, _ := notebook.New(md("# Other <1>"), headings).Marshal()
	if err := os.WriteFile(filepath.Join(dir, "other.ipynb"), data, 0o600); err != nil {
		t.Fatal(err)
	}
	opt := Options{Dir: dir, Out: t.TempDir(), Link: func(path string) string { return when(path == "other.ipynb", "page.html") }}
	for target, id := range map[string]string{
		"Two-piles": "Two-piles", "two-piles": "Two-piles", "two-piles-1": "Two-piles-1", "Two%20piles": "Two-piles",
		"две-кучи": "Две-кучи", "%D0%B4%D0%B2%D0%B5-%D0%BA%D1%83%D1%87%D0%B8": "Две-кучи",
		`Case-$\alpha^2$`: "Case-α²", "case-alpha2": "Case-α²", "x1": "x+1", "x-1": "x-1", "proof": "3.-Proof",
		"own": "own", "named": "Named-{#own}", "here": "here", "myst": "myst",
	} {
		for file, page := range map[string]string{"": "", "other.ipynb": "page.html", "other.html": "page.html"} {
			d := draw(t, opt, md("[link]("+file+"#"+target+")"), headings)
			d.wantWarning(t, "")
			d.checkAnchors(t)
			for _, a := range d.all("a") {
				if got := unescapeURL(sanitize.Attribute(a, "href")); sanitize.Text(a) == "link" && got != page+"#"+id {
					t.Errorf("%s#%s leads to %s, want #%s", file, target, got, id)
				}
			}
			wantIn(t, d.text(), "link", "!{#own}", "!(myst)")
		}
	}
	for address, want := range map[string]string{
		"myst": `"#myst">Last<`, "#myst": `"#myst">Last<`, "#own": `"#own">Named<`, "#two-piles": `"#Two-piles">Two piles<`, "#here": `"#here">here<`,
		"other.ipynb": `"page.html">Other &lt;1&gt;<`, "other.ipynb#myst": `"page.html#myst">Last<`, "other.html#here": ">other.html#here<",
		"a%20b.csv": ">a b.csv<", "LICENSE": `"LICENSE">LICENSE<`, "#none": "<a>none<", "https://example.invalid": ">https://example.invalid<",
	} {
		wantIn(t, draw(t, opt, md("[]("+address+")"), headings).source(), want)
		wantIn(t, draw(t, opt, md("[]("+address+")\n\n"+headings.Source)).source(), want)
	}
	for address, warning := range map[string]string{
		"other.ipynb#none": "the link to other.ipynb#none has no target",
		"other.ipynb#!":    "has no target",
		"none.ipynb":       "the link to none.ipynb leads nowhere",
		"none":             "the link to none leads nowhere",
		"none.csv":         "the link to none.csv leads nowhere",
	} {
		draw(t, opt, md("[link]("+address+")")).wantWarning(t, warning)
	}
}
