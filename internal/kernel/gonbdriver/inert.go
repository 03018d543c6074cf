//go:build unix

package gonbdriver

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// stubMain ends the program of a cell that has no main of its own.
const stubMain = "\nfunc main() { flag.Parse() }\n"

// A plan says what the program of a cell needs.
type plan struct {
	inert   bool // running it would do nothing, so compiling it is enough
	hook    bool // it may display something
	imports []string
}

func planBuild(source []byte, m module) plan {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil || m.hasExtras {
		return plan{hook: m.hasLibrary()}
	}
	p := plan{inert: bytes.HasSuffix(source, []byte(stubMain)) && !slices.ContainsFunc(file.Decls, acts)}
	for _, spec := range file.Imports {
		path := importPath(spec)
		if p.imports = append(p.imports, path); !m.standard(path) {
			p.hook = p.hook || m.hasLibrary() && !within(path, workspace.Module+"/solver")
			p.inert = p.inert && within(path, workspace.Module) // others may act as they initialise
		}
	}
	return p
}

// acts reports whether a declaration may print, panic or take time as the
// program starts.
func acts(decl ast.Decl) bool {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		return decl.Name.Name == "init" && decl.Recv == nil
	case *ast.GenDecl:
		return decl.Tok == token.VAR && slices.ContainsFunc(decl.Specs, func(spec ast.Spec) bool {
			return !allPlain(spec.(*ast.ValueSpec).Values...)
		})
	}
	return true
}

func allPlain(exprs ...ast.Expr) bool {
	return !slices.ContainsFunc(exprs, func(e ast.Expr) bool { return !plain(e) })
}

// plain reports whether an expression surely neither calls nor panics.
func plain(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BasicLit, *ast.Ident, *ast.FuncLit:
		return true
	case *ast.ParenExpr:
		return plain(e.X)
	case *ast.UnaryExpr:
		return e.Op != token.ARROW && plain(e.X)
	case *ast.BinaryExpr:
		return (e.Op == token.ADD || e.Op == token.SUB || e.Op == token.MUL) && allPlain(e.X, e.Y)
	case *ast.KeyValueExpr:
		return allPlain(e.Key, e.Value)
	case *ast.CompositeLit:
		return allPlain(e.Elts...)
	}
	return false
}
