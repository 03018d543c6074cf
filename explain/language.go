package explain

import (
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/cellwarning"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// SetLang sets the default language, "en" or "ru": that of every text, figure of
// package plots and sheet of package handout whose Lang method is not called.
// It panics on any other language, which fails the cell.
//
// Each cell is a program of its own, so a notebook sets it in a declaration:
//
//	func init() { explain.SetLang("ru") }
func SetLang(lang string) {
	parsed, err := locale.Parse(lang)
	if err != nil {
		panic(err)
	}
	display.SetDefaultLang(parsed)
	cellwarning.SetTranslation(parsed.Text)
}
