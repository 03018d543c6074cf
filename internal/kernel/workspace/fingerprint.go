package workspace

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/parser"
	"go/token"
	"hash"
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
	source, err := w.embedded()
	if err != nil {
		return "", err
	}
	n, err := w.neighbourhood()
	if err != nil {
		return "", err
	}
	h := sha256.New()
	fmt.Fprintln(h, source.version, tc.version, runtime.GOOS, runtime.GOARCH, goFlags())
	for _, name := range []string{"GOTOOLCHAIN", "GOEXPERIMENT", "GODEBUG", "CGO_ENABLED"} {
		fmt.Fprintf(h, "%q\n", os.Getenv(name))
	}
	if n.work != "" {
		hashFiles(h, os.DirFS(filepath.Dir(n.work)), filepath.Base(n.work))
	}
	for _, dir := range w.sourceDirs(n) {
		fmt.Fprintln(h, "module")
		hashModule(h, os.DirFS(dir))
	}
	return hex.EncodeToString(h.Sum(nil)), nil
}

// SourceDirs returns the folders whose Go files Fingerprint covers, for a
// watcher. The library that came with the binary is not among them.
func (w *Workspace) SourceDirs() []string {
	n, err := w.neighbourhood()
	if err != nil { // watch the folder of the broken go.mod, which will be mended
		n = new(neighbourhood)
		if goMod := findUp(w.dir, "go.mod"); goMod != "" {
			n.members = map[string]string{"": filepath.Dir(goMod)}
		}
	}
	return w.sourceDirs(n)
}

// Assets returns the files other than Go that Fingerprint covers in SourceDirs:
// those that packages embed, and their C and assembly.
func (w *Workspace) Assets() (paths []string) {
	for _, dir := range w.SourceDirs() {
		hashModule(sha256.New(), notingFS{os.DirFS(dir), func(name string) {
			if path.Ext(name) != ".go" && name != "go.mod" && name != "go.sum" {
				paths = append(paths, filepath.Join(dir, name))
			}
		}})
	}
	return paths
}

// A notingFS tells which of its files are read.
type notingFS struct {
	fs.FS
	note func(name string)
}

func (n notingFS) ReadFile(name string) ([]byte, error) {
	n.note(name)
	return fs.ReadFile(n.FS, name)
}

func (w *Workspace) sourceDirs(n *neighbourhood) []string {
	dirs := n.dirs()
	if w.checkout != "" && !slices.Contains(dirs, w.checkout) {
		dirs = append(dirs, w.checkout)
	}
	return dirs
}

// compiled lists the extensions of files, other than Go, that go build reads.
var compiled = strings.Fields(".c .cc .cpp .cxx .h .hh .hpp .hxx .m .s .S .sx .f .F .f90 .syso .swig .swigcxx")

// maxEntries bounds the walk of a module, which a stray go.mod can make a whole
// home folder. A larger one counts as always changed.
const maxEntries = 100_000

// hashModule hashes all that building the module's packages would read. What
// cannot be read counts as absent, as it is to the compiler.
func hashModule(h hash.Hash, module fs.FS) {
	hashFiles(h, module, "go.mod")
	hashFiles(h, module, "go.sum")
	seen := 0
	_ = fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		switch seen++; {
		case seen > maxEntries:
			fmt.Fprintln(h, rand.Text())
			return fs.SkipAll
		case err != nil || name == ".":
		case entry.IsDir():
			// Patterns skip folders such as _old, but imports do not.
			if base := entry.Name(); base[0] == '.' || base == "vendor" || base == "node_modules" {
				return fs.SkipDir
			}
			if _, err := fs.Stat(module, name+"/go.mod"); err == nil {
				return fs.SkipDir
			}
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			hashGoFile(h, module, name)
		case slices.Contains(compiled, path.Ext(name)):
			hashFiles(h, module, name)
		}
		return nil //nolint:nilerr // what cannot be read counts as absent
	})
}

var (
	embedLine    = regexp.MustCompile(`(?m)^\s*//go:embed\s(.*)`)
	embedPattern = regexp.MustCompile("\"[^\"]*\"|`[^`]*`|\\S+")
)

// hashGoFile hashes a file and those that it embeds.
func hashGoFile(h hash.Hash, module fs.FS, name string) {
	data, err := fs.ReadFile(module, name)
	if err != nil {
		return
	}
	if f, err := parser.ParseFile(token.NewFileSet(), name, data, parser.PackageClauseOnly); err == nil && f.Name.Name == "main" {
		return
	}
	hashFile(h, name, data)
	if !bytes.Contains(data, []byte("//go:embed")) {
		return
	}
	for _, line := range embedLine.FindAllSubmatch(data, -1) {
		for _, pattern := range embedPattern.FindAllString(string(line[1]), -1) {
			pattern = strings.TrimPrefix(strings.Trim(pattern, "\"`"), "all:")
			matches, _ := fs.Glob(module, path.Join(path.Dir(name), pattern))
			for _, match := range matches {
				hashFiles(h, module, match)
			}
		}
	}
}

// hashFiles hashes a file, or all the files under a folder.
func hashFiles(h hash.Hash, fsys fs.FS, root string) {
	_ = fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			if data, err := fs.ReadFile(fsys, name); err == nil {
				hashFile(h, name, data)
			}
		}
		return nil
	})
}
