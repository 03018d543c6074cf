package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestUserLang(t *testing.T) {
	tests := map[string]locale.Lang{
		"LANG=C.UTF-8":                          locale.English,
		"GAMEBOOK_LANG=ru":                      locale.Russian,
		"GAMEBOOK_LANG=RU LANG=en_US.UTF-8":     locale.Russian,
		"GAMEBOOK_LANG=en LANG=ru_RU.UTF-8":     locale.English,
		"LANG=ru_RU.UTF-8":                      locale.Russian,
		"LANG=ru_UA.KOI8-U":                     locale.Russian,
		"LANG=rue_UA":                           locale.English,
		"LANG=de_DE.UTF-8":                      locale.English,
		"LANG=en_US LC_MESSAGES=ru_RU":          locale.Russian,
		"LANG=ru_RU LC_MESSAGES=ru_RU LC_ALL=C": locale.English,
		"LANG=en_US.UTF-8 LANGUAGE=ru:en":       locale.Russian,
		"LANG=ru_RU.UTF-8 LANGUAGE=en_GB:ru":    locale.English,
		"LANG=ru_RU.UTF-8 LANGUAGE=ru LC_ALL=C": locale.English,
	}
	for settings, want := range tests {
		for _, name := range []string{"GAMEBOOK_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
			t.Setenv(name, "")
		}
		for setting := range strings.FieldsSeq(settings) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
		}
		if got := userLang(); got != want {
			t.Errorf("%s: got %s, want %s", settings, got, want)
		}
	}
}

// TestHelpIsRussian finds text that does not go through the catalogue at all.
func TestHelpIsRussian(t *testing.T) {
	t.Setenv("GAMEBOOK_LANG", "ru")
	english := regexp.MustCompile(`(^|\s)(the|a|an|to|of|and|or|with|for|is|any|default)\s+[a-z]`)
	cyrillic := regexp.MustCompile(`\p{Cyrillic}`)

	var check func(cmd *cobra.Command)
	check = func(cmd *cobra.Command) {
		if cmd.Hidden {
			return
		}
		help := cmd.Long + "\n" + cmd.UsageString()
		if !cyrillic.MatchString(cmd.Short) {
			t.Errorf("%s: %s", cmd.CommandPath(), cmd.Short)
		}
		for line := range strings.Lines(help) {
			isFlag := strings.HasPrefix(strings.TrimSpace(line), "-")
			if english.MatchString(line) || isFlag && !cyrillic.MatchString(line) {
				t.Errorf("%s: %s", cmd.CommandPath(), line)
			}
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	root := newRoot(nil)
	addHelp(root)
	check(root)
}
