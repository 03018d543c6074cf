// Package browser prints pages to PDF with a Chromium-family browser that is
// already on the machine.
package browser

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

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

// find returns the paths of the browsers to try: $GAMEBOOK_BROWSER alone if that is
// set, else all that are on PATH or where installers put them. Without one the
// error is a [*NotFoundError].
func find() ([]string, error) {
	setting := os.Getenv("GAMEBOOK_BROWSER")
	names := []string{setting}
	if setting == "" {
		names = candidates(runtime.GOOS, os.Getenv)
	}
	var programs []string
	seen := map[[2]string]bool{}
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err != nil {
			continue
		}
		// One browser often has several names, but all snaps are links to one program.
		target, _ := filepath.EvalSymlinks(path)
		if key := [2]string{cmp.Or(target, path), snapName(path)}; !seen[key] {
			seen[key] = true
			programs = append(programs, path)
		}
	}
	if programs == nil {
		return nil, &NotFoundError{Setting: setting}
	}
	return programs, nil
}

// snapName returns the name that a browser has if it is a snap: "chromium" for
// /usr/bin/chromium-browser.
func snapName(program string) string {
	name, _, _ := strings.Cut(filepath.Base(program), "-")
	return name
}

// tempRoot returns the folder in which a browser is first given its files. A snap,
// as Chromium and Brave are on Ubuntu, has a /tmp of its own and cannot see ours.
func tempRoot(program string) string {
	home, err := os.UserHomeDir()
	if _, snapErr := os.Stat(filepath.Join("/snap/bin", snapName(program))); err != nil || snapErr != nil {
		return os.TempDir()
	}
	dir := filepath.Join(home, "snap", snapName(program), "common")
	if os.MkdirAll(dir, 0o700) != nil {
		return os.TempDir()
	}
	return dir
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
		names = append(names, "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium", "/snap/bin/brave")
	}
	return names
}
