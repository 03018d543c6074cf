//go:build unix

package desktop

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o777); err != nil {
		t.Fatal(err)
	}
}

func TestDocuments(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", "")
	for text, want := range map[string]string{
		``: "~/Documents",
		"XDG_DESKTOP_DIR=\"$HOME/Стол\"\nXDG_DOCUMENTS_DIR=\"$HOME/Документы\"\n": "~/Документы",
		`XDG_DOCUMENTS_DIR="/mnt/\"11 Б\" \$HOME"`:                                `/mnt/"11 Б" $HOME`,
		"XDG_DOCUMENTS_DIR=\"/old\"\nXDG_DOCUMENTS_DIR=\"/new/\"":                 "/new",
		`XDG_DOCUMENTS_DIR="$HOME/"`:                                              "~/Documents",
		`# XDG_DOCUMENTS_DIR="/old"`:                                              "~/Documents",
		`XDG_DOCUMENTS_DIR="relative"`:                                            "~/Documents",
	} {
		write(t, filepath.Join(home, ".config/user-dirs.dirs"), text)
		if got, err := Documents(); got != strings.Replace(want, "~", home, 1) || err != nil {
			t.Errorf("with %q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestOpenBrowser(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("imitates Linux and WSL")
	}
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	log := filepath.Join(bin, "log")
	for _, name := range []string{"xdg-open", "rundll32.exe", "fox", "My Apps/fox"} {
		write(t, filepath.Join(bin, name), "#!/bin/sh\nIFS='|'; printf %s \""+name+"|$*\" >\"$PATH/log\"\n")
	}
	write(t, filepath.Join(bin, "broken"), "#!/bin/sh\nexit 3\n")
	tests := []struct{ browser, wsl, want string }{
		{"", "", "xdg-open|URL"},
		{"", "Debian", "rundll32.exe|url.dll,FileProtocolHandler|URL"},
		{"fox", "Debian", "fox|URL"},
		{"missing::broken:fox --new-tab", "", "fox|--new-tab|URL"},
		{"fox --app=%s -x", "", "fox|--app=URL|-x"},
		{bin + "/My Apps/fox", "", "My Apps/fox|URL"},
		{`"` + bin + `/My Apps/fox" -x '%s'`, "", "My Apps/fox|-x|URL"},
		{"broken", "", ""},
	}
	for _, tt := range tests {
		t.Setenv("BROWSER", tt.browser)
		t.Setenv("WSL_DISTRO_NAME", tt.wsl)
		write(t, log, "")
		opened := OpenBrowser("URL")
		if got, _ := os.ReadFile(log); string(got) != tt.want || opened != (tt.want != "") {
			t.Errorf("BROWSER=%s, WSL %q: ran %q and said %v, want %q", tt.browser, tt.wsl, got, opened, tt.want)
		}
	}
}
