package ipynb

import (
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestASectionIsACellAndAnEditShows(t *testing.T) {
	data, err := Write(document.Doc{
		document.Heading{Level: 1, Text: "a*"},
		document.Section{Role: "sheet", NewPage: true, Blocks: document.Doc{document.Markdown("*b*"), document.Figure{Role: "map", SVG: "<svg/>"}}},
	}, "Title", locale.Russian, nil)
	if err != nil {
		t.Fatal(err)
	}
	nb, _, err := notebook.Read("a.ipynb", data)
	if err != nil || len(nb.Cells) != 2 {
		t.Fatalf("%v in %s", err, data)
	}
	heading, sheet := nb.Cells[0], nb.Cells[1]
	if heading.Source != `# a\*` || !strings.HasPrefix(sheet.Source, "*b*\n\n<div class=\"picture map\"><img ") ||
		!slices.Equal(sheet.Tags(), []string{"sheet", "new-page"}) || nb.Metadata.Text("gamebook", "lang") != "ru" {
		t.Errorf("got %s", data)
	}

	if !IsOurs(nb) || !IsUnedited(nb) {
		t.Error("a fresh notebook is not recognised")
	}
	nb.Cells[0].Source += "!"
	if !IsOurs(nb) || IsUnedited(nb) {
		t.Error("an edit does not show")
	}
	if other := notebook.New(); IsOurs(other) || IsUnedited(other) {
		t.Error("another notebook is taken for ours")
	}
}
