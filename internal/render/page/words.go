package page

import (
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

type phrase = message.Format

var (
	untitled   message.Format = "Notebook"
	gallery    message.Format = "Notebooks"
	backLink   message.Format = "All notebooks"
	contents   message.Format = "Contents"
	hideCode   message.Format = "Hide code"
	codeWord   message.Format = "Code"
	paramsWord message.Format = "Parameters"
	outputWord message.Format = "Output"
	textWord   message.Format = "Text"
	figureWord message.Format = "Picture"

	scriptRemoved message.Format = "a script was left out; --trust keeps it"
	widgetRemoved message.Format = "an interactive widget needs a running notebook"
	partRemoved   message.Format = "an embedded <%s> was left out; --trust keeps it"
	remoteRemoved message.Format = "the file %s is not loaded: a page stands alone"
	unknownType   message.Format = "an output of type %s cannot be shown"
	emptyOutput   message.Format = "an output holds no data"
	brokenPicture message.Format = "a picture of type %s is damaged"
	rawRemoved    message.Format = "a raw cell meant for %s was left out"
	tooNested     message.Format = "markup nested too deeply, or past another limit, is shown as text"
	textCut       message.Format = "%d bytes of output are left out here: a cell keeps 1 MB"

	imageRemote   message.Format = "the image %s is not loaded from the network"
	imageMissing  message.Format = "the image %s was not found"
	imageOutside  message.Format = "the image %s lies outside the notebook's project; --trust embeds it"
	imageNotImage message.Format = "the file %s is not an image of a known type"
	imageTooLarge message.Format = "the image %s is larger than the limit of 32 MB"
)

// language returns "ru" for any spelling of Russian, and otherwise "en".
func language(tag string) locale.Lang {
	if strings.HasPrefix(strings.ToLower(tag), "ru") {
		return "ru"
	}
	return "en"
}

func say(lang locale.Lang, p phrase, args ...any) string { return lang.Sprintf(p, args...) }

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
