package workspace

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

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

// userCode is the user's own Go code around a notebook: the module that it lies
// in, the other members of its go.work, and what they replace.
type userCode struct {
	home     string                            // the path of the module that holds the notebook, or ""
	members  map[string]string                 // the folders of modules, by module path
	replaces map[module.Version]module.Version // folders are absolute
	work     string                            // the go.work file, or ""
}

func newUserCode() *userCode {
	return &userCode{members: map[string]string{}, replaces: map[module.Version]module.Version{}}
}

// readUserCode reads the go.mod and go.work files around the notebooks.
func (w *Workspace) readUserCode() (*userCode, error) {
	user := newUserCode()
	work, err := user.readWork(w.dir)
	if err != nil {
		return nil, err
	}
	if goMod := findUp(w.dir, "go.mod"); goMod != "" {
		if user.home, err = user.addMember(filepath.Dir(goMod)); err != nil {
			return nil, err
		}
	}
	for _, use := range work.Use {
		// A folder that is gone is a stale line of go.work, which the notebook may not need.
		if _, err := user.addMember(resolve(filepath.Dir(user.work), use.Path)); err != nil && !errors.Is(err, os.ErrNotExist) {
			return nil, err
		}
	}
	user.addReplaces(filepath.Dir(user.work), work.Replace)
	return user, nil
}

// readWork reads the go.work that the go command would use in dir. Without
// one it returns an empty file.
func (user *userCode) readWork(dir string) (*modfile.WorkFile, error) {
	name := os.Getenv("GOWORK")
	if name == "" || name == "auto" {
		name = findUp(dir, "go.work")
	}
	data, err := os.ReadFile(name)
	if err != nil || !filepath.IsAbs(name) {
		return new(modfile.WorkFile), nil //nolint:nilerr // "off", or a setting for other work
	}
	user.work = name
	work, err := modfile.ParseWork(name, data, nil)
	if err != nil {
		return nil, message.Errorf("reading the Go workspace around the notebook: %w", err)
	}
	return work, nil
}

// addMember adds the module in dir and returns its path. Gamebook itself is no
// member: it is the library.
func (user *userCode) addMember(dir string) (string, error) {
	mod, err := readGoMod(dir)
	if err != nil {
		return "", message.Errorf("reading the Go module around the notebook: %w", err)
	}
	if mod.Module == nil || mod.Module.Mod.Path == Module {
		return "", nil
	}
	path := mod.Module.Mod.Path
	if _, seen := user.members[path]; !seen {
		user.members[path] = dir
		user.addReplaces(dir, mod.Replace)
	}
	return path, nil
}

func (user *userCode) addReplaces(base string, replaces []*modfile.Replace) {
	for _, r := range replaces {
		target := r.New
		if target.Version == "" {
			target.Path = resolve(base, target.Path)
		}
		if r.Old.Path != Module {
			user.replaces[r.Old] = target
		}
	}
}

// dirs returns the folders of the members and of local replacements, sorted.
func (user *userCode) dirs() []string {
	dirs := slices.Collect(maps.Values(user.members))
	for _, target := range user.replaces {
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
