// Package desktop is what the studio asks of the user's system: her browser, her
// documents, and whether she started the program without a terminal.
package desktop

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// OpenBrowser shows a URL in the browser that $BROWSER names, or else in the
// system's own. It reports whether that seems to have worked.
func OpenBrowser(url string) bool {
	if list := os.Getenv("BROWSER"); strings.TrimSpace(list) != "" {
		return slices.ContainsFunc(browserCommands(list, url), launch)
	}
	return openDefaultBrowser(url)
}

// browserCommands reads $BROWSER: a list like PATH, of programs or of command
// lines, in which %s may stand for the URL.
func browserCommands(list, url string) (commands [][]string) {
	for _, entry := range filepath.SplitList(list) {
		words := strings.Fields(entry)
		if len(words) == 0 {
			continue
		}
		// The program's path may have spaces itself.
		for n := len(words); n > 1; n-- {
			if path, err := exec.LookPath(strings.Trim(strings.Join(words[:n], " "), `"'`)); err == nil {
				words = slices.Replace(words, 0, n, path)
				break
			}
		}
		if !strings.Contains(entry, "%s") {
			words = append(words, "%s")
		}
		for i, word := range words {
			words[i] = strings.ReplaceAll(strings.Trim(word, `"'`), "%s", url)
		}
		commands = append(commands, words)
	}
	return commands
}

// launch starts a program that may outlive this one, and reports whether it did
// not fail at once. It may be the browser itself, which runs until it is closed.
func launch(command []string) bool {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.SysProcAttr = detached()
	if cmd.Start() != nil {
		return false
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	select {
	case err := <-exited:
		return err == nil
	case <-time.After(2 * time.Second):
		return true
	}
}
