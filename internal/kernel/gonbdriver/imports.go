//go:build unix

package gonbdriver

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// commonImports are packages whose name, used without an import, can hardly
// mean anything else. Names such as errors and rand are left to goimports,
// which tells the candidates apart by what they export.
var commonImports = strings.Fields(`bufio bytes cmp flag fmt io iter log maps math math/big math/bits os
	path/filepath regexp slices sort strconv strings sync testing time unicode unicode/utf8 ` + gonbui)

const gonbui = "github.com/janpfeifer/gonb/gonbui"

// fixImports answers "goimports -w file". With any import missing, goimports
// asks the go command about the module, and for one that is not standard it
// searches the whole module cache, where it may find another "plots". So the
// well-known imports are added first, and it usually has only to remove some.
func (b *builder) fixImports(req call.Request, file string) call.Answer {
	b.mu.Lock()
	defer b.mu.Unlock()
	source, err := os.ReadFile(file)
	if err != nil {
		return refusal(err)
	}
	m := readModule(cellDir(req))
	var state string
	if b.ahead.imports != nil { // there was a rehearsal
		state = b.state(m, req.Env)
	}
	key := state + string(source)
	if fixed, ok := b.ahead.imports[key]; ok && state != "" {
		return writeAnswer(file, fixed)
	}
	known := slices.Concat(commonImports, b.k.ws.Packages())
	if m.hasExtras {
		known = nil // those files may declare any name
	}
	if answer := writeAnswer(file, addImports(source, known)); answer.Status != 0 {
		return answer
	}
	answer := verdict(b.k.output(b.k.ctx, m.dir, m.env(req.Env), b.k.tool(workspace.Goimports), "-w", file))
	fixed, err := os.ReadFile(file)
	if err != nil || answer.Status != 0 {
		return answer
	}
	if fixed = onlyImports(fixed); b.ahead.rehearsing {
		b.ahead.imports[key] = fixed
	}
	return writeAnswer(file, fixed)
}

// onlyImports cuts source off after its imports, which are all that gonb needs
// of goimports. It merges the rest with the cell's own declarations, and keeps
// both copies of those that it does not know again: "var _ = f()", and a method
// whose receiver has been formatted.
func onlyImports(source []byte) []byte {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly|parser.SkipObjectResolution)
	if err != nil {
		return source
	}
	return append(slices.Clip(source[:file.End()-file.FileStart]), '\n')
}

var unusedImport = regexp.MustCompile(`(?m)^\./main(?:_test)?\.go:\d+:\d+: ("[^"]+") imported and not used$`)

// blankDotImports makes blank the dot imports that the compiler's output calls
// unused. goimports removes none, so each would fail every cell that has no use
// for it. Lines keep their numbers.
func blankDotImports(source []byte, output string) []byte {
	for _, match := range unusedImport.FindAllStringSubmatch(output, -1) {
		source = bytes.Replace(source, []byte("\n\t. "+match[1]+"\n"), []byte("\n\t_ "+match[1]+"\n"), 1)
	}
	return source
}

func writeAnswer(file string, data []byte) call.Answer {
	if err := os.WriteFile(file, data, 0o600); err != nil {
		return refusal(err)
	}
	return call.Answer{}
}

// addImports imports those of the known packages that source uses and does
// not import. Lines keep their numbers.
func addImports(source []byte, known []string) []byte {
	// The parser's own resolution of names is exact enough for one file.
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		return source
	}
	candidates := map[string]string{}
	for _, importPath := range known {
		candidates[path.Base(importPath)] = importPath
	}
	for _, spec := range file.Imports {
		delete(candidates, importName(spec))
	}
	missing := map[string]bool{}
	ast.Inspect(file, func(n ast.Node) bool {
		if selector, ok := n.(*ast.SelectorExpr); ok {
			if id, ok := selector.X.(*ast.Ident); ok && id.Obj == nil && candidates[id.Name] != "" {
				missing[candidates[id.Name]] = true
			}
		}
		return true
	})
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
