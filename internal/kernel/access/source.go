package access

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

var (
	// unseenPackages reach files or the network without package os.
	unseenPackages = []string{"C", "syscall", "plugin", "net", "net/http", "net/http/httputil", "net/rpc", "net/rpc/jsonrpc", "net/smtp", "net/textproto", "crypto/tls"}
	// unseenFunctions of package os learn something, or give a file another name,
	// and do not tell of it.
	unseenFunctions = []string{"Environ", "Readlink", "Rename", "Link", "Symlink"}

	// timeWords are the ways to get at the times of a file. A template can call any method.
	timeWords = lazy.Regexp(`\b(ModTime|FormatFileInfo|FileInfoHeader|AddFS|Sys|template)\b`)
)

// Inspect finds in a file of Go what package os would not tell of. It returns a
// package or a function that may read anything, or else "", and whether the
// file may look at the times of files.
func Inspect(source []byte) (unseen string, times bool) {
	times = timeWords().Match(source)
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return "", times // it will not compile
	}
	osName := ""
	for _, spec := range file.Imports {
		switch path, _ := strconv.Unquote(spec.Path.Value); {
		case slices.Contains(unseenPackages, path):
			return strconv.Quote(path), times
		case path == "os" && spec.Name != nil:
			osName = spec.Name.Name
		case path == "os":
			osName = "os"
		}
	}
	names, ofOS := namesIn(file, osName)
	if osName == "." || ofOS["Root"] || ofOS["OpenRoot"] { // a Root has them as methods
		ofOS = names
	}
	if names["ReadLink"] {
		return "fs.ReadLink", times
	}
	for _, function := range unseenFunctions {
		if ofOS[function] {
			return "os." + function, times
		}
	}
	return "", times
}

// namesIn returns all the identifiers in a file, and those that follow "pkg.".
func namesIn(file *ast.File, pkg string) (all, ofPackage map[string]bool) {
	all, ofPackage = map[string]bool{}, map[string]bool{}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.Ident:
			all[node.Name] = true
		case *ast.SelectorExpr:
			if x, ok := node.X.(*ast.Ident); ok && x.Name == pkg {
				ofPackage[node.Sel.Name] = true
			}
		}
	}
	return all, ofPackage
}
