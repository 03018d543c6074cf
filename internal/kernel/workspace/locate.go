package workspace

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"golang.org/x/mod/module"

	"github.com/gamebook/gamebook/internal/text/message"
)

// FindSource returns gamebook's source for a program that imports gamebook, and so
// does not embed it. It looks for the source that the program was built from.
func FindSource(ctx context.Context) (fs.FS, error) {
	// The compiler has recorded the path of this file, unless it ran with -trimpath.
	if _, file, _, _ := runtime.Caller(0); filepath.IsAbs(file) {
		if root := filepath.Join(file, "../../../.."); isGamebook(root) {
			return os.DirFS(root), nil
		}
	}
	tc, err := findToolchain()
	if err != nil {
		return nil, err
	}
	built := builtFrom()
	dir := built.Path
	if module.CanonicalVersion(built.Version) != "" {
		if dir, err = tc.download(ctx, built); err != nil {
			return nil, message.Errorf("cannot get the source of %s, which this program was built with: %w", built.String(), err)
		}
	} else if !filepath.IsAbs(dir) {
		// A relative path starts at the program's own module, which may be around us.
		cmd := exec.CommandContext(ctx, tc.path, "list", "-mod=readonly", "-m", "-f", "{{.Dir}}", Module)
		cmd.Env = Environ()
		out, _ := cmd.Output() // a failure leaves no folder
		dir = strings.TrimSpace(string(out))
	}
	if dir == "" || !isGamebook(dir) {
		return nil, message.Errorf("running notebooks needs gamebook's source, and the folder that this program was built from is not found (%s): "+
			"run the program inside its module, require a released version of gamebook, or set the option Source", built.Path)
	}
	return os.DirFS(dir), nil
}

// builtFrom returns the version of gamebook in this program, or its replacement.
// For a folder, Path is as go.mod has it, and Version is not a valid one.
func builtFrom() module.Version {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, dep := range info.Deps {
			if dep.Path != Module {
				continue
			}
			if dep.Replace != nil {
				dep = dep.Replace
			}
			return module.Version{Path: dep.Path, Version: dep.Version}
		}
	}
	return module.Version{Path: Module}
}

// download returns the folder of a module in Go's module cache. It uses the network
// only if the module is not there.
func (tc *toolchain) download(ctx context.Context, mod module.Version) (string, error) {
	cache, err := query(tc.path, "env", "GOMODCACHE").Output()
	if err != nil {
		return "", err
	}
	// Both are valid, since the go command has built with them.
	path, _ := module.EscapePath(mod.Path)
	version, _ := module.EscapeVersion(mod.Version)
	dir := filepath.Join(strings.TrimSpace(string(cache)), path+"@"+version)
	if isGamebook(dir) {
		return dir, nil
	}
	return dir, tc.run(ctx, "/", os.TempDir(), "mod", "download", mod.String())
}
