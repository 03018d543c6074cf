package assist

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/sync/errgroup"
)

// A loader type-checks the declarations of packages from source. It keeps their types, and no syntax.
type loader struct {
	Config
	fset    *token.FileSet
	std     map[string][]string       // see standard
	listed  map[string]*listing       // by import path
	checked map[string]*types.Package // by import path; nil while it is being checked
	stamps  map[string]string         // by folder, for those that may be edited
}

func newLoader(config Config) *loader {
	return &loader{
		Config:  config,
		fset:    token.NewFileSet(),
		listed:  map[string]*listing{},
		checked: map[string]*types.Package{},
		stamps:  map[string]string{},
	}
}

// refresh forgets all but the standard packages if go.mod or a package has been edited.
func (l *loader) refresh() {
	for dir, old := range l.stamps {
		if l.stamp(dir) != old {
			maps.DeleteFunc(l.listed, func(_ string, pkg *listing) bool { return !pkg.Standard })
			maps.DeleteFunc(l.checked, func(path string, _ *types.Package) bool { return l.listed[path] == nil })
			clear(l.stamps)
		}
	}
	l.stamps[l.Dir] = l.stamp(l.Dir)
}

// stamp returns a text that changes with a package's files or, for the cells' own folder, with its requirements.
func (l *loader) stamp(dir string) string {
	if dir == l.Dir {
		goMod, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
		goWork, _ := os.ReadFile(filepath.Join(dir, "go.work"))
		return string(goMod) + string(goWork)
	}
	var stamp strings.Builder
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".go" {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, entry.Name())); err == nil {
			fmt.Fprintln(&stamp, entry.Name(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return stamp.String()
}

// list finds a package's files, or returns nil. A missing package is looked for each time.
func (l *loader) list(ctx context.Context, path string) *listing {
	isPattern := slices.Contains([]string{"all", "cmd", "std", "tool", "work"}, path) || strings.Contains(path, "...")
	if l.listed[path] == nil && !isPattern && module.CheckImportPath(path) == nil {
		for _, pkg := range l.goList(ctx, "-deps", path) {
			if l.listed[pkg.ImportPath] != nil {
				continue
			}
			l.listed[pkg.ImportPath] = pkg
			if pkg.editable() {
				l.stamps[pkg.Dir] = l.stamp(pkg.Dir)
			}
		}
	}
	return l.listed[path]
}

// importName returns the name that an import declares.
func (l *loader) importName(ctx context.Context, spec *ast.ImportSpec, path string) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	if pkg := l.list(ctx, path); pkg != nil {
		return pkg.Name
	}
	return path[strings.LastIndex(path, "/")+1:]
}

// load returns a package's types, or nil.
func (l *loader) load(ctx context.Context, path string) *types.Package {
	if pkg, ok := l.checked[path]; ok {
		return pkg
	}
	listed := l.list(ctx, path)
	if listed == nil || ctx.Err() != nil {
		return nil
	}
	if path == "unsafe" {
		return types.Unsafe
	}
	files := parseDeclarations(l.fset, listed)
	used := selections(files)
	needed := map[string]bool{}
	for _, file := range files {
		for _, spec := range file.Imports {
			written := strings.Trim(spec.Path.Value, "\"`")
			if dep := l.listed[cmp.Or(listed.ImportMap[written], written)]; dep != nil {
				name := l.importName(ctx, spec, dep.ImportPath)
				needed[written] = needed[written] || name == "." || used[name] != nil
			}
		}
	}
	l.checked[path] = nil // ends a cycle of imports
	pkg := check(path, l.fset, files, nil, func(written string) *types.Package {
		if !needed[written] {
			return nil
		}
		return l.load(ctx, cmp.Or(listed.ImportMap[written], written))
	})
	l.checked[path] = pkg
	if ctx.Err() != nil { // some of its imports may be missing
		delete(l.checked, path)
	}
	return pkg
}

// parseDeclarations parses a package's files in parallel.
func parseDeclarations(fset *token.FileSet, pkg *listing) []*ast.File {
	files := make([]*ast.File, len(pkg.GoFiles))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range pkg.GoFiles {
		group.Go(func() error {
			file, _ := parser.ParseFile(fset, filepath.Join(pkg.Dir, name), nil, parser.AllErrors|parser.SkipObjectResolution)
			if file != nil {
				dropBodies(file)
			}
			files[i] = file
			return nil
		})
	}
	_ = group.Wait()
	return slices.DeleteFunc(files, func(file *ast.File) bool { return file == nil })
}

// dropBodies removes what has no bearing on the types of a file's declarations: code, and the contents of tables.
func dropBodies(file *ast.File) {
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			n.Body = nil
		case *ast.FuncLit:
			n.Body.List = nil
		case *ast.CompositeLit:
			if array, ok := n.Type.(*ast.ArrayType); !ok || array.Len == nil { // [...]T counts them
				n.Elts = nil
			}
		}
		return true
	})
}

// An importer returns nil for a package that is missing or not needed.
type importer func(path string) *types.Package

func (i importer) Import(path string) (*types.Package, error) {
	if pkg := i(path); pkg != nil {
		return pkg, nil
	}
	return nil, errors.ErrUnsupported
}

// check finds the types of as much of a package as makes sense.
func check(path string, fset *token.FileSet, files []*ast.File, info *types.Info, imports importer) *types.Package {
	config := types.Config{Importer: imports, IgnoreFuncBodies: info == nil, Error: func(error) {}}
	pkg, _ := config.Check(path, fset, files, info)
	return pkg
}
