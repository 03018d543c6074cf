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

// nearest returns the nearest folder, at dir or above it, that passes the test, or "".
func nearest(dir string, test func(dir string) bool) string {
	for !test(dir) {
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

// hasFile returns a test for folders that hold a file of this name.
func hasFile(name string) func(dir string) bool {
	return func(dir string) bool {
		info, err := os.Stat(filepath.Join(dir, name))
		return err == nil && !info.IsDir()
	}
}

// userCode is the user's own Go code around a notebook: the module that it lies
// in, the other members of its go.work, and what they replace.
type userCode struct {
	home     string                            // the path of the module that holds the notebook, or ""
	members  map[string]string                 // the folders of modules, by module path
	replaces map[module.Version]module.Version // folders are absolute
	work     string                            // the go.work file, or ""
	newestGo string                            // the latest Go that these files name, or ""
}

func newUserCode() *userCode {
	return &userCode{members: map[string]string{}, replaces: map[module.Version]module.Version{}}
}

// readUserCode reads the go.mod and go.work files around the notebooks.
func (w *Workspace) readUserCode() (*userCode, error) {
	user := newUserCode()
	if dir := nearest(w.dir, hasFile("go.mod")); dir != "" {
		home, err := user.addMember(dir)
		if err != nil {
			return nil, err
		}
		user.home = home
	}
	name := os.Getenv("GOWORK")
	if name == "" || name == "auto" {
		name = filepath.Join(nearest(w.dir, hasFile("go.work")), "go.work")
	}
	data, err := os.ReadFile(name)
	if err != nil || !filepath.IsAbs(name) {
		return user, nil //nolint:nilerr // there is none, or it is "off", or a setting for other work
	}
	work, err := modfile.ParseWork(name, data, nil)
	if err != nil {
		return nil, message.Errorf("reading the Go workspace around the notebook: %w", err)
	}
	for _, use := range work.Use {
		// A folder that is gone is a stale line of go.work, which the notebook may not need.
		if _, err := user.addMember(resolve(filepath.Dir(name), use.Path)); err != nil && !errors.Is(err, os.ErrNotExist) {
			return nil, err
		}
	}
	user.work = name
	user.nameGo(work.Go, work.Toolchain)
	user.addReplaces(filepath.Dir(name), work.Replace)
	return user, nil
}

// addMember adds the module in dir and returns its path. Gamebook itself is no
// member: it is the library.
func (user *userCode) addMember(dir string) (string, error) {
	mod, err := readGoMod(dir)
	if err != nil {
		return "", message.Errorf("reading the Go module around the notebook: %w", err)
	}
	user.nameGo(mod.Go, mod.Toolchain)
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
