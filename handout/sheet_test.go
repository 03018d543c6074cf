package handout_test

import (
	"strings"
	"testing"

	"github.com/gamebook/gamebook/explain"
	"github.com/gamebook/gamebook/handout"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func TestStatementsOfSeveralVariantsAreNumbered(t *testing.T) {
	variants := solver.Must(handout.Variants(twoPiles(), 2, 1))
	text := solver.Must(handout.Statement(variants...).Lang("ru").Markdown())
	first, second, _ := strings.Cut(text, "### Вариант 2")
	if !strings.Contains(first, "126") || !strings.Contains(second, "135") {
		t.Error(text)
	}
	if text := solver.Must(handout.Statement(variants[0]).Markdown()); strings.Contains(text, "Variant") || !strings.Contains(text, "Petya") {
		t.Error(text)
	}
}

func TestMistakes(t *testing.T) {
	other := solver.Must(piles.Parse("piles: s\nmoves: [x - 1]\nstart: 3\nquestions: {a: count where W}"))
	for want, sheet := range map[string]*handout.Sheet{
		"no problem":          handout.Key(),
		"is nil":              handout.Solution(nil),
		`no question "22"`:    handout.Solution(twoPiles(), "22"),
		`"de"`:                handout.Statement(twoPiles()).Lang("de"),
		"variant 2 is not of": handout.Key(twoPiles(), other),
	} {
		if _, err := sheet.Markdown(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := handout.Variants(nil, 1, 1); err == nil {
		t.Error("a nil problem has variants")
	}
}

func TestASheetFollowsTheDefaultLanguageUnlessItHasItsOwn(t *testing.T) {
	sheet := handout.Key(twoPiles())
	explain.SetLang("ru")
	defer explain.SetLang("en")
	if text := solver.Must(sheet.Markdown()); !strings.Contains(text, "Вариант") {
		t.Error(text)
	}
	if text := solver.Must(sheet.Lang("en").Markdown()); !strings.Contains(text, "Variant") {
		t.Error(text)
	}
}
