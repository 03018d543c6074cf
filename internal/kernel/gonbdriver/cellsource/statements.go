package cellsource

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// Two kinds of cell that gonb refuses are rewritten so that they run: one of
// statements with no "%%", and one that ends in a value. A cell that gonb accepts is
// never changed, so below a "%%" a call's result is dropped, as in Go.

// ShowFunc is the function that shows a cell's last value. Package gobuild declares it.
const ShowFunc = "gamebookShowValue"

// withMain returns the script with a "%%" above its statements, if it needs one, and
// with its last value shown.
func (s Script) withMain() (Script, error) {
	if main := slices.IndexFunc(s.Body, beginsMain); main >= 0 {
		if err := s.checkSidesOfMain(main); err != nil {
			return s, err
		}
		return s.showingValue(main, cannotBeStatement), nil
	}
	all := items(scan(s.Body))
	first := slices.IndexFunc(all, item.isStatement)
	if first < 0 || slices.ContainsFunc(s.Body, func(line string) bool { return strings.HasPrefix(line, "%test") || strings.HasPrefix(line, "%exec") }) {
		return s, nil
	}
	if late := slices.IndexFunc(all[first:], func(it item) bool { return it.isFunc() || it.isImport() }); late >= 0 {
		return s, s.refuse(all[first][0], "this is a statement, but line %d has a declaration: put the declarations first, then a line %%%%, then the statements",
			s.Lines[all[first+late][0].index])
	}
	for first > 0 && all[first-1].isWorkingVariable() {
		first--
	}
	start, declares := all[first][0], slices.ContainsFunc(all[:first], func(it item) bool { return !it.isImport() })
	if first > 0 && all[first-1][len(all[first-1])-1].index == start.index {
		return s, nil // no line can go between them
	}
	statements, _ := parseStatements(s.Body[start.index:])
	switch {
	case declares && statements == nil:
		return s, nil // it may be a misspelt declaration, which gonb will report
	case statements != nil && !slices.ContainsFunc(statements, hasEffect):
		return s, s.refuseLostValue(start, statements[0])
	case declares && (len(statements) > 1 || lastValue(statements) == nil):
		return s, s.refuse(start, "this is a statement, and above it are declarations: put a line %%%% between them")
	}
	s.Body, s.Lines = slices.Insert(slices.Clone(s.Body), start.index, "%%"), slices.Insert(slices.Clone(s.Lines), start.index, s.Lines[start.index])
	s.repeatArgs()
	return s.showingValue(start.index, func(ast.Expr) bool { return true }), nil
}

// checkSidesOfMain refuses a statement above line main of the body, and a function or an
// import below it.
func (s Script) checkSidesOfMain(main int) error {
	for _, it := range items(scan(s.Body)) {
		switch start := it[0]; {
		case start.index < main && it.isStatement():
			if statements, _ := parseStatements(s.Body[start.index:main]); statements == nil && !start.kind.IsKeyword() {
				return nil // it may be a misspelt declaration, which gonb will report
			}
			return s.refuse(start, "this is a statement, and only declarations go above the %%%% of line %d: move it below, or declare a variable with var", s.Lines[main])
		case it.begins(token.RBRACE):
			return nil // it ends main
		case start.index > main && (it.isFunc() || it.isImport()):
			return s.refuse(start, "this is a declaration: move it above the %%%% of line %d", s.Lines[main])
		}
	}
	return nil
}

// parseStatements parses lines as the body of a function. It returns nil if they are none.
func parseStatements(lines []string) ([]ast.Stmt, func(token.Pos) word) {
	source := "package main; func _() {\n"
	for _, line := range lines {
		if !isCommand(line) {
			source += line
		}
		source += "\n"
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source+"}", parser.SkipObjectResolution)
	if err != nil || len(file.Decls) != 1 {
		return nil, nil
	}
	return file.Decls[0].(*ast.FuncDecl).Body.List, func(pos token.Pos) word {
		at := files.PositionFor(pos, false)
		return word{index: at.Line - 2, column: at.Column}
	}
}

// hasEffect reports whether a statement does more than set a value that nothing will see.
func hasEffect(statement ast.Stmt) bool {
	switch statement := statement.(type) {
	case *ast.AssignStmt:
		return len(statement.Lhs) == 1 && types.ExprString(statement.Lhs[0]) == "_"
	case *ast.IncDecStmt:
		return false
	}
	return true
}

// refuseLostValue refuses a cell whose statements only set values, of which first is the first.
func (s Script) refuseLostValue(start word, first ast.Stmt) error {
	if set, ok := first.(*ast.AssignStmt); ok && (set.Tok == token.ASSIGN || set.Tok == token.DEFINE) {
		if name, ok := set.Lhs[0].(*ast.Ident); ok {
			return s.refuse(start, "this value would be gone when the cell ends: to keep it for later cells, write var %s = …", name.Name)
		}
	}
	return s.refuse(start, "this change would be gone when the cell ends, as each cell starts afresh: change the declaration, or use the value in this cell")
}

// doesItself matches the functions that are called for what they do. Their results
// only count bytes or items.
var doesItself = lazy.Regexp(`^((F?[Pp]rint|[FS]?[Ss]can)(f|ln)?|Write(String|Byte|Rune)?|Show|copy)$`)

// lastValue returns the expression with which the statements end, or nil.
func lastValue(statements []ast.Stmt) ast.Expr {
	if len(statements) == 0 {
		return nil
	}
	last, ok := statements[len(statements)-1].(*ast.ExprStmt)
	if !ok {
		return nil
	}
	if call, ok := last.X.(*ast.CallExpr); ok {
		name := types.ExprString(call.Fun)
		if doesItself().MatchString(name[strings.LastIndex(name, ".")+1:]) {
			return nil
		}
	}
	return last.X
}

// cannotBeStatement reports whether Go would refuse e as "not used".
func cannotBeStatement(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.UnaryExpr:
		return e.Op != token.ARROW
	case *ast.CallExpr:
		name := types.ExprString(e.Fun)
		_, isConversion := types.Universe.Lookup(name).(*types.TypeName)
		return isConversion || slices.Contains([]string{"len", "cap", "min", "max", "append", "make"}, name)
	}
	return true
}

// showingValue returns the script with the last value below line main of its body passed
// to [ShowFunc], if there is one and it is wanted. Lines keep their numbers.
func (s Script) showingValue(main int, wanted func(ast.Expr) bool) Script {
	statements, place := parseStatements(s.Body[main:])
	value := lastValue(statements)
	if value == nil || !wanted(value) {
		return s
	}
	s.Body = slices.Clone(s.Body)
	insert := func(at word, text string) {
		line := s.Body[main+at.index]
		s.Body[main+at.index] = line[:at.column-1] + text + line[at.column-1:]
	}
	insert(place(value.End()), ")")
	insert(place(value.Pos()), ShowFunc+"(")
	return s
}

// DropShow undoes the showing of a call, if the compiler's output says that the call has
// no result. Only the compiler knows that. Lines and columns keep their numbers.
func DropShow(source []byte, output string) []byte {
	if !strings.Contains(output, "(no value) used as value") {
		return source
	}
	return bytes.Replace(source, []byte(ShowFunc+"("), []byte(strings.Repeat(" ", len(ShowFunc))+"("), 1)
}
