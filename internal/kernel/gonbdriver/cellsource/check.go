package cellsource

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// gonb takes a cell apart, stores each declaration under a key, and writes the
// program anew. Some valid Go comes out with another meaning, and still
// compiles. Such a cell is refused, since it would print wrong results.

// SharedKeys follows those of gonb's keys that unrelated declarations share:
// all blank imports have one, and so do the methods of one name on generic
// types. It maps each key to the package or the type that holds it.
type SharedKeys map[string]string

// Apply follows a command that may change gonb's memory of declarations.
func (keys SharedKeys) Apply(c Command) {
	words := strings.Fields(c.Code)
	switch {
	case c.Name == "%reset" && len(words) == 1:
		clear(keys)
	case c.Name == "%rm" || c.Name == "%remove":
		for _, key := range words[1:] {
			delete(keys, key)
		}
	}
}

// Prepare returns the script as gonb is to get it, and the keys as they will be once it
// has compiled. It refuses a script that has a slip, or whose meaning gonb would change.
func (s Script) Prepare(keys SharedKeys) (Script, SharedKeys, error) {
	if refusal := cmp.Or(s.checkPackageLines(), s.checkSlips()); refusal != nil {
		return s, nil, refusal
	}
	s, err := s.withMain()
	if err == nil {
		keys, err = s.checkDeclarations(keys)
	}
	return s, keys, err
}

func (s Script) checkDeclarations(keys SharedKeys) (SharedKeys, error) {
	c := declChecker{script: s, files: token.NewFileSet(), keys: SharedKeys{}}
	maps.Copy(c.keys, keys)
	file, err := parser.ParseFile(c.files, "", s.declarations(), parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return c.keys, nil //nolint:nilerr // gonb will report the syntax error
	}
	for _, spec := range file.Imports {
		if path := importPath(spec); importName(spec) == "_" && path != "embed" && path != "unsafe" {
			if old := c.claim("_", path); old != "" {
				c.refuse(spec, "gonb keeps one blank import only, and would drop that of %q: import this package by name, and use it, as in var _ = png.Decode", old)
			}
		}
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			c.checkFunc(decl)
		case *ast.GenDecl:
			c.checkValues(decl)
			c.checkConsts(decl)
		}
	}
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if strings.HasPrefix(comment.Text, "//go:embed ") {
				c.refuse(comment, "gonb drops //go:embed, which would leave the variable empty: read the file with os.ReadFile")
			}
		}
	}
	return c.keys, c.refusal
}

// checkPackageLines refuses a line of code, or of a string, that gonb would take for
// the package clause.
func (s Script) checkPackageLines() error {
	source := strings.Join(s.Body, "\n")
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, 0)
	for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
		at := file.PositionFor(pos, false)
		for i, part := range strings.Split(text, "\n") {
			if strings.HasPrefix(part, "package") && (i > 0 || at.Column == 1 && kind == token.IDENT) {
				return s.Fail(Failed, s.Lines[at.Line-1+i], message.New(`gonb drops a line that begins with "package", even inside a string: indent it`))
			}
		}
	}
	return nil
}

// declarations returns the Go above "%%" as a file, line for line.
func (s Script) declarations() string {
	var source strings.Builder
	source.WriteString("package main\n")
	for _, line := range s.Body {
		if beginsMain(line) {
			break
		}
		if !strings.HasPrefix(line, "%") && !strings.HasPrefix(line, "package") {
			source.WriteString(line)
		}
		source.WriteByte('\n')
	}
	return source.String()
}

// A declChecker checks the declarations of one cell.
type declChecker struct {
	script        Script
	files         *token.FileSet
	keys          SharedKeys
	hasInit       bool
	hasBlankFirst bool  // a block of constants began with _
	refusal       error // the first
}

func (c *declChecker) refuse(at ast.Node, format message.Format, args ...any) {
	if c.refusal == nil {
		line := c.files.PositionFor(at.Pos(), false).Line - 1 // less the package clause
		c.refusal = c.script.Fail(Failed, c.script.Lines[line-1], message.New(format, args...))
	}
}

// claim gives key to owner. If that takes it from another, it returns the other.
func (c *declChecker) claim(key, owner string) string {
	old := c.keys[key]
	c.keys[key] = owner
	if old == owner {
		return ""
	}
	return old
}

func (c *declChecker) checkFunc(decl *ast.FuncDecl) {
	name := decl.Name.Name
	if decl.Recv == nil || len(decl.Recv.List) == 0 {
		if name == "init" && c.hasInit {
			c.refuse(decl, "gonb keeps one func init only: name them init_a, init_b and so on, and all will run")
		}
		c.hasInit = c.hasInit || name == "init"
		return
	}
	var generic ast.Expr
	switch receiver := decl.Recv.List[0].Type.(type) {
	case *ast.IndexExpr:
		generic = receiver.X
	case *ast.IndexListExpr:
		generic = receiver.X
	}
	if owner, ok := generic.(*ast.Ident); ok {
		if old := c.claim("unknown~"+name, owner.Name); old != "" {
			c.refuse(decl, "gonb cannot tell %[1]s.%[3]s from %[2]s.%[3]s, as both types are generic, and would drop one: use a pointer receiver, or another name", owner.Name, old, name)
		}
	}
}

// checkValues refuses "var N = 1,5", which is not Go. gonb would keep the 1.
func (c *declChecker) checkValues(block *ast.GenDecl) {
	for _, spec := range block.Specs {
		if spec, ok := spec.(*ast.ValueSpec); ok && len(spec.Values) > 1 && len(spec.Values) != len(spec.Names) {
			c.refuse(spec, "there {#1 is|are} %[1]d {#1 name|names} but %[2]d {#2 value|values}: is a comma out of place?", len(spec.Names), len(spec.Values))
		}
	}
}

func (c *declChecker) checkConsts(block *ast.GenDecl) {
	if block.Tok != token.CONST {
		return
	}
	for i, spec := range block.Specs {
		names := spec.(*ast.ValueSpec).Names
		if len(names) > 1 && slices.ContainsFunc(block.Specs, dependsOnPosition) {
			c.refuse(spec, "gonb gives each constant a line of its own, which would change the values of this block: declare one a line")
		}
		if names[0].Name == "_" {
			if c.hasBlankFirst {
				c.refuse(spec, "gonb drops a block of constants that begins with _ when it meets another _: give the first a name")
			}
			c.hasBlankFirst = c.hasBlankFirst || i == 0 && len(block.Specs) > 1
		}
	}
}

// dependsOnPosition reports whether a constant uses iota, or repeats the one above.
func dependsOnPosition(spec ast.Spec) bool {
	for node := range ast.Preorder(spec) {
		if id, ok := node.(*ast.Ident); ok && id.Name == "iota" {
			return true
		}
	}
	return len(spec.(*ast.ValueSpec).Values) == 0
}
