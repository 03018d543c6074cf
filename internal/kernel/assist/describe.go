package assist

import (
	"cmp"
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
)

// Help is a declaration and its comment, in plain text.
type Help struct{ Signature, Doc string }

// Describe explains the name at the cursor, or else the innermost call around
// it. For a variable among a call's arguments, Signature has the call's and
// then, on a line of its own, the variable's.
func (a *Assistant) Describe(ctx context.Context, q Query) (Help, bool) {
	if q.Offset < 0 || q.Offset > len(q.Cell) {
		return Help{}, false
	}
	start, end := wordAt(q.Cell, q.Offset)
	word := string(q.Cell[start:end])
	d, inCode := cut(q.Cell, start)
	isName := inCode && token.IsIdentifier(word)

	var name, call Help
	var isVariable bool
	describeName := func(p *program, obj types.Object) {
		v, ok := obj.(*types.Var)
		name, isVariable = a.describe(ctx, p, obj), ok && !v.IsField()
	}
	if isName {
		// Only the whole cell explains a name where it is being declared.
		a.ask(ctx, split(q.Cell, start), q.Earlier, func(p *program) { describeName(p, p.info.ObjectOf(p.name)) })
	}
	a.ask(ctx, d, q.Earlier, func(p *program) {
		if isName && name == (Help{}) {
			describeName(p, a.lookUp(ctx, p, word))
		}
		if name == (Help{}) || isVariable {
			call = a.describe(ctx, p, p.callee())
		}
	})
	if call == (Help{}) && name == (Help{}) && start == end && start > 0 && q.Cell[start-1] == ')' {
		// Just after a call, which is where an editor that closes brackets leaves the cursor.
		d, _ = cut(q.Cell, start-1)
		a.ask(ctx, d, q.Earlier, func(p *program) { call = a.describe(ctx, p, p.callee()) })
	}
	if call == (Help{}) {
		return name, name != Help{}
	}
	call.Signature = strings.TrimSpace(call.Signature + "\n" + name.Signature)
	return call, true
}

// lookUp returns what word would mean at the cursor, or nil.
func (a *Assistant) lookUp(ctx context.Context, p *program, word string) types.Object {
	objects, open := p.candidates()
	if i := slices.IndexFunc(objects, func(obj types.Object) bool { return obj.Name() == word }); i >= 0 {
		return objects[i]
	}
	if open {
		if pkg := a.packages.load(ctx, a.packages.guess(ctx, word, nil)); pkg != nil {
			return types.NewPkgName(token.NoPos, p.pkg, word, pkg)
		}
	}
	return nil
}

// callee returns what the innermost call with the cursor among its arguments calls, or nil.
func (p *program) callee() types.Object {
	var innermost ast.Expr
	for n := range ast.Preorder(p.files[0]) {
		if call, ok := n.(*ast.CallExpr); ok && call.Lparen < p.cursor && p.cursor <= call.Rparen {
			innermost = call.Fun
		}
	}
	return p.called(innermost)
}

// called returns the function, variable or type that f names, or nil.
func (p *program) called(f ast.Expr) types.Object {
	switch f := ast.Unparen(f).(type) {
	case *ast.Ident:
		return p.info.Uses[f]
	case *ast.SelectorExpr:
		return p.info.Uses[f.Sel]
	case *ast.IndexExpr:
		return p.called(f.X)
	case *ast.IndexListExpr:
		return p.called(f.X)
	}
	if signature, ok := p.info.TypeOf(f).(*types.Signature); ok {
		return types.NewFunc(token.NoPos, p.pkg, "", signature)
	}
	return nil
}

