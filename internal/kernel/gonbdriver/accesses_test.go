//go:build unix

package gonbdriver

import (
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/access"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
)

func TestOnlyPinningAModuleIsAKnownShellCommand(t *testing.T) {
	for line, want := range map[string]bool{
		"!*go get example.com/m@v1.2.3 example.com/n@v0.1.0-pre": false,
		"!*go get example.com/m@latest":                          true,
		"!*go get example.com/m@v1":                              true,
		"!*go get example.com/m@v1.2.3; cat n.txt":               true,
	} {
		unseen := false
		f := follower{tempDir: "/temp", observe: func(a access.Access) { unseen = a.Kind == access.Shell }}
		if f.beforeCommand(cellsource.Split(cellsource.Cell{Source: line}).Commands[0]); unseen != want {
			t.Errorf("%s: unseen = %v", line, unseen)
		}
	}
}
