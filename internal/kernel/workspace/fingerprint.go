package workspace

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// Fingerprint returns a hash of all the Go code that can change a run, and of
// the Go version. It reads the files anew on each call, and builds nothing.
// Tests and main packages do not count, since no cell can import them.
func (w *Workspace) Fingerprint() (string, error) {
	tc, err := w.toolchain()
	if err != nil {
		return "", err
	}
	source, err := w.source()
	if err != nil {
		return "", err
	}
	user, err := w.readUserCode()
	if err != nil {
		return "", err
	}
	cellsGo, _ := w.goAtHand(tc, user)
	h := sha256.New()
	fmt.Fprintln(h, source.version, cellsGo, runtime.GOOS, runtime.GOARCH, goFlags())
	for _, name := range []string{"GOTOOLCHAIN", "GOEXPERIMENT", "GODEBUG", "CGO_ENABLED"} {
		fmt.Fprintf(h, "%q\n", os.Getenv(name))
	}
	add := func(f file) { f.writeTo(h) }
	if user.work != "" {
		visitFiles(os.DirFS(filepath.Dir(user.work)), filepath.Base(user.work), add)
	}
	for _, dir := range w.sourceDirs(user) {
		fmt.Fprintln(h, "module")
		if complete := visitModule(os.DirFS(dir), add); !complete {
			fmt.Fprintln(h, rand.Text())
		}
	}
	return hex.EncodeToString(h.Sum(nil)), nil
}

// SourceDirs returns the folders whose Go files Fingerprint covers, for a
// watcher. The library that came with the binary is not among them.
func (w *Workspace) SourceDirs() []string {
	user, err := w.readUserCode()
	if err != nil { // watch the folder of the broken go.mod, which will be mended
		user = newUserCode()
		if dir := nearest(w.dir, hasFile("go.mod")); dir != "" {
			user.members[""] = dir
		}
	}
	return w.sourceDirs(user)
}

// Assets returns the files other than Go that Fingerprint covers in SourceDirs:
// those that packages embed, and their C and assembly.
func (w *Workspace) Assets() (paths []string) {
	for _, dir := range w.SourceDirs() {
		visitModule(os.DirFS(dir), func(f file) {
			if path.Ext(f.name) != ".go" && f.name != "go.mod" && f.name != "go.sum" {
				paths = append(paths, filepath.Join(dir, f.name))
			}
		})
	}
	return paths
}

func (w *Workspace) sourceDirs(user *userCode) []string {
	dirs := user.dirs()
	if w.checkout != "" && !slices.Contains(dirs, w.checkout) {
		dirs = append(dirs, w.checkout)
	}
	return dirs
}

// compiledExtensions are those of the files, other than Go, that go build reads.
var compiledExtensions = strings.Fields(".c .cc .cpp .cxx .h .hh .hpp .hxx .m .s .S .sx .f .F .f90 .syso .swig .swigcxx")

// maxEntries bounds the walk of a module, which a stray go.mod can make a whole
// home folder. A larger one counts as always changed.
const maxEntries = 100_000

// visitModule visits every file that building the module's packages would read,
// and reports whether it got through them within maxEntries. What cannot be read
// counts as absent, as it does for the compiler.
func visitModule(module fs.FS, visit func(file)) (complete bool) {
	visitFiles(module, "go.mod", visit)
	visitFiles(module, "go.sum", visit)
	seen := 0
	_ = fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		seen++
		switch {
		case seen > maxEntries:
			return fs.SkipAll
		case err != nil || name == ".":
			return nil //nolint:nilerr // what cannot be read counts as absent
		case entry.IsDir():
			// Folders such as _old count: patterns skip them, but imports do not.
			if base := entry.Name(); base[0] == '.' || base == "vendor" || base == "node_modules" {
				return fs.SkipDir
			}
			if _, err := fs.Stat(module, name+"/go.mod"); err == nil {
				return fs.SkipDir
			}
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			visitGoFile(module, name, visit)
		case slices.Contains(compiledExtensions, path.Ext(name)):
			visitFiles(module, name, visit)
		}
		return nil
	})
	return seen <= maxEntries
}

var (
	embedLine    = regexp.MustCompile(`(?m)^\s*//go:embed\s(.*)`)
	embedPattern = regexp.MustCompile("\"[^\"]*\"|`[^`]*`|\\S+")
)

// visitGoFile visits a file and those that it embeds, unless it is of a main package.
func visitGoFile(module fs.FS, name string, visit func(file)) {
	data, err := fs.ReadFile(module, name)
	if err != nil {
		return
	}
	if f, err := parser.ParseFile(token.NewFileSet(), name, data, parser.PackageClauseOnly); err == nil && f.Name.Name == "main" {
		return
	}
	visit(file{name, data})
	if !bytes.Contains(data, []byte("//go:embed")) {
		return
	}
	for _, line := range embedLine.FindAllSubmatch(data, -1) {
		for _, pattern := range embedPattern.FindAllString(string(line[1]), -1) {
			pattern = strings.TrimPrefix(strings.Trim(pattern, "\"`"), "all:")
			matches, _ := fs.Glob(module, path.Join(path.Dir(name), pattern))
			for _, match := range matches {
				visitFiles(module, match, visit)
			}
		}
	}
}

// visitFiles visits a file, or all the files under a folder.
func visitFiles(fsys fs.FS, root string, visit func(file)) {
	_ = fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			if data, err := fs.ReadFile(fsys, name); err == nil {
				visit(file{name, data})
			}
		}
		return nil
	})
}
