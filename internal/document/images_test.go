package document

import "testing"

func TestReplaceImages(t *testing.T) {
	show := func(address string) string {
		if address == "lost.png" {
			return ""
		}
		return "{" + address + "}"
	}
	for text, want := range map[Markdown]Markdown{
		`![a [b]]( x(1).png "title") ![](lost.png)`:    `![a [b]]( {x(1).png} "title") ![](lost.png)`,
		`![](<a b.png>) ![](a\_b&amp;c.png)`:           `![]({a b.png}) ![]({a_b&c.png})`,
		`[![](a.png)](b.png) [c](c.png)`:               `[![]({a.png})](b.png) [c](c.png)`,
		"![a][1]\n\n[1]: a.png\n[^2]: note":            "![a][1]\n\n[1]: {a.png}\n[^2]: note",
		`<IMG data-src=b src='..\a b.png'><img src=c>`: `<IMG data-src=b src="{..\a b.png}"><img src="{c}">`,
		"`![](a.png)`\n```\n![](b.png)\n```":           "`![](a.png)`\n```\n![](b.png)\n```",
	} {
		if got := text.ReplaceImages(show); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzReplaceImages(f *testing.F) {
	f.Add("![a](<b c>) `d` <img src='e'>\n[f]: g")
	f.Fuzz(func(t *testing.T, text string) {
		if got := Markdown(text).ReplaceImages(func(string) string { return "" }); string(got) != text {
			t.Errorf("%q became %q", text, got)
		}
		Markdown(text).ReplaceImages(func(address string) string { return address })
	})
}
