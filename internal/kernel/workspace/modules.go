package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"go/version"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/gamebook/gamebook/internal/text/message"
)

// findCheckout returns the working copy of gamebook that holds dir, or "".
func findCheckout(dir string) string {
	for !isGamebook(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
	return dir
}

// isGamebook reports whether dir is the root of gamebook's source.
func isGamebook(dir string) bool {
	data, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	return err == nil && modfile.ModulePath(data) == Module
}

// findUp returns the path of the nearest file of this name in dir or above, or "".
func findUp(dir, name string) string {
	for {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && !info.IsDir() {
			return filepath.Join(dir, name)
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
}

// A neighbourhood is the user's own Go code around a notebook: the module
// that it lies in, the others of its go.work, and what they replace.
type neighbourhood struct {
	home     string                            // the path of the module that holds the notebook, or ""
	members  map[string]string                 // the folders of modules, by module path
	replaces map[module.Version]module.Version // folders are absolute
	work     string                            // the go.work file, or ""
}

// neighbourhood reads the go.mod and go.work files around the notebooks.
func (w *Workspace) neighbourhood() (*neighbourhood, error) {
	n := &neighbourhood{members: map[string]string{}, replaces: map[module.Version]module.Version{}}
	var dirs []string
	if goMod := findUp(w.dir, "go.mod"); goMod != "" {
		dirs = append(dirs, filepath.Dir(goMod))
	}
	inModule := len(dirs) > 0
	work, err := n.readWork(w.dir)
	if err != nil {
		return nil, err
	}
	for _, use := range work.Use {
		dirs = append(dirs, resolve(filepath.Dir(n.work), use.Path))
	}
	for i, dir := range dirs {
		path, err := n.addMember(dir)
		if i == 0 && inModule {
			n.home = path
		} else if errors.Is(err, os.ErrNotExist) {
			continue // a stale line of go.work, which the notebook may not need
		}
		if err != nil {
			return nil, message.Errorf("reading the Go module around the notebook: %w", err)
		}
	}
	n.addReplaces(filepath.Dir(n.work), work.Replace)
	return n, nil
}

// readWork reads the go.work that the go command would use in dir. Without
// one it returns an empty file.
func (n *neighbourhood) readWork(dir string) (*modfile.WorkFile, error) {
	name := os.Getenv("GOWORK")
	if name == "" || name == "auto" {
		name = findUp(dir, "go.work")
	}
	data, err := os.ReadFile(name)
	if err != nil || !filepath.IsAbs(name) {
		return new(modfile.WorkFile), nil //nolint:nilerr // "off", or a setting for other work
	}
	n.work = name
	work, err := modfile.ParseWork(name, data, nil)
	if err != nil {
		return nil, message.Errorf("reading the Go workspace around the notebook: %w", err)
	}
	return work, nil
}

// addMember adds the module in dir and returns its path. Gamebook itself is no
// member: it is the library.
func (n *neighbourhood) addMember(dir string) (string, error) {
	mod, err := readGoMod(dir)
	if err != nil || mod.Module == nil || mod.Module.Mod.Path == Module {
		return "", err
	}
	path := mod.Module.Mod.Path
	if _, seen := n.members[path]; !seen {
		n.members[path] = dir
		n.addReplaces(dir, mod.Replace)
	}
	return path, nil
}

func (n *neighbourhood) addReplaces(base string, replaces []*modfile.Replace) {
	for _, r := range replaces {
		target := r.New
		if target.Version == "" {
			target.Path = resolve(base, target.Path)
		}
		if r.Old.Path != Module {
			n.replaces[r.Old] = target
		}
	}
}

// dirs returns the folders of the members and of local replacements, sorted.
func (n *neighbourhood) dirs() []string {
	dirs := slices.Collect(maps.Values(n.members))
	for _, target := range n.replaces {
		if target.Version == "" {
			dirs = append(dirs, target.Path)
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

func resolve(base, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(base, path)
}

func readGoMod(dir string) (*modfile.File, error) {
	name := filepath.Join(dir, "go.mod")
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return modfile.Parse(name, data, nil)
}

// InitModule writes go.mod and go.sum into dir, for a module in which cells
// can import the library and the modules around the notebook without the
// network. The module's path ends in name, and lies under that of the module
// that holds the notebook, so that its internal packages are in reach too.
// The workspace must be prepared.
func (w *Workspace) InitModule(dir, name string) error {
	tc, err := w.toolchain()
	if err != nil {
		return err
	}
	n, err := w.neighbourhood()
	if err != nil {
		return err
	}
	if n.home != "" {
		name = n.home + "/" + name
	}
	goMod, goSum, err := cellModule(name, tc, w.Library(), n)
	if err != nil {
		return err
	}
	return writeModule(dir, goMod, goSum)
}

func writeModule(dir string, goMod, goSum []byte) error {
	return errors.Join(
		os.WriteFile(filepath.Join(dir, "go.sum"), goSum, 0o644),
		os.WriteFile(filepath.Join(dir, "go.mod"), goMod, 0o644))
}

// cellModule returns the files of a module that requires the library, all
// that the library requires, and the members of n, which may be nil. What the
// members require is left for the go command to add when a cell imports them,
// so that a notebook that does not is spared their troubles.
func cellModule(name string, tc *toolchain, library string, n *neighbourhood) (goMod, goSum []byte, err error) {
	ours, err := readGoMod(library)
	if err != nil {
		return nil, nil, message.Errorf("reading the library: %w", err)
	}
	all := &neighbourhood{members: map[string]string{Module: library}, replaces: map[module.Version]module.Version{}}
	all.addReplaces(library, ours.Replace)
	sums := []string{filepath.Join(library, "go.sum")}
	if n != nil {
		maps.Copy(all.members, n.members)
		maps.Copy(all.replaces, n.replaces)
		for _, dir := range n.dirs() {
			sums = append(sums, filepath.Join(dir, "go.sum"))
		}
		if n.work != "" {
			sums = append(sums, n.work+".sum")
		}
	}
	language := minGo
	if version.Compare(tc.version, language) > 0 {
		language = tc.version
	}
	for _, name := range sums {
		if data, err := os.ReadFile(name); err == nil { // a module without requirements has none
			goSum = append(append(goSum, bytes.TrimSpace(data)...), '\n')
		}
	}
	return fmt.Appendf(nil, "module %s\n\ngo %s\n%s", modfile.AutoQuote(name), versionNumber(language), all.blocks(ours.Require)), goSum, nil
}

// blocks returns the require and replace blocks of a go.mod. A replacement on
// a line of its own would have gonb watch the whole folder.
func (n *neighbourhood) blocks(requires []*modfile.Require) string {
	required := map[string]string{}
	replaces := maps.Clone(n.replaces)
	for path, dir := range n.members {
		_, major, _ := module.SplitPathVersion(path)
		required[path] = module.ZeroPseudoVersion(module.PathMajorPrefix(major))
		maps.DeleteFunc(replaces, func(old, _ module.Version) bool { return old.Path == path })
		replaces[module.Version{Path: path}] = module.Version{Path: dir}
	}
	for _, r := range requires {
		required[r.Mod.Path] = r.Mod.Version
	}
	words := func(v module.Version) string { return strings.TrimSpace(modfile.AutoQuote(v.Path) + " " + v.Version) }
	var requireLines, replaceLines []string
	for path, v := range required {
		requireLines = append(requireLines, "\t"+words(module.Version{Path: path, Version: v})+"\n")
	}
	for old, target := range replaces {
		replaceLines = append(replaceLines, "\t"+words(old)+" => "+words(target)+"\n")
	}
	slices.Sort(requireLines)
	slices.Sort(replaceLines)
	return "\nrequire (\n" + strings.Join(requireLines, "") + ")\n\nreplace (\n" + strings.Join(replaceLines, "") + ")\n"
}
