//go:build unix

package desktop

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

func openDefaultBrowser(url string) bool {
	commands := [][]string{{"xdg-open", url}, {"x-www-browser", url}}
	switch {
	case runtime.GOOS == "darwin":
		commands = [][]string{{"open", url}}
	case os.Getenv("WSL_DISTRO_NAME") != "": // her browser is in Windows
		commands = slices.Insert(commands, 0, []string{"wslview", url}, []string{"rundll32.exe", "url.dll,FileProtocolHandler", url})
	}
	return slices.ContainsFunc(commands, launch)
}

// detached keeps a program clear of our terminal's Ctrl-C, and of its closing.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

var (
	documentsLine = lazy.Regexp(`(?m)^[ \t]*XDG_DOCUMENTS_DIR="(\$HOME)?(/(?:[^"\\\n]|\\.)*)"`)
	shellEscapes  = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\$`, `$`, "\\`", "`")
)

// Documents returns the user's folder of documents, which may not exist.
// A Linux desktop names it in her language, and notes that in user-dirs.dirs.
func Documents() (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	config := cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config"))
	text, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs")) // macOS and servers have none
	dir := home
	for _, match := range documentsLine().FindAllStringSubmatch(string(text), -1) {
		dir = filepath.Join(strings.Replace(match[1], "$HOME", home, 1), shellEscapes.Replace(match[2]))
	}
	if filepath.Clean(dir) == filepath.Clean(home) { // which is also how that file says "none"
		return filepath.Join(home, "Documents"), nil
	}
	return dir, nil
}

// HasOwnWindow is false: here a file manager gives a program no window, or starts it through a shell.
func HasOwnWindow() bool { return false }
