package plots_test

import (
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	vgdraw "gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
)

// A probe is a plotter that notes where the plot puts data.
type probe struct{ x, y func(float64) vg.Length }

func (p *probe) Plot(c vgdraw.Canvas, plt *plot.Plot) { p.x, p.y = plt.Transforms(&c) }

// renderers turn a figure into pixels, three to the point, by each format.
var renderers = map[string]func(*testing.T, *plots.Figure) image.Image{
	"png": func(t *testing.T, f *plots.Figure) image.Image { return readPNG(t, save(t, f, "a.png")) },
	"pdf": func(t *testing.T, f *plots.Figure) image.Image {
		path := save(t, f, "a.pdf")
		command(t, testenv.Program(t, "pdftoppm"), "-r", "216", "-png", "-singlefile", path, path)
		return readPNG(t, path+".png")
	},
	"svg": func(t *testing.T, f *plots.Figure) image.Image {
		path := save(t, f, "a.svg")
		args := []string{
			"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
			"--disable-component-update", "--disable-sync", "--user-data-dir=" + filepath.Join(filepath.Dir(path), "profile"),
			"--hide-scrollbars", "--window-size=700,900", "--force-device-scale-factor=2.25", "--screenshot=" + path + ".png",
		}
		if os.Geteuid() == 0 {
			args = append(args, "--no-sandbox")
		}
		command(t, testenv.Program(t, "chromium"), append(args, path)...)
		return readPNG(t, path+".png")
	},
}

func command(t *testing.T, program string, args ...string) {
	t.Helper()
	if out, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s %s: %v\n%s", program, strings.Join(args, " "), err, out)
	}
}

func grey(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

// TestEveryCellIsWhereItsAxesSay reads maps back from their pixels, in grey:
// one drawn as rectangles, and one as a raster.
func TestEveryCellIsWhereItsAxesSay(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws many large pictures")
	}
	outcome := func(x, y int) solver.Outcome {
		if (x*x*7+x*y+y*y*y+3*y)%5 < 2 {
			return solver.Loss
		}
		return solver.Win
	}
	for format, render := range renderers {
		t.Run(format, func(t *testing.T) {
			for _, side := range []int{50, 130} {
				var p probe
				x, y := over("x", 3, 2+side), over("y", 10, side)
				f := plots.Map(x, y, outcome).Title("Title").Edit(func(plt *plot.Plot) { plt.Add(&p) })
				d := draw(t, f)
				if raster := strings.Contains(d.source, "<image"); raster != (side > 100) {
					t.Fatalf("side %d: raster is %v", side, raster)
				}
				img := render(t, f)
				for a := x.From; a <= x.To; a++ {
					for b := y.From; b <= y.To; b++ {
						pixel := img.At(int(3*p.x(float64(a))), int(3*(vg.Length(d.height)-p.y(float64(b)))))
						if dark := grey(pixel) < 128; dark != (outcome(a, b) == solver.Loss) {
							t.Fatalf("side %d: cell %d, %d is %v, but has the colour %v", side, a, b, outcome(a, b), pixel)
						}
					}
				}
			}
		})
	}
}

func TestNoLetterVanishesFromAPNG(t *testing.T) {
	seen := map[string]string{}
	for _, letter := range []string{"", "⁰", "⁹", "ё", "漢"} {
		data := string(read(t, save(t, plots.Strip(over("n", 1, 3), same).Title("1"+letter), "a.png")))
		if other, ok := seen[data]; ok {
			t.Errorf("%q looks like %q", letter, other)
		}
		seen[data] = letter
	}
}

func TestALongStripReadsLikeText(t *testing.T) {
	for _, last := range []int{1003, 20_003} {
		var p probe
		dark := func(n int) bool { return n%7 < 2 || n%100 == 3 }
		f := plots.Strip(over("n", 1, last), dark).Columns(100).Edit(func(plt *plot.Plot) { plt.Add(&p) })
		d, img := draw(t, f), renderers["png"](t, f)
		if p.y(0) < p.y(1) {
			t.Fatal("the first row is not on top")
		}
		for i := range last + 50 {
			pixel := img.At(int(3*p.x(float64(i%100))), int(3*(vg.Length(d.height)-p.y(float64(i/100)))))
			if want := i < last && dark(i+1); grey(pixel) < 128 != want {
				t.Fatalf("up to %d: n = %d has the colour %v", last, i+1, pixel)
			}
		}
	}
}
