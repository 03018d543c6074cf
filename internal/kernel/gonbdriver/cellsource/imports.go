package cellsource

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// commonImports are packages whose name, used without an import, can hardly
// mean anything else. Names such as errors and rand are left to goimports,
// which tells the candidates apart by what they export.
var commonImports = strings.Fields(`bufio bytes cmp flag fmt io iter log maps math math/big math/bits os
	path/filepath regexp slices sort strconv strings sync testing time unicode unicode/utf8 ` + Gonbui)

// Gonbui is the package through which a cell displays things.
const Gonbui = "github.com/janpfeifer/gonb/gonbui"

// Imports returns the paths that a Go file imports, or none if it is malformed.
func Imports(source []byte) []string {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	var paths []string
	for _, spec := range file.Imports {
		paths = append(paths, importPath(spec))
	}
	return paths
}

// CutAfterImports returns the start of a Go file, up to the end of its imports.
// That is all that gonb needs from goimports. Given the rest, it would declare
// twice what it does not recognise: "var _ = f()", and a method whose receiver
// goimports has formatted.
func CutAfterImports(source []byte) []byte {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return source
	}
	return append(slices.Clip(source[:file.End()-file.FileStart]), '\n')
}

var unusedImport = regexp.MustCompile(`(?m)^\./main(?:_test)?\.go:\d+:\d+: ("[^"]+") imported and not used$`)

// BlankDotImports makes blank the dot imports that the compiler's output calls
// unused. goimports removes none, so each would fail every cell that has no use
// for it. Lines keep their numbers.
func BlankDotImports(source []byte, output string) []byte {
	for _, match := range unusedImport.FindAllStringSubmatch(output, -1) {
		source = bytes.Replace(source, []byte("\n\t. "+match[1]+"\n"), []byte("\n\t_ "+match[1]+"\n"), 1)
	}
	return source
}

// AddImports adds the missing imports of common standard packages and of the
// library's packages. Lines keep their numbers.
func AddImports(source []byte, library []string) []byte {
	// The parser's own resolution of names is exact enough for one file.
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		return source
	}
	candidates := map[string]string{}
	for _, importPath := range slices.Concat(commonImports, library) {
		candidates[path.Base(importPath)] = importPath
	}
	for _, spec := range file.Imports {
		delete(candidates, importName(spec))
	}
	missing := map[string]bool{}
	for n := range ast.Preorder(file) {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if id, ok := selector.X.(*ast.Ident); ok && id.Obj == nil && candidates[id.Name] != "" {
				missing[candidates[id.Name]] = true
			}
		}
	}
	end := int(file.Name.End() - file.FileStart)
	result := bytes.Clone(source[:end])
	for _, importPath := range slices.Sorted(maps.Keys(missing)) {
		result = fmt.Appendf(result, "; import %q", importPath)
	}
	return append(result, source[end:]...)
}

var assumedName = regexp.MustCompile(`(?:go-)?(\w+)[^/]*?(?:/v\d+)?$`)

// importName guesses the name that an import declares, as goimports does.
func importName(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	if match := assumedName.FindStringSubmatch(importPath(spec)); match != nil {
		return match[1]
	}
	return ""
}

func importPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return path
}
