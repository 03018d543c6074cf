package assist

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A listing is what "go list" says of a package.
type listing struct {
	ImportPath, Name, Dir string
	GoFiles               []string
	ImportMap             map[string]string // the standard library's vendored packages
	Standard              bool
	Module                *struct {
		Main    bool
		Replace *struct{ Version string }
	}
}

// editable reports whether the package lies outside GOROOT and the module cache.
func (l *listing) editable() bool {
	m := l.Module
	return m != nil && (m.Main || m.Replace != nil && m.Replace.Version == "")
}

// goList runs "go list" without the network. It returns nothing if that fails.
func (c Config) goList(ctx context.Context, args ...string) []*listing {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second) // it may wait for another go command's lock
	defer cancel()
	cmd := exec.CommandContext(ctx, c.Go, "list", "-e", "-json=ImportPath,Name,Dir,GoFiles,ImportMap,Standard,Module")
	cmd.Dir, cmd.Env, cmd.WaitDelay = c.Dir, c.Env, time.Second
	cmd.Env = append(cmd.Environ(), "GOPROXY=off", "GONOPROXY=none", "GONOSUMDB=*", "CGO_ENABLED=0")

	// go.mod may lack requirements until a cell is built. The go command adds
	// them to a copy, which it allows only outside a workspace.
	if _, err := os.Stat(filepath.Join(c.Dir, "go.work")); err != nil {
		scratch, err := os.MkdirTemp("", "gamebook-assist-")
		if err != nil {
			return nil
		}
		defer os.RemoveAll(scratch)
		for _, name := range []string{"go.mod", "go.sum"} {
			data, _ := os.ReadFile(filepath.Join(c.Dir, name)) // there may be no go.sum
			if os.WriteFile(filepath.Join(scratch, name), data, 0o600) != nil {
				return nil
			}
		}
		cmd.Args = append(cmd.Args, "-mod=mod", "-modfile="+filepath.Join(scratch, "go.mod"))
		cmd.Env = append(cmd.Env, "GOWORK=off")
	}
	cmd.Args = append(cmd.Args, args...)
	out, err := cmd.Output()
	if err != nil {
		return nil
	}
	var all []*listing
	for decoder := json.NewDecoder(bytes.NewReader(out)); ; {
		l := new(listing)
		if decoder.Decode(l) != nil {
			return all
		}
		if len(l.GoFiles) > 0 {
			all = append(all, l)
		}
	}
}

// standard returns the import paths of the standard packages by name, the likeliest first.
func (l *loader) standard(ctx context.Context) map[string][]string {
	if len(l.std) > 0 {
		return l.std
	}
	l.std = map[string][]string{}
	for _, pkg := range l.goList(ctx, "-find", "std") {
		if folders := strings.Split(pkg.ImportPath, "/"); !slices.Contains(folders, "internal") && folders[0] != "vendor" {
			l.std[pkg.Name] = append(l.std[pkg.Name], pkg.ImportPath)
		}
	}
	rank := func(path string) int {
		top, _, _ := strings.Cut(path, "/")
		return slices.Index([]string{"runtime", "text", "math"}, top)
	}
	for _, paths := range l.std {
		slices.SortFunc(paths, func(a, b string) int { return cmp.Or(rank(b)-rank(a), len(a)-len(b)) })
	}
	return l.std
}

// guess returns the path of the package that a cell means by name without
// importing it, or "". Among namesakes it prefers one that has all the members.
func (l *loader) guess(ctx context.Context, name string, members []string) string {
	if i := slices.IndexFunc(l.Library, func(p string) bool { return path.Base(p) == name }); i >= 0 {
		return l.Library[i]
	}
	paths := l.standard(ctx)[name]
	if len(paths) == 0 {
		return ""
	}
	hasAll := func(path string) bool {
		pkg := l.load(ctx, path)
		return pkg != nil && !slices.ContainsFunc(members, func(member string) bool {
			return member != placeholder && pkg.Scope().Lookup(member) == nil
		})
	}
	return paths[max(0, slices.IndexFunc(paths, hasAll))]
}
