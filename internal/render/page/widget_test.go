package page

import (
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/widget"
)

var oneCell = &widget.Widget{Lang: "en", Grid: &widget.Grid{
	Count: 1, Columns: 1, Size: [2]float64{1, 1}, Step: [2]float64{1, 1}, Axes: []widget.Axis{{Name: "n"}},
}}

func showsWidget(data string) notebook.Output {
	return bundle(notebook.Bundle{svgType: `<svg width="90" height="90"><g/></svg>`, widget.MIME: data})
}

func TestOnlyAWidgetBringsTheScript(t *testing.T) {
	good := showsWidget(oneCell.Data())
	savedByLab := notebook.New(code("", good)).WithSVGCopies().Cells[0].Outputs[0]
	tampered := showsWidget(oneCell.Data())
	tampered.Data["text/html"] = savedByLab.Data["text/html"] + "<script>window.ran=1</script>"
	removed := code("", good)
	removed.Metadata = notebook.Metadata{}.With([]string{"remove-output"}, "tags")
	for name, c := range map[string]struct {
		cell              notebook.Cell
		pictures, widgets int
		warning           string
	}{
		"two widgets":     {code("", good, good), 2, 2, ""},
		"saved by Lab":    {code("", savedByLab), 1, 1, ""},
		"a changed copy":  {code("", tampered), 1, 1, ""},
		"a plain picture": {code("", shows(svgType, good.Data[svgType])), 1, 0, ""},
		"a removed one":   {removed, 0, 0, ""},
		"damaged data":    {code("", showsWidget(`{"version":1}`)), 1, 0, "cell 1: the picture cannot be played or pointed at: its data is damaged"},
		"newer data":      {code("", showsWidget(`{"version":2}`)), 1, 0, "it needs a newer gamebook"},
		"data alone":      {code("", shows(widget.MIME, oneCell.Data())), 0, 0, "cannot be shown"},
		"HTML alone":      {code("", shows("text/html", oneCell.Around(good.Data[svgType]))), 1, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			d := draw(t, Options{}, c.cell)
			d.wantWarning(t, c.warning)
			scripts := min(c.widgets, 1)
			if len(d.all("svg")) != c.pictures || len(d.all("gamebook-widget")) != c.widgets ||
				len(d.all("script")) != scripts || strings.Count(string(d.HTML), "script-src") != scripts {
				t.Errorf("want %d pictures and %d widgets in\n%.1500s", c.pictures, c.widgets, d.source())
			}
		})
	}
}
