package display

import (
	"testing"

	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestAChosenLanguageOverridesTheDefault(t *testing.T) {
	check := func(c LangChoice, want locale.Lang) {
		t.Helper()
		if got, err := c.Lang(); got != want || err != nil {
			t.Errorf("%+v gives %q, %v; want %q", c, got, err, want)
		}
	}
	var unchosen LangChoice
	check(unchosen, locale.English)

	SetDefaultLang(locale.Russian)
	defer defaultLang.Store(nil)
	check(unchosen, locale.Russian)
	check(ChooseLang("en"), locale.English)
	for _, code := range []string{"", "de"} {
		if _, err := ChooseLang(code).Lang(); err == nil {
			t.Errorf("the language %q is accepted", code)
		}
	}
}
