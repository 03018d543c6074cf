package plots_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/plots/internal/canvas"
	"github.com/gamebook/gamebook/solver"
)

func pair(a, b int) [2]int { return [2]int{a, b} }

func same(n int) int { return n }

// twoPiles is the game of adding a stone or doubling a pile.
func twoPiles(target int) *solver.Solver[[2]int] {
	return solver.New(solver.Rules[[2]int]{
		Moves: func(p [2]int) [][2]int {
			return [][2]int{{p[0] + 1, p[1]}, {p[0], p[1] + 1}, {2 * p[0], p[1]}, {p[0], 2 * p[1]}}
		},
		End: func(p [2]int) bool { return p[0]+p[1] >= target },
	})
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// A drawing is an SVG read back.
type drawing struct {
	source        string
	title         string
	width, height float64
	labels        []label
}

// A label is a line of text, with the box of its capitals.
type label struct {
	text                     string
	left, top, right, bottom float64
}

func (l label) middle() (x, y float64) { return (l.left + l.right) / 2, (l.top + l.bottom) / 2 }

func draw(t *testing.T, f *plots.Figure) drawing {
	t.Helper()
	svg, err := f.SVG()
	if err != nil {
		t.Fatal(err)
	}
	return parseSVG(t, svg)
}

func parseSVG(t *testing.T, svg []byte) drawing {
	t.Helper()
	d := drawing{source: string(svg)}
	var element string
	var group, own map[string]string
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return d
		} else if err != nil {
			t.Fatalf("%v in\n%s", err, svg)
		}
		switch token := token.(type) {
		case xml.StartElement:
			element, own = token.Name.Local, map[string]string{}
			for _, a := range token.Attr {
				own[a.Name.Local] = a.Value
			}
			switch element {
			case "svg":
				d.width, d.height = float(own["width"][:len(own["width"])-2]), float(own["height"][:len(own["height"])-2])
			case "g":
				group = own
			}
		case xml.EndElement:
			element = ""
		case xml.CharData:
			switch element {
			case "title":
				d.title = string(token)
			case "text":
				d.labels = append(d.labels, measure(string(token), group, own))
			}
		}
	}
}

func float(s string) float64 {
	v, _ := strconv.ParseFloat(s, 64)
	return v
}

func measure(text string, group, own map[string]string) label {
	size := float(group["font-size"])
	style := canvas.Style(vg.Length(size), nil, 0, 0)
	if group["font-weight"] == "bold" {
		style = canvas.Bold(style)
	}
	width, height := float64(style.Width(text)), 0.72*size
	back := map[string]float64{"middle": width / 2, "end": width}[group["text-anchor"]]
	x, y := float(own["x"]), float(own["y"])
	if own["transform"] != "" {
		return label{text, x - height, y + back - width, x, y + back}
	}
	return label{text, x - back, y - height, x - back + width, y}
}

func (d drawing) texts() (texts []string) {
	for _, l := range d.labels {
		texts = append(texts, l.text)
	}
	return texts
}

func (d drawing) mustSay(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !slices.Contains(d.texts(), text) {
			t.Errorf("the picture does not say %q, but %q", text, d.texts())
		}
	}
}

// mustBeTidy checks that no text leaves the picture or touches other text.
func (d drawing) mustBeTidy(t *testing.T) {
	t.Helper()
	for i, a := range d.labels {
		if !(a.left >= 0 && a.top >= 0 && a.right <= d.width && a.bottom <= d.height) {
			t.Errorf("%s: %v leaves the picture of %v by %v", d.title, a, d.width, d.height)
			return
		}
		for _, b := range d.labels[:i] {
			if a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom {
				t.Errorf("%s: %v overlaps %v", d.title, a, b)
				return
			}
		}
	}
}

// under returns the text next below the first that says text.
func (d drawing) under(text string) string {
	x, y := d.labels[slices.Index(d.texts(), text)].middle()
	best := label{top: d.height}
	for _, l := range d.labels {
		if l.left < x && x < l.right && l.top > y && l.top < best.top {
			best = l
		}
	}
	return best.text
}

func save(t *testing.T, f *plots.Figure, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := f.Save(path); err != nil {
		t.Fatal(err)
	}
	return path
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	return img
}