// describe returns the help for obj, which may be nil.
func (a *Assistant) describe(ctx context.Context, p *program, obj types.Object) Help {
	if obj == nil {
		return Help{}
	}
	if imported, ok := obj.(*types.PkgName); ok {
		pkg := imported.Imported()
		for _, file := range a.packages.parse(ctx, token.NewFileSet(), pkg.Path(), parser.PackageClauseOnly) {
			if file.Doc != nil {
				return Help{types.ObjectString(obj, nil), text(file.Doc)}
			}
		}
		return Help{Signature: types.ObjectString(obj, nil)}
	}
	if obj.Parent() == types.Universe {
		return a.predeclared(ctx, "builtin", obj.Name())
	}
	if obj.Pkg() == types.Unsafe {
		return a.predeclared(ctx, "unsafe", obj.Name())
	}
	return Help{p.signature(obj), p.doc(obj)}
}

// predeclared returns the help for a name of the language itself, which the package at path documents.
func (a *Assistant) predeclared(ctx context.Context, path, name string) Help {
	fset := token.NewFileSet()
	for _, file := range a.packages.parse(ctx, fset, path, 0) {
		switch decl := declarations(file)[name].(type) {
		case *ast.FuncDecl:
			return Help{"func " + name + strings.TrimPrefix(types.ExprString(decl.Type), "func"), text(decl.Doc)}
		case *ast.GenDecl:
			return Help{decl.Tok.String() + " " + name, text(decl.Doc)}
		}
	}
	return Help{}
}

// parse returns the files of a package with their comments.
func (l *loader) parse(ctx context.Context, fset *token.FileSet, path string, mode parser.Mode) []*ast.File {
	var files []*ast.File
	if pkg := l.list(ctx, path); pkg != nil {
		for _, name := range pkg.GoFiles {
			if file, _ := parser.ParseFile(fset, filepath.Join(pkg.Dir, name), nil, mode|parser.ParseComments); file != nil {
				files = append(files, file)
			}
		}
	}
	return files
}

// signature returns the declaration of obj. That of a struct has a line for each field that a cell can use.
func (p *program) signature(obj types.Object) string {
	declaration := types.ObjectString(obj, p.qualifier)
	switch obj := obj.(type) {
	case *types.Const:
		return declaration + " = " + obj.Val().String()
	case *types.TypeName:
		if s, ok := obj.Type().Underlying().(*types.Struct); ok {
			var fields string
			for field := range s.Fields() {
				if p.canUse(field) {
					fields += "    " + field.Name() + " " + types.TypeString(field.Type(), p.qualifier) + "\n"
				}
			}
			if head, ok := strings.CutSuffix(declaration, types.TypeString(s, p.qualifier)); ok {
				if fields == "" {
					return head + "struct"
				}
				return head + "struct {\n" + fields + "}"
			}
		}
	}
	return strings.TrimSuffix(declaration, " "+types.Typ[types.Invalid].String())
}

// doc returns the comment of obj, for which it reads the file again.
func (p *program) doc(obj types.Object) string {
	files, pos := p.files, obj.Pos()
	if source := p.fset.File(pos); source != nil && obj.Pkg() != p.pkg {
		file, _ := parser.ParseFile(token.NewFileSet(), source.Name(), nil, parser.ParseComments|parser.SkipObjectResolution)
		if file == nil {
			return ""
		}
		files, pos = []*ast.File{file}, file.FileStart+token.Pos(source.Offset(pos))
	}
	for _, file := range files {
		_, parents := findName(file, pos)
		for i, n := range parents {
			switch n := n.(type) {
			case *ast.SelectorExpr, *ast.StarExpr, *ast.IndexExpr, *ast.IndexListExpr: // an embedded field
				continue
			case *ast.FuncDecl:
				return text(n.Doc)
			case *ast.Field:
				return text(n.Doc, n.Comment)
			case *ast.TypeSpec:
				return text(n.Doc, parents[i+1].(*ast.GenDecl).Doc, n.Comment)
			case *ast.ValueSpec:
				return text(n.Doc, n.Comment, parents[i+1].(*ast.GenDecl).Doc)
			}
			return ""
		}
	}
	return ""
}

// text returns the first comment that is there.
func text(comments ...*ast.CommentGroup) string {
	return strings.TrimSpace(cmp.Or(comments...).Text())
}
