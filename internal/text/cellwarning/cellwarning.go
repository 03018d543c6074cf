// Package cellwarning shows warnings in a notebook's cell, for packages that may
// import neither the kernel nor the catalogue.
package cellwarning

import (
	"fmt"
	"os"
	"sync"

	"github.com/gamebook/gamebook/internal/text/message"
)

// cellVariable is in the environment of every cell's program.
const cellVariable = "GONB_PIPE"

var (
	mu        sync.Mutex
	shown     = map[string]bool{} // by their English text
	translate = message.Message.String
)

// SetTranslation sets how later warnings are put into words. At first they are in English.
func SetTranslation(f func(message.Message) string) {
	mu.Lock()
	defer mu.Unlock()
	translate = f
}

// Show prints a warning to the cell's standard error, unless the cell has shown
// it already. Outside a notebook it does nothing.
func Show(warning message.Message) {
	if os.Getenv(cellVariable) == "" {
		return
	}
	mu.Lock()
	defer mu.Unlock()
	if english := warning.String(); !shown[english] {
		shown[english] = true
		fmt.Fprintln(os.Stderr, translate(warning))
	}
}
