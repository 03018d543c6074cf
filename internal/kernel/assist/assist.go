// Package assist completes and describes the names in a notebook's cell: what
// Tab and Shift+Tab show in Jupyter. It needs only the go command.
//
// A question is answered in three steps. The cell is cut at the cursor and rid
// of broken statements, so that half-typed code parses. The result is
// type-checked together with what earlier cells declared. The packages that
// it mentions are type-checked from source, once: export data would need a
// build, and may come from a newer Go than this program can read.
package assist

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
)

// Config says where the packages that cells use are found.
type Config struct {
	Go      string   // the go command
	Dir     string   // the module in which cells are compiled; its go.mod may change between calls
	Env     []string // for the go command
	Library []string // import paths that, like the standard ones, need no import line
}

// An Assistant answers questions about cells, one at a time. It downloads
// nothing, and changes no file of the module.
type Assistant struct {
	packages *loader
	panicked any // the last panic that was swallowed, for tests
}

// New returns an Assistant, which does no work until it is asked.
func New(config Config) *Assistant {
	return &Assistant{packages: newLoader(config)}
}

// A Query is a place in a cell.
type Query struct {
	// Earlier is a Go file with the imports and declarations that earlier cells
	// left. Those of Cell replace any of the same name. It may be nil.
	Earlier []byte
	// Cell is the current cell as a Go file, which may have syntax errors.
	Cell []byte
	// Offset is the cursor, in bytes of Cell.
	Offset int
}

// A program is the type-checked code of a query.
type program struct {
	fset    *token.FileSet
	files   []*ast.File // the one with the cursor first
	pkg     *types.Package
	info    *types.Info
	cursor  token.Pos
	name    *ast.Ident // at the cursor; nil if the parser skipped it
	parents []ast.Node // of name, innermost first
}

// ask calls answer with the program that a draft and earlier cells make.
func (a *Assistant) ask(ctx context.Context, d draft, earlier []byte, answer func(*program)) {
	// go/types is not proof against all broken code, and no answer is better than a dead kernel.
	defer func() {
		if r := recover(); r != nil {
			a.panicked = r
		}
	}()

	a.packages.refresh()
	p := &program{fset: a.packages.fset, info: &types.Info{
		Types:  map[ast.Expr]types.TypeAndValue{},
		Defs:   map[*ast.Ident]types.Object{},
		Uses:   map[*ast.Ident]types.Object{},
		Scopes: map[ast.Node]*types.Scope{},
	}}
	// Of two declarations of a name, go/types keeps the first.
	for _, source := range append(d.files, earlier) {
		file := parse(p.fset, source)
		defer p.fset.RemoveFile(p.fset.File(file.FileStart))
		p.files = append(p.files, file)
	}
	p.cursor = p.files[0].FileStart + token.Pos(d.cursor)
	p.name, p.parents = findName(p.files[0], p.cursor)
	for _, file := range p.files[1:] {
		dropBodies(file)
	}
	a.shareImports(ctx, p.files)
	p.pkg = check("main", p.fset, p.files, p.info, func(path string) *types.Package { return a.packages.load(ctx, path) })
	if ctx.Err() == nil {
		answer(p)
	}
}

// findName returns the identifier that starts at pos, and the nodes around it, innermost first.
func findName(file *ast.File, pos token.Pos) (name *ast.Ident, parents []ast.Node) {
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		if ident, ok := n.(*ast.Ident); ok && pos.IsValid() && ident.Pos() == pos {
			name, parents = ident, slices.Clone(stack)
		}
		return name == nil
	})
	slices.Reverse(parents)
	return name, parents
}

// shareImports gives each file the imports of all, and those that goimports would add.
func (a *Assistant) shareImports(ctx context.Context, files []*ast.File) {
	var shared []ast.Decl
	taken := map[string]bool{}
	add := func(name, path string) {
		taken[name] = name != "."
		spec := &ast.ImportSpec{Name: ast.NewIdent(name), Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(path)}}
		shared = append(shared, &ast.GenDecl{Tok: token.IMPORT, Specs: []ast.Spec{spec}})
	}
	for _, file := range files {
		for name := range declarations(file) {
			taken[name] = true
		}
		for _, spec := range file.Imports {
			path, _ := strconv.Unquote(spec.Path.Value)
			if name := a.packages.importName(ctx, spec, path); name != "_" && !taken[name] {
				add(name, path)
			}
		}
		file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
			group, ok := decl.(*ast.GenDecl)
			return ok && group.Tok == token.IMPORT
		})
	}
	used := selections(files)
	for _, name := range slices.Sorted(maps.Keys(used)) {
		if !taken[name] {
			if path := a.packages.guess(ctx, name, used[name]); path != "" {
				add(name, path)
			}
		}
	}
	for _, file := range files {
		file.Decls = append(file.Decls, shared...)
	}
}

// declarations returns a file's package-level declarations by name.
func declarations(file *ast.File) map[string]ast.Decl {
	decls := map[string]ast.Decl{}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				decls[decl.Name.Name] = decl
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					decls[spec.Name.Name] = decl
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						decls[name.Name] = decl
					}
				}
			}
		}
	}
	return decls
}

// selections returns, for each name x that is followed by a dot, the y of every x.y.
func selections(files []*ast.File) map[string][]string {
	used := map[string][]string{}
	for _, file := range files {
		for n := range ast.Preorder(file) {
			if selector, ok := n.(*ast.SelectorExpr); ok {
				if x, ok := selector.X.(*ast.Ident); ok {
					used[x.Name] = append(used[x.Name], selector.Sel.Name)
				}
			}
		}
	}
	return used
}

// qualifier writes a package by its name, and that of the cells not at all.
func (p *program) qualifier(pkg *types.Package) string {
	if pkg == p.pkg {
		return ""
	}
	return pkg.Name()
}

// canUse reports whether a cell may mention obj.
func (p *program) canUse(obj types.Object) bool {
	return obj.Name() != "_" && (obj.Exported() || obj.Pkg() == p.pkg || obj.Pkg() == nil)
}
