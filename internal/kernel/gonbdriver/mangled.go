//go:build unix

package gonbdriver

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// gonb takes a cell apart, files each declaration under a key, and writes the
// program anew. Some valid Go comes out with another meaning, and still
// compiles. Such a cell is refused, rather than have it print what is wrong.

// sharedKeys maps each key under which gonb files unrelated declarations to
// the one that it holds now.
type sharedKeys map[string]string

// forget follows a command that changes gonb's memory of declarations.
func (keys sharedKeys) forget(c command) {
	switch words := strings.Fields(c.code); {
	case c.name == "%reset" && len(words) == 1:
		clear(keys)
	case c.name == "%rm" || c.name == "%remove":
		for _, key := range words[1:] {
			delete(keys, key)
		}
	}
}

// after returns the keys as they will be once the script has compiled, or a
// failure if gonb would change its meaning.
func (keys sharedKeys) after(s script) (sharedKeys, *Failure) {
	if f := cmp.Or(s.secondMain(), s.droppedLine()); f != nil {
		return nil, f
	}
	c := declCheck{script: s, files: token.NewFileSet(), keys: sharedKeys{}}
	maps.Copy(c.keys, keys)
	file, err := parser.ParseFile(c.files, "", s.declarations(), parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return c.keys, nil //nolint:nilerr // for gonb to report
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
			c.function(decl)
		case *ast.GenDecl:
			c.values(decl)
		}
	}
	return c.keys, c.failure
}

// secondMain finds a second line that begins main, which would crash gonb.
func (s script) secondMain() *Failure {
	begun := false
	for i, line := range s.body {
		if strings.HasPrefix(line, "%%") || strings.HasPrefix(line, "%main") || strings.HasPrefix(line, "%exec") {
			if begun {
				return &Failure{Line: s.lines[i], Message: "a cell has one main, and so only one line %%, %main or %exec"}
			}
			begun = true
		}
	}
	return nil
}

// droppedLine finds a line of code, or of a string, that gonb would take for
// the package clause.
func (s script) droppedLine() *Failure {
	source := strings.Join(s.body, "\n")
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, []byte(source), nil, 0)
	for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
		at := file.PositionFor(pos, false)
		for i, part := range strings.Split(text, "\n") {
			if strings.HasPrefix(part, "package") && (i > 0 || at.Column == 1 && kind == token.IDENT) {
				return &Failure{Line: s.lines[at.Line-1+i], Message: `gonb drops a line that begins with "package", even inside a string: indent it`}
			}
		}
	}
	return nil
}

// declarations returns the Go above "%%" as a file, with a line for each of the body's.
func (s script) declarations() string {
	var source strings.Builder
	source.WriteString("package main\n")
	for _, line := range s.body {
		if strings.HasPrefix(line, "%%") || strings.HasPrefix(line, "%main") {
			break
		}
		if !strings.HasPrefix(line, "%") && !strings.HasPrefix(line, "package") {
			source.WriteString(line)
		}
		source.WriteByte('\n')
	}
	return source.String()
}

// A declCheck looks over the declarations of one cell.
type declCheck struct {
	script    script
	files     *token.FileSet
	keys      sharedKeys
	hasInit   bool
	blankHead bool     // a block of constants began with _
	failure   *Failure // the first
}

func (c *declCheck) refuse(at ast.Node, format string, args ...any) {
	if c.failure == nil {
		line := c.files.PositionFor(at.Pos(), false).Line - 1 // less the package clause
		c.failure = &Failure{Line: c.script.lines[line-1], Message: fmt.Sprintf(format, args...)}
	}
}

// claim gives key to owner, and returns the other owner that loses it, or "".
func (c *declCheck) claim(key, owner string) string {
	old := c.keys[key]
	if c.keys[key] = owner; old == owner {
		return ""
	}
	return old
}

func (c *declCheck) function(decl *ast.FuncDecl) {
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

func (c *declCheck) values(decl *ast.GenDecl) {
	docs := []*ast.CommentGroup{decl.Doc}
	for i, spec := range decl.Specs {
		if spec, ok := spec.(*ast.ValueSpec); ok {
			docs = append(docs, spec.Doc)
			if decl.Tok == token.CONST {
				c.constant(decl, i, spec)
			}
		}
	}
	for _, doc := range docs {
		if doc == nil || decl.Tok != token.VAR {
			continue
		}
		for _, comment := range doc.List {
			if strings.HasPrefix(comment.Text, "//go:embed ") {
				c.refuse(comment, "gonb drops //go:embed, which would leave the variable empty: read the file with os.ReadFile")
			}
		}
	}
}

// constant checks spec, which is line i of a block.
func (c *declCheck) constant(block *ast.GenDecl, i int, spec *ast.ValueSpec) {
	if len(spec.Names) > 1 && slices.ContainsFunc(block.Specs, dependsOnPlace) {
		c.refuse(spec, "gonb gives each constant a line of its own, which would change the values of this block: declare one a line")
	}
	if spec.Names[0].Name == "_" {
		if c.blankHead {
			c.refuse(spec, "gonb drops a block of constants that begins with _ when it meets another _: give the first a name")
		}
		c.blankHead = c.blankHead || i == 0 && len(block.Specs) > 1
	}
}

// dependsOnPlace reports whether a constant uses iota, or repeats the one above.
func dependsOnPlace(spec ast.Spec) bool {
	for node := range ast.Preorder(spec) {
		if id, ok := node.(*ast.Ident); ok && id.Name == "iota" {
			return true
		}
	}
	return len(spec.(*ast.ValueSpec).Values) == 0
}
