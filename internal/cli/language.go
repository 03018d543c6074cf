package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// userLang returns the language of help and messages: that of GAMEBOOK_LANG if
// it is set, or else of the system. The language of a handout or of an
// explanation is another matter, which --lang decides.
func userLang() locale.Lang {
	name := strings.ToLower(strings.TrimSpace(cmp.Or(os.Getenv("GAMEBOOK_LANG"), posixLanguage(), systemLanguage())))
	// A name goes on with a country or an encoding: ru_RU.UTF-8, ru-RU.
	if end := strings.IndexAny(name, "_-.@:"); end >= 0 {
		name = name[:end]
	}
	if name == "ru" || name == "russian" {
		return locale.Russian
	}
	return locale.English
}

// posixLanguage returns the language of messages as GNU gettext finds it. The
// list in LANGUAGE comes first, unless the locale is "C".
func posixLanguage() string {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name == "" || name == "C" || name == "POSIX" {
		return name
	}
	return cmp.Or(os.Getenv("LANGUAGE"), name)
}

// say returns a text in the user's language.
func say(format message.Format, args ...any) string { return userLang().Sprintf(format, args...) }
