// Package browser prints pages to PDF with a Chromium-family browser that is
// already on the machine.
package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A NotFoundError says that there is no browser to print with, and how to do
// without one.
type NotFoundError struct {
	Setting string // the value of GAMEBOOK_BROWSER, if that was at fault
}

func (e *NotFoundError) Error() string { return e.Message().String() }

// Message implements [message.Error].
func (e *NotFoundError) Message() message.Message {
	if e.Setting != "" {
		return message.New("cannot make a PDF: GAMEBOOK_BROWSER is %q, which is not a program\n%v", e.Setting, byHand)
	}
	return message.New("cannot make a PDF: no Chrome, Chromium, Edge, Brave or Yandex Browser was found; install one, or set GAMEBOOK_BROWSER to its path\n%v", byHand)
}

const byHand message.Format = `To print by hand, open the HTML page in any browser, press Ctrl+P (Cmd+P on a Mac), choose "Save as PDF" and turn headers and footers off.`

// Find returns the path of the browser: $GAMEBOOK_BROWSER if that is set, else
// the first one found on PATH or where installers put them. Without one the
// error is a [*NotFoundError].
func Find() (string, error) {
	setting := os.Getenv("GAMEBOOK_BROWSER")
	names := []string{setting}
	if setting == "" {
		names = candidates(runtime.GOOS, os.Getenv)
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", &NotFoundError{Setting: setting}
}

// candidates lists names and paths of browsers on the system goos, best first.
func candidates(goos string, getenv func(string) string) []string {
	names := []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"microsoft-edge", "microsoft-edge-stable", "msedge", "brave-browser", "brave",
		"yandex-browser", "yandex-browser-stable", "chromium-gost",
	}
	switch goos {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser", "Yandex"} {
			for _, root := range []string{"/", getenv("HOME")} {
				if root != "" {
					names = append(names, filepath.Join(root, "Applications", app+".app", "Contents", "MacOS", app))
				}
			}
		}
	case "windows":
		for _, program := range []string{
			`Google\Chrome\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`,
			`Chromium\Application\chrome.exe`, `BraveSoftware\Brave-Browser\Application\brave.exe`,
			`Yandex\YandexBrowser\Application\browser.exe`,
		} {
			for _, variable := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				if root := getenv(variable); root != "" {
					names = append(names, root+`\`+program)
				}
			}
		}
	default:
		names = append(names, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium")
	}
	return names
}
