package plots_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/plots"
)

func TestATableHasEachNumberInItsRowAndColumn(t *testing.T) {
	d := draw(t, plots.Table(over("n", 5, 44), func(n int) int { return 1000 + 7*n }).Columns(12))
	d.mustBeTidy(t)
	middle := func(text string) (x, y float64) {
		d.mustSay(t, text)
		return d.labels[max(0, slices.Index(d.texts(), text))].middle()
	}
	for i := range 40 {
		x, y := middle(strconv.Itoa(1000 + 7*(5+i)))
		column, _ := middle("+" + strconv.Itoa(i%12))
		_, row := middle(strconv.Itoa(5 + i/12*12))
		if math.Abs(x-column) > 1 || math.Abs(y-row) > 1 {
			t.Errorf("the value of %d is at %v, %v, want %v, %v", 5+i, x, y, column, row)
		}
	}
}

func TestATableFitsAPageOrSaysThatItsNumbersDoNot(t *testing.T) {
	for _, c := range []struct {
		count, columns, value int
		fits                  bool
	}{{1, 10, 7, true}, {200, 34, 7, true}, {432, 12, 77, true}, {433, 12, 77, false}, {200, 34, 777, false}, {5000, 149, 7, false}} {
		for _, name := range []string{"n", "количество камней во второй куче"} {
			d := draw(t, plots.Table(over(name, 1000, 999+c.count), func(int) int { return c.value }).Columns(c.columns))
			d.mustBeTidy(t)
			written := strings.Count(d.source, ">"+strconv.Itoa(c.value)+"<")
			if written >= c.count != c.fits || strings.Contains(d.source, "do not fit") == c.fits || d.width > 500 || d.height > 750 {
				t.Errorf("%+v: %d numbers are written in a picture of %v by %v", c, written, d.width, d.height)
			}
		}
	}
}

func TestABlankTableHoldsNoValue(t *testing.T) {
	blank := func(factor int) string {
		return draw(t, plots.Table(over("n", 0, 30), func(n int) int { return n * factor }).Blank()).source
	}
	if blank(1) != blank(-1e9) {
		t.Error("a blank table depends on its values")
	}
}
