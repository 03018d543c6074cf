package studio

import (
	"embed"
	"html/template"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/locale"
)

//go:embed templates
var templateFiles embed.FS

// templates has them all for each language. Their words are formats, as in
// {{say "Answers"}}, and the catalogue's test finds those too.
var templates = sync.OnceValue(func() map[locale.Lang]*template.Template {
	all := map[locale.Lang]*template.Template{}
	for _, lang := range []locale.Lang{locale.English, locale.Russian} {
		all[lang] = template.Must(template.New("").Funcs(template.FuncMap{
			"say":     lang.Sprintf,
			"lang":    func() locale.Lang { return lang },
			"date":    func(t time.Time) string { return date(lang, t) },
			"address": address,
			"title":   workdir.Title,
			"label":   func(name string) string { return path.Join(path.Dir(name), workdir.Title(name)) },
		}).ParseFS(templateFiles, "templates/*.html"))
	}
	return all
})

func date(lang locale.Lang, t time.Time) string {
	return lang.Sprintf("{@a date}%d-%02d-%02d", t.Year(), int(t.Month()), t.Day())
}

// render fills in a template. It panics if the template does not fit its data.
func render[Data any](lang locale.Lang, name string, data Data) template.HTML {
	var html strings.Builder
	if err := templates()[lang].ExecuteTemplate(&html, name, data); err != nil {
		panic(err)
	}
	return template.HTML(html.String())
}
