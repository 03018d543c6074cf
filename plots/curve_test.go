package plots

import (
	"math"
	"strings"
	"testing"
)

func TestTracesFollowTheirCurves(t *testing.T) {
	w := windowOver(Over("x", 0, 19), Over("y", 0, 9))
	for _, c := range []struct {
		name string
		f    func(float64) float64
		ends [][2]float64 // the least and the greatest x of each line
	}{
		{"line", func(x float64) float64 { return 2 * x }, [][2]float64{{-0.25, 4.75}}},
		{"steep", func(x float64) float64 { return 1e6 * (x - 3.01) }, [][2]float64{{3.01, 3.01}}},
		{"arc", func(x float64) float64 { return math.Sqrt(25 - (x-8)*(x-8)) }, [][2]float64{{3, 13}}},
		{"pole", func(x float64) float64 { return 4.5 + 5/(x-8.01) }, [][2]float64{{-0.5, 7.01}, {9.01, 19.5}}},
		{"steps", func(x float64) float64 { return math.Floor(math.Abs(x) / 7) }, [][2]float64{{-0.5, 7}, {7, 14}, {14, 19.5}}},
		{"overflow", func(x float64) float64 { return math.Exp(100*x) + 1 }, [][2]float64{{-0.5, 0.02}}},
		{"outside", func(float64) float64 { return 10 }, nil},
		{"infinite", func(float64) float64 { return math.Inf(1) }, nil},
		{"no number", func(float64) float64 { return math.NaN() }, nil},
	} {
		lines := curve{f: c.f}.trace(w).lines
		if len(lines) != len(c.ends) {
			t.Errorf("%s: %d lines, want %d", c.name, len(lines), len(c.ends))
			continue
		}
		for i, line := range lines {
			for end, s := range []spot{line[0], line[len(line)-1]} {
				if x := 20*s.x - 0.5; math.Abs(x-c.ends[i][end]) > 20.0/300 { // one step
					t.Errorf("%s: line %d has an end at %v, want %v", c.name, i, x, c.ends[i][end])
				}
			}
			for _, s := range line {
				onEdge := s.y == 0 || s.y == 1
				if !(0 <= s.y && s.y <= 1) || !onEdge && math.Abs(10*s.y-0.5-c.f(20*s.x-0.5)) > 1e-9 {
					t.Errorf("%s: %v is not on the curve, or not in the window", c.name, s)
				}
			}
		}
	}
}

func TestOnlyCurvesThatShowAreNamed(t *testing.T) {
	n := Over("n", 1, 9)
	for kind, f := range map[string]*Figure{
		"map":      Map(n, n, func(x, y int) bool { return x > y }),
		"blank":    Map(n, n, func(x, y int) bool { return x > y }).Blank(),
		"sequence": Sequence(n, func(n int) int { return n }),
	} {
		svg, err := f.Curve("root", math.Sqrt).Curve("far", func(x float64) float64 { return x + 100 }).SVG()
		if text := string(svg); err != nil || strings.Contains(text, ">root<") == (kind == "blank") || strings.Contains(text, ">far<") {
			t.Errorf("the %s has the wrong legend, or fails: %v", kind, err)
		}
	}
}
