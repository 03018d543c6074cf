package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/gamebook/gamebook/internal/text/message"
)

// InitModule writes go.mod and go.sum into dir, for a module in which cells
// can import the library and the modules around the notebook without the
// network. The module's path ends in name, and lies under that of the module
// that holds the notebook, so that its internal packages are in reach too.
// The workspace must be prepared.
func (w *Workspace) InitModule(dir, name string) error {
	user, err := w.readUserCode()
	if err != nil {
		return err
	}
	if user.home != "" {
		name = user.home + "/" + name
	}
	goMod, goSum, err := w.cellModule(name, user)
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
// that the library requires, and the user's modules. What those require is
// left for the go command to add when a cell imports them, so that a fault in them
// does not stop a notebook that has no use for them.
func (w *Workspace) cellModule(name string, user *userCode) (goMod, goSum []byte, err error) {
	ours, err := readGoMod(w.Library())
	if err != nil {
		return nil, nil, message.Errorf("reading the library: %w", err)
	}
	all := newUserCode()
	all.members[Module] = w.Library()
	all.addReplaces(w.Library(), ours.Replace)
	maps.Copy(all.members, user.members)
	maps.Copy(all.replaces, user.replaces)

	required := map[string]string{}
	for path, dir := range all.members {
		_, major, _ := module.SplitPathVersion(path)
		required[path] = module.ZeroPseudoVersion(module.PathMajorPrefix(major))
		maps.DeleteFunc(all.replaces, func(old, _ module.Version) bool { return old.Path == path })
		all.replaces[module.Version{Path: path}] = module.Version{Path: dir}
	}
	for _, r := range ours.Require {
		required[r.Mod.Path] = r.Mod.Version
	}
	spell := func(path, version string) string { return strings.TrimSpace(modfile.AutoQuote(path) + " " + version) }
	var requires, replaces []string
	for path, version := range required {
		requires = append(requires, spell(path, version))
	}
	for old, target := range all.replaces {
		replaces = append(replaces, spell(old.Path, old.Version)+" => "+spell(target.Path, target.Version))
	}
	language := versionNumber(newer(minGo, w.prepared.Load().goVersion))
	// Replacements must be in a block: gonb watches the whole folder of one that has a line of its own.
	goMod = fmt.Appendf(nil, "module %s\n\ngo %s\n\nrequire %s\nreplace %s", modfile.AutoQuote(name), language, block(requires), block(replaces))
	return goMod, joinSums(w.Library(), user), nil
}

// block returns the lines, sorted, as a block of a go.mod.
func block(lines []string) string {
	slices.Sort(lines)
	return "(\n\t" + strings.Join(lines, "\n\t") + "\n)\n"
}

// joinSums returns the checksums of the library and of the user's modules.
func joinSums(library string, user *userCode) (goSum []byte) {
	var names []string
	for _, dir := range append([]string{library}, user.dirs()...) {
		names = append(names, filepath.Join(dir, "go.sum"))
	}
	if user.work != "" {
		names = append(names, user.work+".sum")
	}
	for _, name := range names {
		if data, err := os.ReadFile(name); err == nil { // a module without requirements has none
			goSum = fmt.Appendf(goSum, "%s\n", bytes.TrimSpace(data))
		}
	}
	return goSum
}
