package notebook

import (
	"encoding/base64"
	"reflect"
	"strings"
	"testing"
)

func TestSVGAsHTML(t *testing.T) {
	const root = `<svg xmlns="http://www.w3.org/2000/svg"`
	for _, c := range []struct{ svg, alt, picture string }{
		{root + `><title>Ход "a" &lt; b</title></svg>`, `Ход &#34;a&#34; &lt; b`, ""},
		{`<?xml version="1.0"?>` + root + "\n>\n <title id='t'> Map </title></svg>", "Map", ""},
		{root + `><g><title>a tooltip</title></g></svg>`, "SVG", ""},
		{`<svg width="1"></svg>`, "SVG", root + ` width="1"></svg>`},
		{`<svg></svg>`, "SVG", root + `></svg>`},
	} {
		if c.picture == "" {
			c.picture = c.svg
		}
		got := SVGAsHTML(c.svg)
		if !strings.Contains(got, ` alt="`+c.alt+`" `) || !strings.HasSuffix(got, ";base64,"+base64.StdEncoding.EncodeToString([]byte(c.picture))+`">`) {
			t.Errorf("%s: got %s", c.svg, got)
		}
	}
}

func TestWithSVGCopies(t *testing.T) {
	const svg = "<svg></svg>"
	book := func(first Bundle) *Notebook {
		return New(CodeCell("", Output{Type: Display, Data: first}, StreamOutput("stdout", svg),
			Output{Type: Display, Data: Bundle{"image/svg+xml": svg, "text/html": "<b>its own</b>"}},
			Output{Type: Display, Data: Bundle{"image/svg+xml": svg, "image/png": "AAAA"}},
			DisplayOutput("image/svg+xml", "no picture")))
	}
	nb, want := book(Bundle{"image/svg+xml": svg}), book(Bundle{"image/svg+xml": svg, "text/html": SVGAsHTML(svg)})
	if got := nb.WithSVGCopies(); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(got.WithSVGCopies(), want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !reflect.DeepEqual(nb, book(Bundle{"image/svg+xml": svg})) {
		t.Error("the original has changed")
	}
}
