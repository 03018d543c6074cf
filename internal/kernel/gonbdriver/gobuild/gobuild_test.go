//go:build unix

package gobuild

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

func TestHookIsLinkedWhereACellMayDisplay(t *testing.T) {
	for path, want := range map[string]bool{
		"fmt":                              false,
		workspace.Module + "/solver/piles": false,
		workspace.Module + "/plots":        true,
		"home/lib":                         true,
		"example.com/x":                    true,
	} {
		job := Job{
			Module: Module{Requires: []string{workspace.Module, "home"}},
			File:   MainFile,
			Source: fmt.Appendf(nil, "package main\nimport %q", path),
		}
		files, imports := job.Package()
		if got := files[hookImportFile] != nil; got != want || slices.Contains(imports, hookPackage) != want {
			t.Errorf("importing %s gives %d files, and the imports %q", path, len(files), imports)
		}
	}
}
