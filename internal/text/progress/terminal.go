package progress

import (
	"os"
	"runtime"

	"golang.org/x/term"
)

// terminalSize returns a function that measures the terminal f, or nil if f is
// not a terminal that is known to move its cursor on request.
func terminalSize(f *os.File) func() (columns, rows int) {
	fd := int(f.Fd())
	oldConsole := runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == ""
	if !term.IsTerminal(fd) || os.Getenv("TERM") == "dumb" || oldConsole {
		return nil
	}
	return func() (int, int) {
		columns, rows, err := term.GetSize(fd)
		if err != nil || columns == 0 {
			return 80, 24
		}
		return columns, rows
	}
}
