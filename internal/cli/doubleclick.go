package cli

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/gamebook/gamebook/internal/files/paths"
)

// runInOwnWindow is for a start with the mouse, in a window that closes when the program
// ends. It holds the window open if there is something to read. Any other command than
// studio may come from a script, and must not wait for anyone.
func runInOwnWindow(args []string, run func(args []string) int, hold func(note string)) int {
	isTyped := func(arg string) bool { return !filepath.IsAbs(arg) || !paths.IsTaken(arg) }
	if !slices.ContainsFunc(args, isTyped) { // a double click, or something dropped on the program
		command := "solve"
		if len(args) == 0 || len(args) == 1 && paths.IsFolder(args[0]) {
			command = "studio"
		}
		status := run(append([]string{command}, args...))
		switch {
		case command == "solve":
			hold(say("A file that is dropped on gamebook is only solved.\nTo open the studio, double-click gamebook."))
		case status != 0:
			hold(say("To keep your work in another folder, drag that folder onto gamebook."))
		}
		return status
	}
	status := run(args)
	if status != 0 && args[0] == "studio" { // a shortcut
		hold("")
	}
	return status
}

// holdWindow prints a note, if there is one, and waits for Enter.
func holdWindow(note string) {
	if note != "" {
		fmt.Fprintln(os.Stderr, "\n"+note)
	}
	fmt.Fprintln(os.Stderr, say("Press Enter to close this window."))
	_, _ = bufio.NewReader(os.Stdin).ReadString('\n') // any end of the input will do
}
