//go:build unix

package gobuild

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// A Module is a snapshot of the folder in which gonb compiles cells.
type Module struct {
	Dir           string
	GoMod, GoSum  []byte
	Requires      []string // module paths
	GoVersion     string
	Settings      []string // the go, godebug and replace lines, sorted
	HasExtraFiles bool     // a cell has added files
	hasGoWork     bool
}

// ReadModule reads the module in dir. Cells may do anything to it; what cannot
// be read is left for the go command to report.
func ReadModule(dir string) Module {
	m := Module{Dir: dir}
	m.GoMod, _ = os.ReadFile(filepath.Join(dir, "go.mod"))
	m.GoSum, _ = os.ReadFile(filepath.Join(dir, "go.sum"))
	if file, err := modfile.Parse("go.mod", m.GoMod, nil); err == nil {
		for _, r := range file.Require {
			m.Requires = append(m.Requires, r.Mod.Path)
		}
		for _, r := range file.Replace {
			m.Settings = append(m.Settings, fmt.Sprint(r.Old, " => ", r.New))
		}
		for _, g := range file.Godebug {
			m.Settings = append(m.Settings, g.Key+"="+g.Value)
		}
		if file.Go != nil {
			m.GoVersion = file.Go.Version
			m.Settings = append(m.Settings, m.GoVersion)
		}
		slices.Sort(m.Settings)
	}
	gonbFiles := []string{"go.mod", "go.sum", MainFile, TestFile, filepath.Base(dir)}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		m.HasExtraFiles = m.HasExtraFiles || !slices.Contains(gonbFiles, entry.Name())
		m.hasGoWork = m.hasGoWork || entry.Name() == "go.work"
	}
	return m
}

// IsStandard reports whether an import path is of the standard library.
func (m Module) IsStandard(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return path != "C" && !strings.Contains(first, ".") && !Within(path, m.Requires...)
}

// Within reports whether an import path is one of roots, or lies below one.
func Within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}
