package plots_test

import (
	"fmt"
	"image/color"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv/chromium"
	"github.com/gamebook/gamebook/internal/widget"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
)

// fills returns the colour just beside each of the texts in a figure.
func fills(t *testing.T, f *plots.Figure, texts ...string) (colours []color.Color) {
	t.Helper()
	d, img := draw(t, f), renderers["png"](t, f)
	d.mustSay(t, texts...)
	for _, l := range d.labels {
		if x, _ := l.middle(); slices.Contains(texts, l.text) {
			colours = append(colours, img.At(int(3*x), int(3*(l.top-2))))
		}
	}
	return colours
}

func TestMapsSideBySideShareTheirLooks(t *testing.T) {
	x, y := over("x", 0, 1), over("y", 0, 0)
	heat := func(values ...int) *plots.Figure {
		return plots.Heat(x, y, func(x, _ int) (int, bool) { return values[x], true })
	}
	named := func(values ...string) *plots.Figure {
		return plots.Map(x, y, func(x, _ int) string { return values[x] })
	}
	// The middle value is the greatest of one map, and the least of the other.
	for texts, f := range map[[3]string]*plots.Figure{
		{"103", "157", "211"}: plots.SideBySide(heat(103, 157), heat(157, 211)),
		{"A", "B", "C"}:       plots.SideBySide(named("ant", "bee"), named("bee", "cat")),
	} {
		low, middle, high := fills(t, f, texts[0]), fills(t, f, texts[1]), fills(t, f, texts[2])
		if len(middle) < 2 || len(slices.Compact(middle)) != 1 || middle[0] == low[0] || middle[0] == high[0] || low[0] == high[0] {
			t.Errorf("%q have the colours %v, %v and %v", texts, low, middle, high)
		}
	}
}

func TestMapsSideBySideHaveOneLegend(t *testing.T) {
	n := over("pile", 1, 12)
	one := func(target int) *plots.Figure {
		return plots.GameMap(twoPiles(target), n, n, pair).Title(fmt.Sprint("to ", target)).Mark("start", 2, 3).Players("Ann", "Bob")
	}
	second := one(30).Mark("own", 5, 5).Curve("root", math.Sqrt)
	f := plots.SideBySide(one(25), second, one(35)).WithoutDepth().Title("All").Curve("diagonal", math.Abs)
	second.Title("changed later")
	d := draw(t, f)
	for _, text := range []string{"All", "to 25", "to 30", "to 35", "start", "own", "root", "diagonal", "win: Ann wins", "loss: Bob wins"} {
		if count := strings.Count(d.source, ">"+text+"</text>"); count != 1 {
			t.Errorf("%q is written %d times", text, count)
		}
	}
}

func TestMapsSideBySideFitAPage(t *testing.T) {
	const long = "количество камней во второй куче"
	for _, axes := range [][2]plots.Axis{
		{over("A", -15, 15), over("B", -15, 15)}, {over(long, 1, 2), over(long, 1, 1)},
		{over("", 1e9, 1e9+200), over("y", 1, 3)}, {over("x", 1, 3), over(long, 1000, 1200)},
	} {
		for _, count := range []int{1, 2, 4, 5, 9, 16} {
			one := plots.Map(axes[0], axes[1], func(x, y int) int { return (x*x + y*y*y) % 7 % 3 }).Title("X = 1000")
			d := draw(t, plots.SideBySide(slices.Repeat([]*plots.Figure{one}, count)...).Title(fmt.Sprint(count, axes)))
			if d.mustBeTidy(t); d.width > 500 || d.height > 750 || len(d.source) > 300_000 {
				t.Errorf("%s is %v by %v, in %d bytes", d.title, d.width, d.height, len(d.source))
			}
		}
	}
}

func TestABlankMapBesideOthersHoldsNoValue(t *testing.T) {
	n := over("n", 1, 5)
	beside := func(secret int) string {
		heat := func(k int) *plots.Figure {
			return plots.Heat(n, n, func(x, y int) (int, bool) { return k * x * y, true })
		}
		return draw(t, plots.SideBySide(heat(1), heat(secret).Mark("answer", secret, 1).Blank())).source
	}
	if beside(2) != beside(3) {
		t.Error("the picture depends on its blank map")
	}
}

func TestPointingAtAnyMapTellsTheCellOfAll(t *testing.T) {
	tab := chromium.Start(t)
	heat := func(first int) *plots.Figure {
		return plots.Heat(over("x", 0, 2), over("y", 0, 1), func(x, y int) (int, bool) { return first + x + 3*y, true })
	}
	svg, w, err := plots.Shown(plots.SideBySide(heat(101), heat(211)))
	if err != nil {
		t.Fatal(err)
	}
	page := `<!doctype html><meta charset="utf-8">` + w.Around(svg) + widget.Script()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(page)) }))
	t.Cleanup(server.Close)
	tab.Open(server.URL)
	tab.Await(`!!document.querySelector("gamebook-widget").shadowRoot?.querySelector(".tips")`)
	for code, want := range map[string]string{"103": "x = 2, y = 0|Map 1: 103|Map 2: 213", "215": "x = 1, y = 1|Map 1: 105|Map 2: 215"} {
		got := chromium.Eval[string](tab, `(() => {
			const root = document.querySelector("gamebook-widget").shadowRoot;
			const {x, y, width, height} = [...document.querySelectorAll("text")].find(t => t.textContent === "`+code+`").getBoundingClientRect();
			root.querySelector(".tips").dispatchEvent(new PointerEvent("pointermove", {clientX: x + width/2, clientY: y + height/2}));
			const frame = root.querySelector(".frame").getBoundingClientRect();
			return frame.left < x && x < frame.right ? [...root.querySelector(".tip").children].map(e => e.textContent).join("|") : "the frame is elsewhere";
		})()`)
		if got != want {
			t.Errorf("at %s: got %q, want %q", code, got, want)
		}
	}
}

func TestMapsThatCannotLieSideBySide(t *testing.T) {
	n := over("n", 1, 5)
	yes := func(x plots.Axis) *plots.Figure { return plots.Map(x, n, func(int, int) bool { return true }) }
	for want, f := range map[string]*plots.Figure{
		"SideBySide needs at least one map":                       plots.SideBySide(),
		"map 1 of SideBySide: it is not a map":                    plots.SideBySide(nil, yes(n)),
		"map 2 of SideBySide: it is not a map":                    plots.SideBySide(yes(n), plots.Strip(n, same)),
		"map 2 of SideBySide: the range n 5..1 is empty":          plots.SideBySide(yes(n), yes(over("n", 5, 1))),
		"map 2 of SideBySide: its axes are n 1..6 and n 1..5":     plots.SideBySide(yes(n), yes(over("n", 1, 6))),
		"map 2 of SideBySide: its values are not of the same":     plots.SideBySide(yes(n), plots.Map(n, n, func(x, _ int) solver.Label { return solver.W(x) })),
		"12 maps in rows of 12 would be too small to read":        plots.SideBySide(slices.Repeat([]*plots.Figure{yes(n)}, 12)...).Columns(12),
		`the mark "odd" needs pairs x, y on a map, and has [1]`:   plots.SideBySide(yes(n).Mark("odd", 1)),
		`map 1 of SideBySide: the function of the curve "c" is n`: plots.SideBySide(yes(n).Curve("c", nil)),
	} {
		if _, err := f.SVG(); err == nil || !strings.HasPrefix(err.Error(), "plots: "+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
