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
// ends. It keeps the window open if there is something to read. Other command lines are
// a script's or a shortcut's, and must not wait for anyone.
func runInOwnWindow(args []string, run func(args []string) int) int {
	isTyped := func(arg string) bool { return !filepath.IsAbs(arg) || !paths.IsTaken(arg) }
	switch {
	case len(args) == 0, len(args) == 1 && !isTyped(args[0]) && paths.IsFolder(args[0]):
		args = append([]string{"studio"}, args...)
	case !slices.ContainsFunc(args, isTyped): // files dropped on the program
		status := run(append([]string{"solve"}, args...))
		fmt.Fprintln(os.Stderr, "\n"+say("A file that is dropped on gamebook is only solved. To open the studio, double-click gamebook."))
		holdWindow()
		return status
	}
	status := run(args)
	if status != 0 && args[0] == "studio" {
		fmt.Fprintln(os.Stderr, "\n"+say("To keep your work in another folder, drag that folder onto gamebook."))
		holdWindow()
	}
	return status
}

func holdWindow() {
	fmt.Fprintln(os.Stderr, say("Press Enter to close this window."))
	_, _ = bufio.NewReader(os.Stdin).ReadString('\n') // any end of the input will do
}
