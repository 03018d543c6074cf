package page

import (
	"fmt"
	"strings"
	"unicode"
)

// A phrase is one of the page's own sayings, as a format for fmt.
type phrase struct{ en, ru string }

var (
	untitled   = phrase{"Notebook", "Блокнот"}
	gallery    = phrase{"Notebooks", "Блокноты"}
	backLink   = phrase{"All notebooks", "Все блокноты"}
	contents   = phrase{"Contents", "Содержание"}
	hideCode   = phrase{"Hide code", "Скрыть код"}
	codeWord   = phrase{"Code", "Код"}
	paramsWord = phrase{"Parameters", "Параметры"}
	outputWord = phrase{"Output", "Результат"}
	textWord   = phrase{"Text", "Текст"}
	figureWord = phrase{"Picture", "Рисунок"}

	scriptRemoved = phrase{"a script was left out; --trust keeps it", "скрипт не выполняется; его сохранит флаг --trust"}
	widgetRemoved = phrase{"an interactive widget needs a running notebook", "интерактивный элемент работает только в запущенном блокноте"}
	partRemoved   = phrase{"an embedded <%s> was left out; --trust keeps it", "элемент <%s> пропущен; его сохранит флаг --trust"}
	remoteRemoved = phrase{"the file %s is not loaded: a page stands alone", "файл %s не загружается: страница не обращается к другим файлам"}
	unknownType   = phrase{"an output of type %s cannot be shown", "результат типа %s показать нельзя"}
	emptyOutput   = phrase{"an output holds no data", "результат не содержит данных"}
	brokenPicture = phrase{"a picture of type %s is damaged", "рисунок типа %s повреждён"}
	rawRemoved    = phrase{"a raw cell meant for %s was left out", "ячейка для формата %s пропущена"}
	tooNested     = phrase{"markup nested too deeply, or past another limit, is shown as text", "слишком сложная разметка показана как текст"}
	textCut       = phrase{"%d bytes of output are left out here: a cell keeps 1 MB", "здесь пропущена часть вывода (байт: %d): от ячейки сохраняется 1 МБ"}

	imageRemote   = phrase{"the image %s is not loaded from the network", "рисунок %s не загружается из сети"}
	imageMissing  = phrase{"the image %s was not found", "рисунок %s не найден"}
	imageOutside  = phrase{"the image %s lies outside the notebook's project; --trust embeds it", "рисунок %s лежит вне проекта; его вставит флаг --trust"}
	imageNotImage = phrase{"the file %s is not an image of a known type", "файл %s не является рисунком известного типа"}
	imageTooLarge = phrase{"the image %s is larger than the limit of 32 MB", "рисунок %s больше допустимых 32 МБ"}
)

// language returns "ru" for any spelling of Russian, and otherwise "en".
func language(tag string) string {
	if strings.HasPrefix(strings.ToLower(tag), "ru") {
		return "ru"
	}
	return "en"
}

func say(lang string, p phrase, args ...any) string {
	if lang == "ru" {
		return fmt.Sprintf(p.ru, args...)
	}
	return fmt.Sprintf(p.en, args...)
}

// escape makes s safe as HTML or XML text, and in an attribute in double quotes.
// It leaves no NUL, which marks links that wait for their targets.
var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "\x00", "\ufffd").Replace

// printable returns s on one line, with nothing that a terminal would obey.
func printable(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return s
	}
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}

// shorten returns s cut to about n characters, at a space if there is one near.
func shorten(s string, n int) string {
	for i := range s {
		if n--; n < 0 {
			if space := strings.LastIndexByte(s[:i], ' '); space > i*3/4 {
				i = space
			}
			return strings.TrimRight(s[:i], " ,.;:") + "…"
		}
	}
	return s
}

// set returns the words of a list, for looking up.
func set(list string) map[string]bool {
	words := strings.Fields(list)
	m := make(map[string]bool, len(words))
	for _, word := range words {
		m[word] = true
	}
	return m
}

// when returns s if the condition holds, and otherwise nothing.
func when(condition bool, s string) string {
	if condition {
		return s
	}
	return ""
}
