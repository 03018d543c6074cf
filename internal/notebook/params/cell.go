package params

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
)

// preamble makes a cell a file without moving its lines. The imports stand for
// those that gonb adds by itself.
const preamble = `package main; import ("math"; "time"); `

// A cell is a parsed code cell, with what is known of its types.
type cell struct {
	original *notebook.Cell
	source   string // as it was before any rewriting
	fset     *token.FileSet
	file     *ast.File
	pkg      *types.Package
	info     *types.Info
	specs    []*spec
}

// A spec declares variables or constants. A constant without a value repeats the
// type and the values of the spec before it.
type spec struct {
	*ast.ValueSpec
	isConst      bool
	declaredType ast.Expr   // written or repeated; nil if there is none
	values       []ast.Expr // written or repeated
}

// parseSyntax parses a cell, and leaves its types unknown.
func parseSyntax(original *notebook.Cell) (*cell, error) {
	c := &cell{original: original, source: original.Source, fset: token.NewFileSet()}
	var err error
	if c.file, err = parse(c.fset, c.source); err != nil {
		return nil, err
	}
	c.specs = valueSpecs(c.file)
	return c, nil
}

// parseCell parses cells[index] and works out its types, with the help of what
// the cells before it declare. What comes from other packages stays unknown.
func parseCell(cells []notebook.Cell, index int) (*cell, error) {
	c, err := parseSyntax(&cells[index])
	if err != nil {
		if list, ok := errors.AsType[scanner.ErrorList](err); ok {
			err = message.Errorf("line %d: %s", list[0].Pos.Line, list[0].Msg)
		}
		return nil, message.Errorf("cannot read the parameters in cell %d, %w", index+1, err)
	}
	c.info = &types.Info{Defs: map[*ast.Ident]types.Object{}, Types: map[ast.Expr]types.TypeAndValue{}}
	// Of two declarations of a name, gonb keeps the later and go/types the earlier.
	// So the cells go in backwards.
	files := []*ast.File{c.file}
	for _, earlier := range slices.Backward(cells[:index]) {
		if earlier.Type != notebook.Code || earlier.HasTag("skip-execution") {
			continue
		}
		if file, err := parse(c.fset, earlier.Source); err == nil {
			files = append(files, file)
		}
	}
	config := types.Config{Importer: stubs{}, IgnoreFuncBodies: true, Error: func(error) {}}
	c.pkg, _ = config.Check("main", c.fset, files, c.info) // an error leaves a type unknown
	return c, nil
}

func parse(fset *token.FileSet, source string) (*ast.File, error) {
	return parser.ParseFile(fset, "", preamble+declarations(source), parser.SkipObjectResolution)
}

func valueSpecs(file *ast.File) (specs []*spec) {
	for _, d := range file.Decls {
		decl, ok := d.(*ast.GenDecl)
		if !ok || decl.Tok != token.VAR && decl.Tok != token.CONST {
			continue
		}
		for i, node := range decl.Specs {
			written := node.(*ast.ValueSpec)
			s := &spec{written, decl.Tok == token.CONST, written.Type, written.Values}
			if s.isConst && i > 0 && len(s.values) == 0 {
				previous := specs[len(specs)-1]
				s.declaredType, s.values = previous.declaredType, previous.values
			}
			specs = append(specs, s)
		}
	}
	return specs
}

// declarations returns the part of a cell that gonb compiles at the top level,
// with every byte in its place: commands are blanked, and the body of main that
// follows %% is cut off.
func declarations(source string) string {
	var b strings.Builder
	continued := false
	for line := range strings.Lines(source) {
		text := strings.TrimSuffix(line, "\n")
		command := strings.TrimPrefix(text, "//gonb:")
		if !continued && (strings.HasPrefix(command, "%%") || strings.HasPrefix(command, "%main")) {
			break
		}
		isCommand := continued || len(command) > 1 && (command[0] == '%' || command[0] == '!')
		continued = isCommand && strings.HasSuffix(text, `\`)
		if isCommand || strings.HasPrefix(text, "package") {
			line = strings.Repeat(" ", len(text)) + line[len(text):]
		}
		b.WriteString(line)
	}
	return b.String()
}

// offset returns the place of pos in the cell's source.
func (c *cell) offset(pos token.Pos) int {
	return min(int(pos-c.file.FileStart)-len(preamble), len(c.source))
}

func (c *cell) text(node ast.Node) string {
	return c.source[c.offset(node.Pos()):c.offset(node.End())]
}

// typeName spells t as the cell would.
func (c *cell) typeName(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == c.pkg {
			return ""
		}
		return pkg.Name()
	})
}

// zero spells the zero value of a declared type.
func (c *cell) zero(typ ast.Expr) string {
	if typ == nil {
		return "0"
	}
	switch info := basicInfo(c.info.TypeOf(typ)); {
	case info&types.IsNumeric != 0:
		return "0"
	case info&types.IsString != 0:
		return `""`
	case info&types.IsBoolean != 0:
		return "false"
	}
	return "*new(" + c.text(typ) + ")"
}

// basicInfo describes the basic type under t, and is 0 if there is none.
func basicInfo(t types.Type) types.BasicInfo {
	if t != nil {
		if basic, ok := t.Underlying().(*types.Basic); ok {
			return basic.Info()
		}
	}
	return 0
}
