package problemfile

import (
	"strings"
	"testing"
)

func TestAFormulaAloneGetsTheHintsOfAFile(t *testing.T) {
	for text, want := range map[string]string{
		"x % 2 == 1\n  or W > 2": "x % 2 == 1 or W > 2",
		"x / 2":                  "f:1:3: / does not say how to round",
		"x > 1 && W > 1":         "f:1:7: write and instead of &&",
		"x = 1":                  "f:1:3: write == to compare",
		"x in (1, 4)":            "f:1:3: expected an operator, found \"in\"; join the values with or",
		"n > 1":                  "f:1:1: unknown name n",
		"y > 1":                  "f:1:1: unknown name y",
		"":                       "f:1:1: expected a number or a name",
	} {
		e, err := ParseFormula("f", text, []string{"x", "W"})
		if err == nil && Sprint(e) != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, %v; want %s", text, e, err, want)
		}
	}
}

func FuzzParseFormula(f *testing.F) {
	f.Add("a % 2 == 1 or b == 2 * 4 ** valuation(a, 4)")
	f.Add("-a if 1 < b <= 3 else xor(a,\nb) # c")
	names := []string{"a", "b"}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := ParseFormula("f", text, names)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:1:") {
				t.Fatalf("the error is %q", err)
			}
			return
		}
		if again, err := ParseFormula("f", Sprint(e), names); err != nil && !strings.Contains(err.Error(), "nested") || err == nil && Sprint(again) != Sprint(e) {
			t.Fatalf("%q does not read back: %v", Sprint(e), err)
		}
	})
}
