package cli

import (
	"testing"

	"golang.org/x/sys/windows"

	"github.com/gamebook/gamebook/internal/text/locale"
)

// scripts/test-wine.sh runs this on a Russian Windows and on an English one.
func TestDisplayLanguage(t *testing.T) {
	for _, name := range []string{"GAMEBOOK_LANG", "LC_ALL", "LC_MESSAGES", "LANG"} {
		t.Setenv(name, "")
	}
	const primaryLanguage, russian = 0x3ff, 0x19
	id, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetUserDefaultUILanguage").Call()
	if (userLang() == locale.Russian) != (id&primaryLanguage == russian) {
		t.Errorf("Windows has the language %#x", id)
	}
	t.Log("messages are in", userLang())
}
