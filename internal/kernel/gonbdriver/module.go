//go:build unix

package gonbdriver

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/modfile"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// initModule answers "go mod init", which gonb runs as it starts and on each
// %reset, with a module that has the library.
func (b *builder) initModule(dir string) call.Answer {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := b.k.ws.InitModule(dir, filepath.Base(dir)); err != nil {
		return refusal(err)
	}
	b.seeded = readModule(dir).settings
	return call.Answer{}
}

// A module is a snapshot of the folder in which gonb compiles cells. Cells may
// do anything to it; what cannot be read is left for the go command to report.
type module struct {
	dir          string
	goMod, goSum []byte
	requires     []string // module paths
	goVersion    string
	settings     []string // the go, godebug and replace lines, sorted
	hasWork      bool     // a cell made a go.work
	hasExtras    bool     // a cell added files
}

func readModule(dir string) module {
	m := module{dir: dir}
	m.goMod, _ = os.ReadFile(filepath.Join(dir, "go.mod"))
	m.goSum, _ = os.ReadFile(filepath.Join(dir, "go.sum"))
	if file, err := modfile.Parse("go.mod", m.goMod, nil); err == nil {
		for _, r := range file.Require {
			m.requires = append(m.requires, r.Mod.Path)
		}
		for _, r := range file.Replace {
			m.settings = append(m.settings, fmt.Sprint(r.Old, " => ", r.New))
		}
		for _, g := range file.Godebug {
			m.settings = append(m.settings, g.Key+"="+g.Value)
		}
		if file.Go != nil {
			m.goVersion, m.settings = file.Go.Version, append(m.settings, file.Go.Version)
		}
		slices.Sort(m.settings)
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		switch entry.Name() {
		case "go.mod", "go.sum", "main.go", "main_test.go", "gopls_socket", filepath.Base(dir):
		case "go.work":
			m.hasWork, m.hasExtras = true, true
		default:
			m.hasExtras = true
		}
	}
	return m
}

// env returns the environment for the go command, which must not find a
// go.work above the folder.
func (m module) env(env []string) []string {
	if m.hasWork {
		return env
	}
	return setenv(env, "GOWORK", "off")
}

func (m module) hasLibrary() bool { return slices.Contains(m.requires, workspace.Module) }

// standard reports whether an import path is of the standard library.
func (m module) standard(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return path != "C" && !strings.Contains(first, ".") &&
		!slices.ContainsFunc(m.requires, func(mod string) bool { return within(path, mod) })
}

func within(path, root string) bool { return strings.HasPrefix(path+"/", root+"/") }

// state returns a hash of all that a build depends on, apart from the cell and
// the flags. It returns "" if cells have brought in code that it cannot vouch for.
func (b *builder) state(m module, env []string) string {
	if b.tooLarge || m.hasExtras || !slices.Equal(m.settings, b.seeded) {
		return ""
	}
	start := time.Now()
	code, err := b.k.ws.Fingerprint()
	b.tooLarge = time.Since(start) > 2*time.Second
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %q %s %s", code, env, m.goMod, m.goSum)))
}
