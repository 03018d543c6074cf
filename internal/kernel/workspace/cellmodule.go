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
	user, err := w.readUserCode()
	if err != nil {
		return err
	}
	if user.home != "" {
		name = user.home + "/" + name
	}
	goMod, goSum, err := cellModule(name, tc, w.Library(), user)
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
func cellModule(name string, tc *toolchain, library string, user *userCode) (goMod, goSum []byte, err error) {
	ours, err := readGoMod(library)
	if err != nil {
		return nil, nil, message.Errorf("reading the library: %w", err)
	}
	all := newUserCode()
	all.members[Module] = library
	all.addReplaces(library, ours.Replace)
	sums := []string{filepath.Join(library, "go.sum")}
	maps.Copy(all.members, user.members)
	maps.Copy(all.replaces, user.replaces)
	for _, dir := range user.dirs() {
		sums = append(sums, filepath.Join(dir, "go.sum"))
	}
	if user.work != "" {
		sums = append(sums, user.work+".sum")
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

// blocks returns the require and replace blocks of a go.mod. Replacements must be
// in a block: gonb watches the whole folder of one that has a line of its own.
func (user *userCode) blocks(requires []*modfile.Require) string {
	required := map[string]string{}
	replaces := maps.Clone(user.replaces)
	for path, dir := range user.members {
		_, major, _ := module.SplitPathVersion(path)
		required[path] = module.ZeroPseudoVersion(module.PathMajorPrefix(major))
		maps.DeleteFunc(replaces, func(old, _ module.Version) bool { return old.Path == path })
		replaces[module.Version{Path: path}] = module.Version{Path: dir}
	}
	for _, r := range requires {
		required[r.Mod.Path] = r.Mod.Version
	}
	spell := func(v module.Version) string { return strings.TrimSpace(modfile.AutoQuote(v.Path) + " " + v.Version) }
	var requireLines, replaceLines []string
	for path, v := range required {
		requireLines = append(requireLines, "\t"+spell(module.Version{Path: path, Version: v})+"\n")
	}
	for old, target := range replaces {
		replaceLines = append(replaceLines, "\t"+spell(old)+" => "+spell(target)+"\n")
	}
	slices.Sort(requireLines)
	slices.Sort(replaceLines)
	return "\nrequire (\n" + strings.Join(requireLines, "") + ")\n\nreplace (\n" + strings.Join(replaceLines, "") + ")\n"
}
