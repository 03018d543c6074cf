package plots_test

import (
	"encoding/json"
	"math"
	"net/http"
	"net/http/httptest"
	"testing"

	"gonum.org/v1/plot"

	"github.com/gamebook/gamebook/internal/testenv/chromium"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/report"
	"github.com/gamebook/gamebook/solver"
)

// A shownPlot is a plot as a browser shows it. Sizes are in CSS pixels.
type shownPlot struct {
	Width, Natural, SmallestText float64
	Scrolls                      bool
}

const measurePlots = `[...document.querySelectorAll("svg")].map(svg => ({
	Width: svg.getBoundingClientRect().width,
	Natural: svg.width.baseVal.value,
	SmallestText: svg.getScreenCTM().a * Math.min(...[...svg.querySelectorAll("text")].map(t => parseFloat(getComputedStyle(t).fontSize))),
	Scrolls: svg.parentNode.scrollWidth > svg.parentNode.clientWidth,
}))`

func TestTextIsLegibleOnAPhone(t *testing.T) {
	tab := chromium.Start(t)
	game := twoPiles(77)
	product := func(x, y int) (int, bool) { return x * y, true }
	figures := []struct {
		name    string
		figure  *plots.Figure
		scrolls bool // at 390 pixels
	}{
		{"strip", plots.GameStrip(game, over("S", 1, 69), func(s int) [2]int { return pair(7, s) }).Lang("ru"), false},
		{"long strip", plots.Strip(over("n", 1, 200), func(n int) bool { return n%3 == 0 }), false},
		{"map", plots.GameMap(game, over("a", 1, 40), over("b", 1, 40), pair), false},
		{"heat", plots.Heat(over("x", 1, 60), over("y", 1, 60), product), false},
		{"play", plots.Play([]int{1000, 500, 250, 125, 100, 50, 25, 20, 10, 5}), false},
		{"sequence", plots.Sequence(over("n", 1, 100), same), false},
		{"tree", plots.GameTree(game, pair(7, 30)), false},
		{"wide tree", plots.GameTree(twoPiles(20), pair(2, 4)), true},
		{"small codes", plots.Map(over("x", 1, 32), over("y", 1, 8), func(x, y int) int { return (x ^ y) % 12 }), true},
		{"edited", plots.Sequence(over("n", 1, 100), same).Edit(func(p *plot.Plot) { p.X.Tick.Label.Font.Size = 7 }), true},
	}
	var outputs []string
	for _, f := range figures {
		outputs = append(outputs, string(solver.Must(f.figure.SVG())))
	}
	tab.Open(servePage(t, outputs))

	for _, width := range []int64{320, 390, 700} {
		tab.Resize(width, 4000)
		if got := chromium.Eval[int64](tab, `document.documentElement.scrollWidth`); got != width {
			t.Errorf("at %d pixels the page is %d wide", width, got)
		}
		shown := chromium.Eval[[]shownPlot](tab, measurePlots)
		for i, f := range figures {
			if shown[i].SmallestText < 8.499 || width == 390 && shown[i].Scrolls != f.scrolls {
				t.Errorf("at %d pixels the %s is %+v", width, f.name, shown[i])
			}
		}
		if width == 390 {
			tab.Screenshot("phone")
		}
	}

	// Paper cannot scroll, and a large screen need not shrink anything.
	for medium, width := range map[string]int64{"print": 300, "screen": 1200} {
		tab.Emulate(medium, "light")
		tab.Resize(width, 800)
		for i, p := range chromium.Eval[[]shownPlot](tab, measurePlots) {
			if p.Natural < 768 && math.Abs(p.Width-min(p.Natural, float64(width))) > 1 || medium == "print" && p.Scrolls {
				t.Errorf("in %s the %s is %+v", medium, figures[i].name, p)
			}
		}
	}
}

// servePage returns the address of a notebook's page with these SVG outputs.
func servePage(t *testing.T, pictures []string) string {
	var cells []json.RawMessage
	for _, svg := range pictures {
		output := `{"output_type": "display_data", "metadata": {}, "data": {"image/svg+xml": ` + string(solver.Must(json.Marshal(svg))) + `}}`
		cells = append(cells, json.RawMessage(`{"cell_type": "code", "source": "", "metadata": {}, "outputs": [`+output+`]}`))
	}
	notebook := `{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": ` + string(solver.Must(json.Marshal(cells))) + `}`
	page := solver.Must(report.Render([]byte(notebook), report.RenderOptions{}))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page.HTML) }))
	t.Cleanup(server.Close)
	return server.URL
}
