// Package locale is the message catalogue: it has the Russian for every English
// format in gamebook, in the files ru_*.go, and tells a message in either
// language. Package message says how formats are written.
//
// To add a text, write its English where it is used, and its Russian here.
// TestEveryMessageHasRussian lists what is missing.
package locale

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A Lang is a language. The zero Lang behaves as English.
type Lang string

// The languages.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Parse returns the language of this code.
func Parse(code string) (Lang, error) {
	if lang := Lang(code); lang == Russian || lang == English {
		return lang, nil
	}
	return "", message.Errorf(`no language %q: use "en" or "ru"`, code)
}

// Sprintf translates a format and fills it in.
func (l Lang) Sprintf(format message.Format, args ...any) string {
	return l.Text(message.New(format, args...))
}

// Text returns a message in this language.
func (l Lang) Text(m message.Message) string {
	if l == Russian {
		return m.In(russian{})
	}
	return m.String()
}

// Reworded is [Lang.Text] with other formats in place of some, at any depth of the message.
// Each takes the arguments of the one that it replaces.
func (l Lang) Reworded(m message.Message, others map[message.Format]message.Format) string {
	if l == Russian {
		return m.In(rewording{russian{}, others})
	}
	return m.In(rewording{message.English{}, others})
}

type rewording struct {
	message.Language
	others map[message.Format]message.Format
}

func (r rewording) Translate(format message.Format) string {
	return r.Language.Translate(cmp.Or(r.others[format], format))
}

// ErrorText returns the text of an error in this language.
func (l Lang) ErrorText(err error) string { return l.Text(message.Of(err)) }

// Words returns the words of lists in both languages. Each list has commas between its words.
func Words(lists ...message.Format) (words []string) {
	for _, list := range lists {
		words = append(words, strings.Split(English.Sprintf(list)+", "+Russian.Sprintf(list), ", ")...)
	}
	return words
}

// An entry is an English format and its Russian.
type entry struct {
	english message.Format
	russian string
}

// entries returns the whole catalogue.
func entries() []entry {
	return slices.Concat(
		commonEntries, commandEntries, problemFileEntries, solvingEntries, statementEntries, reasoningEntries,
		readingEntries, checkEntries, exampleEntries,
		plotEntries, handoutEntries, fileEntries, notebookEntries, reportEntries, cacheEntries, previewEntries,
		pageEntries, texEntries, systemEntries, kernelEntries, playEntries, scoreEntries, guessEntries,
		pythonEntries, worksheetEntries, wordEntries, moodleEntries, practiceEntries, markingEntries, lessonEntries, slideEntries,
		launchEntries, studioEntries, formEntries, sentenceEntries,
	)
}

var russianFor = sync.OnceValue(func() map[message.Format]string {
	all := entries()
	index := make(map[message.Format]string, len(all))
	for _, e := range all {
		index[e.english] = e.russian
	}
	return index
})

type russian struct{}

// Translate leaves as it is a format that has no words, and so no entry.
func (russian) Translate(format message.Format) string {
	if text, ok := russianFor()[format]; ok {
		return text
	}
	return string(format)
}

// Requote writes «ёлочки». Between them only unprintable characters need escapes.
func (russian) Requote(quoted string) string {
	if !strings.HasPrefix(quoted, `"`) && !strings.HasPrefix(quoted, "'") {
		return quoted // a list, whose items keep their marks
	}
	return "«" + strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, "'").Replace(quoted[1:len(quoted)-1]) + "»"
}

func (russian) PluralForm(n int) int { return message.RussianPluralForm(n) }
