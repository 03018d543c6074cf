package plots

import (
	"image/color"
	"slices"
	"testing"
)

func lightness(l look) int { return int(color.GrayModel.Convert(l.fill).(color.Gray).Y) }

func TestLooksSurviveAPhotocopy(t *testing.T) {
	for _, looks := range [][]look{
		slices.Concat(winLooks[:], lossLooks[:], []look{drawLook}),
		{winLook, lossLook, drawLook, unknownLook},
		categoryLooks[:],
		classLooks[:],
	} {
		for i, a := range looks {
			for _, b := range looks[:i] {
				if gap := lightness(a) - lightness(b); a.hatch == b.hatch && max(gap, -gap) < 40 {
					t.Errorf("%v and %v look alike in grey", a, b)
				}
			}
		}
	}
	for i := 1; i < heatLevels; i++ {
		if bar := (colourBar{levels: heatLevels}); lightness(bar.look(i)) >= lightness(bar.look(i-1)) {
			t.Errorf("level %d of a heat map is no darker than the one before", i)
		}
	}
}

func TestAbbreviate(t *testing.T) {
	for _, c := range []struct{ names, want []string }{
		{[]string{"Vova", "Sasha", "draw"}, []string{"V", "S", "D"}},
		{[]string{"Петя", "Паша"}, []string{"Пе", "Па"}},
		{[]string{"7", "100", "-1"}, []string{"7", "100", "-1"}},
		{[]string{"wins early", "wins late"}, []string{"a", "b"}},
	} {
		if got := abbreviate(c.names); !slices.Equal(got, c.want) {
			t.Errorf("%q gave %q, want %q", c.names, got, c.want)
		}
	}
}

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0", 12: "12", -0.5: "−0.5", 123456: "123000", 999999: "10⁶", 2e18: "2·10¹⁸", -1e9: "−10⁹", 1.234e-9: "1.23e−09",
	} {
		if got := number(v, 3); got != want {
			t.Errorf("number(%v) = %s, want %s", v, got, want)
		}
	}
}
