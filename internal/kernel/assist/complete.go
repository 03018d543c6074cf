package assist

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Match is a name that may stand at the cursor.
type Match struct {
	Name   string
	Kind   string // function, method, field, variable, constant, type, module (a package) or keyword
	Detail string // the type or signature; a package's path
}

// Complete returns the names that begin, in any case, with the part of a word
// before the cursor, q.Cell[start:q.Offset]. Those that agree in case come
// first, and then those that are declared nearer.
func (a *Assistant) Complete(ctx context.Context, q Query) (matches []Match, start int) {
	if q.Offset < 0 || q.Offset > len(q.Cell) {
		return nil, q.Offset
	}
	start, _ = wordAt(q.Cell, q.Offset)
	prefix := string(q.Cell[start:q.Offset])
	d, inCode := cut(q.Cell, start)
	if first, _ := utf8.DecodeRuneInString(prefix); !inCode || unicode.IsDigit(first) {
		return nil, start
	}
	var otherCase []Match
	seen := map[string]bool{}
	offer := func(m Match) {
		switch {
		case seen[m.Name]:
		case strings.HasPrefix(m.Name, prefix):
			matches = append(matches, m)
		case strings.HasPrefix(strings.ToLower(m.Name), strings.ToLower(prefix)):
			otherCase = append(otherCase, m)
		}
		seen[m.Name] = true
	}
	a.ask(ctx, d, q.Earlier, func(p *program) {
		objects, open := p.candidates()
		for _, obj := range objects {
			offer(p.match(obj))
		}
		if !open {
			return
		}
		for _, library := range a.packages.Library {
			offer(Match{path.Base(library), "module", library})
		}
		for tok := token.BREAK; tok.IsKeyword(); tok++ {
			offer(Match{tok.String(), "keyword", ""})
		}
		std := a.packages.standard(ctx)
		for _, name := range slices.Sorted(maps.Keys(std)) {
			offer(Match{name, "module", std[name][0]})
		}
	})
	return append(matches, otherCase...), start
}

// candidates returns what the name at the cursor may stand for, the nearest
// first, and whether a keyword or any package may stand there too.
func (p *program) candidates() (objects []types.Object, open bool) {
	if p.name == nil {
		return p.inScope(), true
	}
	switch parent := p.parents[0].(type) {
	case *ast.SelectorExpr:
		if parent.Sel == p.name {
			return p.members(parent.X), false
		}
	case *ast.CompositeLit:
		fields, keyed := p.unsetFields(parent)
		if keyed {
			return fields, false
		}
		objects = fields
	}
	return append(objects, p.inScope()...), true
}

// inScope returns the objects that are visible at the cursor, from the innermost scope outwards.
func (p *program) inScope() []types.Object {
	innermost := p.info.Scopes[p.files[0]]
	for _, n := range slices.Backward(p.parents) {
		switch f := n.(type) {
		case *ast.FuncDecl:
			n = f.Type
		case *ast.FuncLit:
			n = f.Type
		}
		if scope := p.info.Scopes[n]; scope != nil {
			innermost = scope
		}
	}
	var objects []types.Object
	for scope := innermost; scope != nil; scope = scope.Parent() {
		for _, name := range scope.Names() {
			// A local name is visible only after its declaration.
			obj := scope.Lookup(name)
			if _, visible := scope.LookupParent(name, p.cursor); visible == obj && name != "main" {
				objects = append(objects, obj)
			}
		}
	}
	return objects
}

// members returns what may follow x and a dot, by name.
func (p *program) members(x ast.Expr) []types.Object {
	var objects []types.Object
	if name, ok := x.(*ast.Ident); ok {
		if imported, ok := p.info.Uses[name].(*types.PkgName); ok {
			scope := imported.Imported().Scope()
			for _, name := range scope.Names() {
				if token.IsExported(name) {
					objects = append(objects, scope.Lookup(name))
				}
			}
			return objects
		}
	}
	t := p.info.TypeOf(x)
	if t == nil {
		return nil
	}
	var names []string
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			names = append(names, method.Obj().Name())
		}
	}
	if !p.info.Types[x].IsType() {
		names = append(names, fieldNames(t, map[*types.Var]bool{})...)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		// This leaves out what is ambiguous, or hidden in another package.
		if obj, _, _ := types.LookupFieldOrMethod(t, true, p.pkg, name); obj != nil {
			objects = append(objects, obj)
		}
	}
	return objects
}

// fieldNames returns the names of t's fields, and of those of the types that it embeds.
func fieldNames(t types.Type, seen map[*types.Var]bool) []string {
	var names []string
	for _, field := range fieldsOf(t) {
		names = append(names, field.Name())
		if field.Embedded() && !seen[field.Origin()] {
			seen[field.Origin()] = true
			names = append(names, fieldNames(field.Type(), seen)...)
		}
	}
	return names
}

// fieldsOf returns the fields of a struct, or of one that t points to.
func fieldsOf(t types.Type) []*types.Var {
	if t == nil {
		return nil
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	if s, ok := t.Underlying().(*types.Struct); ok {
		return slices.Collect(s.Fields())
	}
	return nil
}

// unsetFields returns the fields that a struct literal has yet to name, and whether it names any.
func (p *program) unsetFields(literal *ast.CompositeLit) (fields []types.Object, keyed bool) {
	set := map[string]bool{}
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			set[types.ExprString(pair.Key)] = true
		}
	}
	for _, field := range fieldsOf(p.info.TypeOf(literal)) {
		if set[field.Name()] {
			keyed = true
		} else if p.canUse(field) {
			fields = append(fields, field)
		}
	}
	return fields, keyed
}

func (p *program) match(obj types.Object) Match {
	m := Match{Name: obj.Name(), Kind: "constant", Detail: types.TypeString(obj.Type(), p.qualifier)}
	switch obj := obj.(type) {
	case *types.PkgName:
		m.Kind, m.Detail = "module", obj.Imported().Path()
	case *types.TypeName:
		m.Kind, m.Detail = "type", types.TypeString(obj.Type().Underlying(), p.qualifier)
		m.Detail, _, _ = strings.Cut(m.Detail, "{")
	case *types.Builtin:
		m.Kind = "function"
	case *types.Func:
		m.Kind = "function"
		if obj.Signature().Recv() != nil {
			m.Kind = "method"
		}
	case *types.Var:
		m.Kind = "variable"
		if obj.IsField() {
			m.Kind = "field"
		}
	}
	if m.Detail == types.Typ[types.Invalid].String() {
		m.Detail = ""
	}
	return m
}
