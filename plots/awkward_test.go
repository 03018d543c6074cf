package plots_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/gamebook/gamebook/plots"
)

func TestEqualValuesKeepTheirOwnAxis(t *testing.T) {
	draw(t, plots.Sequence(over("n", 1, 30), func(int) int { return -4 }).Quantity("G")).mustSay(t, "G", "−5", "−4", "−3")
	draw(t, plots.Play([]int{5}).Quantity("X")).mustSay(t, "X", "4", "6")
}

func TestHugeValuesOfAHeatStayApart(t *testing.T) {
	var p probe
	f := plots.Heat(over("x", 0, 3), over("y", 0, 0), func(x, _ int) (uint64, bool) { return 1e18 + uint64(x), true }).
		Edit(func(plt *plot.Plot) { plt.Add(&p) })
	d, img := draw(t, f), renderers["png"](t, f)
	d.mustSay(t, "value − 1000000000000000000")
	shade := func(x int) int { return grey(img.At(int(3*p.x(float64(x))), int(3*(vg.Length(d.height)-p.y(0))))) }
	for x := range 3 {
		if shade(x) <= shade(x+1) {
			t.Errorf("cell %d is no lighter than the next", x)
		}
	}
}

func TestEvenlySpreadValuesGetNoLogScale(t *testing.T) {
	nim := plots.Heat(over("a", 0, 1023), over("b", 0, 3), func(a, b int) (int, bool) { return a ^ b, true })
	draw(t, nim.Quantity("G")).mustSay(t, "G", "200")
}

func TestTicksAreRoundOrTheFirstValue(t *testing.T) {
	for _, n := range []plots.Axis{over("n", 1, 100_000), over("n", 0, 1e6), over("n", -1e6, -3), over("n", 1e15+7, 1e15+5000)} {
		p, err := plots.Sequence(n, same).Plot()
		if err != nil {
			t.Fatal(err)
		}
		for _, tick := range p.X.Tick.Marker.Ticks(p.X.Min, p.X.Max) {
			if v, _ := strconv.Atoi(strings.Replace(tick.Label, "−", "-", 1)); v != n.From && v%100 != 0 {
				t.Errorf("%v has a tick at %d", n, v)
			}
		}
	}
}

func TestEveryRowOfAShortGridIsNumbered(t *testing.T) {
	for _, rows := range []int{2, 4, 28} {
		d := draw(t, plots.Strip(over("n", 0, 34*rows-1), func(n int) int { return n % 3 }).Columns(34))
		for row := range rows {
			d.mustSay(t, strconv.Itoa(34*row))
		}
	}
}

func TestLongNamesStayInsideAndWhole(t *testing.T) {
	for _, name := range []string{"количество камней во второй куче", strings.Repeat("очень продолжительное название ", 4) + "величины"} {
		for _, count := range []int{1, 3, 40, 900} {
			n, short := over(name, 1, count), over(name, 1, 2)
			for _, f := range []*plots.Figure{
				plots.Strip(n, func(n int) bool { return n%2 == 0 }),
				plots.Strip(n, func(n int) bool { return n%2 == 0 }).Columns(100).Title("Title"),
				plots.Map(n, short, func(x, y int) bool { return x > y }),
				plots.Map(short, n, func(x, y int) bool { return x > y }).Title("Title"),
				plots.Heat(n, short, func(x, _ int) (int, bool) { return x, true }).Quantity(name),
				plots.Sequence(n, same).Quantity(name),
			} {
				d := draw(t, f)
				d.mustBeTidy(t)
				said := strings.Fields(strings.Join(d.texts(), " "))
				for word := range strings.FieldsSeq(name) {
					if !slices.Contains(said, word) {
						t.Errorf("%s: %q is broken", d.title, word)
					}
				}
				if d.width > 500 || d.height > 750 {
					t.Errorf("%s is %v by %v, which does not fit A4", d.title, d.width, d.height)
				}
			}
		}
	}
}

func TestLongNumbersAsCategoriesGoToTheLegend(t *testing.T) {
	d := draw(t, plots.Strip(over("n", 1, 3), func(n int) float64 { return float64(n) / 3 }))
	if d.mustSay(t, "0.3333333333333333", "a", "b", "c"); d.under("2") != "b" {
		t.Errorf("the second cell says %q", d.under("2"))
	}
}

// Hatching that is too dense would blend into a colour that the legend lacks.
func TestThinCellsKeepTheirColour(t *testing.T) {
	long, short := over("", 1, 1000), over("", 1, 2)
	for _, axes := range [][2]plots.Axis{{long, short}, {short, long}} {
		var p probe
		f := plots.Map(axes[0], axes[1], func(int, int) string { return "c" }).Categories("a", "b", "c").
			Edit(func(plt *plot.Plot) { plt.Add(&p) })
		d, img := draw(t, f), renderers["png"](t, f)
		plain := 0
		for i := range 1000 {
			x, y := min(i+1, axes[0].To), min(i+1, axes[1].To)
			if grey(img.At(int(3*p.x(float64(x)+0.25)), int(3*(vg.Length(d.height)-p.y(float64(y)))))) > 190 {
				plain++
			}
		}
		if plain < 500 || plain == 1000 {
			t.Errorf("%v: %d cells of 1000 are clear of hatching", axes, plain)
		}
	}
}

func TestSixMarksLookDifferent(t *testing.T) {
	strokes := regexp.MustCompile(`stroke="[^"]*"`)
	for _, f := range []*plots.Figure{examStrip(), examMap()} {
		before := 0
		for i := range 6 {
			found := strokes.FindAllString(draw(t, f.Mark(fmt.Sprint("mark ", i), 5*i+1, 5*i+2)).source, -1)
			colours := len(slices.Compact(slices.Sorted(slices.Values(found))))
			if colours <= before {
				t.Errorf("mark %d has the colour of another", i)
			}
			before = colours
		}
	}
}

func TestAnEmptyCellIsNoCategory(t *testing.T) {
	name := func(n int) string { return strings.Repeat("x", n) }
	draw(t, plots.Strip(over("n", 0, 12), name)).mustSay(t, name(12))
}
