//go:build unix

package fastbuild

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// emptyMain is how gonb ends the program of a cell that has no main of its own.
const emptyMain = "\nfunc main() { flag.Parse() }\n"

// onlyDeclares reports whether running the job's program would surely do nothing.
func onlyDeclares(job gobuild.Job) bool {
	if job.HasExtraFiles || !bytes.HasSuffix(job.Source, []byte(emptyMain)) {
		return false
	}
	for _, path := range cellsource.Imports(job.Source) {
		if !job.IsStandard(path) && !gobuild.Within(path, workspace.Module) {
			return false // its init may do anything
		}
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", job.Source, parser.SkipObjectResolution)
	return err == nil && !slices.ContainsFunc(file.Decls, runsAtStart)
}

// runsAtStart reports whether a declaration may print, panic or take time as
// the program starts.
func runsAtStart(decl ast.Decl) bool {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		return decl.Name.Name == "init" && decl.Recv == nil
	case *ast.GenDecl:
		return decl.Tok == token.VAR && slices.ContainsFunc(decl.Specs, func(spec ast.Spec) bool {
			return slices.ContainsFunc(spec.(*ast.ValueSpec).Values, mayHaveSideEffects)
		})
	}
	return true
}

// mayHaveSideEffects reports whether an expression may call, block or panic.
func mayHaveSideEffects(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.BasicLit, *ast.Ident, *ast.FuncLit:
		return false
	case *ast.ParenExpr:
		return mayHaveSideEffects(e.X)
	case *ast.UnaryExpr:
		return e.Op == token.ARROW || mayHaveSideEffects(e.X)
	case *ast.BinaryExpr:
		cannotPanic := e.Op == token.ADD || e.Op == token.SUB || e.Op == token.MUL
		return !cannotPanic || mayHaveSideEffects(e.X) || mayHaveSideEffects(e.Y)
	case *ast.KeyValueExpr:
		return mayHaveSideEffects(e.Key) || mayHaveSideEffects(e.Value)
	case *ast.CompositeLit:
		return slices.ContainsFunc(e.Elts, mayHaveSideEffects)
	}
	return true
}
