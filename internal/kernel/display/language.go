package display

import (
	"sync/atomic"

	"github.com/gamebook/gamebook/internal/text/locale"
)

var defaultLang atomic.Pointer[locale.Lang]

// SetDefaultLang sets the language of every output that has none of its own.
func SetDefaultLang(lang locale.Lang) { defaultLang.Store(&lang) }

// DefaultLang returns the language that was set, or else English.
func DefaultLang() locale.Lang {
	if lang := defaultLang.Load(); lang != nil {
		return *lang
	}
	return locale.English
}

// A LangChoice is the language of one output: a figure, a text or a sheet. Its
// zero value follows the default language.
type LangChoice struct {
	code   string
	chosen bool
}

// ChooseLang returns the choice of the language with this code, as the user typed it.
func ChooseLang(code string) LangChoice { return LangChoice{code: code, chosen: true} }

// Lang returns the language, or an error if an unknown one was chosen. Call it
// when the output is written: a package-level variable may make the output
// before an init function sets the default.
func (c LangChoice) Lang() (locale.Lang, error) {
	if c.chosen {
		return locale.Parse(c.code)
	}
	return DefaultLang(), nil
}
