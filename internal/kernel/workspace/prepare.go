package workspace

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/message"
)

const shimSource = "internal/kernel/gonbdriver/shim"

// Prepare builds the kernel, downloads what notebooks need and compiles the
// library, unless that is done already; then it takes milliseconds. Before
// each slow step it calls progress, which may be nil, with a line such as
// "building the kernel (once, about a minute)".
//
// Several commands may prepare at once, and any may be killed.
func (w *Workspace) Prepare(ctx context.Context, progress func(step message.Message)) error {
	if progress == nil {
		progress = func(message.Message) {}
	}
	if err := w.prepareTools(ctx, "", progress); err != nil {
		return err
	}
	return w.precompile(ctx, progress)
}

// PrepareQuickly does only what a kernel needs to start, and leaves the rest
// to its first cell. If spare holds a copy of the folder [Workspace.Tools], of
// the same name, then that is used and nothing is built.
func (w *Workspace) PrepareQuickly(ctx context.Context, spare string) error {
	return w.prepareTools(ctx, spare, func(message.Message) {})
}

func (w *Workspace) prepareTools(ctx context.Context, spare string, progress func(message.Message)) error {
	tc, err := w.toolchain()
	if err != nil {
		return err
	}
	source, err := w.source()
	if err != nil {
		return err
	}
	library := w.checkout
	if library == "" {
		if library, err = source.unpacked(ctx); err != nil {
			return err
		}
	}
	version := source.hash(func(name string) bool {
		return name == "go.mod" || name == "go.sum" || strings.HasPrefix(name, shimSource+"/")
	})
	// The programs are built from this program's own source even in a checkout, since they must match it.
	build := func(dir string) error {
		progress(message.New("building the kernel (once, about a minute)"))
		module, err := source.unpacked(ctx)
		if err != nil {
			return err
		}
		err = tc.run(ctx, module, dir, "build", "-ldflags=-s -w", "-o", dir,
			"github.com/janpfeifer/gonb", "golang.org/x/tools/cmd/goimports", "./"+shimSource)
		if err != nil {
			return err
		}
		return sealTools(dir)
	}
	tools := filepath.Join(spare, version)
	if spare == "" || !hasTools(tools) {
		onWait := func() { progress(message.New("waiting for another gamebook to build the kernel")) }
		if tools, err = cachedFolder(ctx, "tools", version, hasTools, build, onWait); err != nil {
			return err
		}
	}
	w.prepared.Store(&setup{library, tools, w.chooseGo(ctx, tc, progress)})
	return ctx.Err()
}

// precompile fills Go's module cache with all that the library imports, and its
// build cache with the packages that most cells use.
func (w *Workspace) precompile(ctx context.Context, progress func(message.Message)) error {
	tc, _ := w.toolchain() // prepareTools has found it
	goMod, goSum, err := w.cellModule("warm", newUserCode())
	if err != nil {
		return err
	}
	stamp := sha256.Sum256(fmt.Append(goMod, tc.version, goFlags(), os.Getenv("GOCACHE"), os.Getenv("GOMODCACHE")))
	compile := func(dir string) error {
		progress(message.New("compiling the library (once)"))
		module := filepath.Join(dir, "module")
		defer os.RemoveAll(module)
		if err := errors.Join(os.Mkdir(module, 0o755), writeModule(module, goMod, goSum)); err != nil {
			return unwritable(err)
		}
		all := append(w.Packages(), "github.com/janpfeifer/gonb/gonbui", "testing")
		common := slices.DeleteFunc(slices.Clone(all), func(p string) bool { return p == Module+"/handout" })
		download, build := append([]string{"list", "-deps"}, all...), append([]string{"build"}, common...)
		for _, args := range [][]string{download, build} {
			// Any other error is a fault in a working copy, which a cell will report.
			if err := tc.run(ctx, module, dir, args...); errors.Is(err, errOffline) {
				return err
			}
		}
		// Only a notebook that imports another module needs the whole graph.
		_ = tc.run(ctx, module, dir, "mod", "graph")
		return ctx.Err()
	}
	_, err = cachedFolder(ctx, "warm", fmt.Sprintf("%x", stamp[:10]), paths.IsFolder, compile,
		func() { progress(message.New("waiting for another gamebook to compile the library")) })
	return err
}

// Packages returns the import paths of the library's packages that a cell gets
// without an import line. It is valid once the workspace is prepared.
func (w *Workspace) Packages() []string {
	var packages []string
	for _, top := range CellFolders {
		_ = fs.WalkDir(os.DirFS(w.Library()), top, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && (entry.Name() == "internal" || ignoredByGo(entry.Name())):
				return fs.SkipDir
			case path.Ext(name) == ".go" && inLibrary(name):
				packages = append(packages, Module+"/"+path.Dir(name))
			}
			return nil
		})
	}
	slices.Sort(packages)
	return slices.Compact(packages)
}
