package workspace

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A sourceTree is the library that this program was built with, without its tests.
type sourceTree struct {
	files   []file // in the order of fs.WalkDir
	version string // a hash of the files
}

type file struct {
	name string
	data []byte
}

func readTree(source fs.FS) (*sourceTree, error) {
	t := new(sourceTree)
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (ignoredByGo(entry.Name()) || !inLibraryFolder(name)):
			return fs.SkipDir
		case entry.IsDir() || !inLibrary(name):
			return nil
		}
		data, err := fs.ReadFile(source, name)
		t.files = append(t.files, file{name, data})
		return err
	})
	if err != nil {
		return nil, message.Errorf("reading the library: %w", err)
	}
	t.version = t.hash(func(string) bool { return true })
	return t, nil
}

// CellFolders hold the packages that cells get without an import line.
var CellFolders = []string{"solver", "plots", "explain", "guess", "handout"}

// inLibraryFolder and inLibrary pick the library out of the source. They pick the
// same files whether that is embedded, or is a whole checkout with its docs and
// outputs, so the command and other programs share one entry in the cache.
func inLibraryFolder(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return top == "internal" || top == "report" || slices.Contains(CellFolders, top)
}

func inLibrary(name string) bool {
	switch {
	case path.Dir(name) == ".":
		return name == "go.mod" || name == "go.sum"
	case path.Ext(name) != ".go" && !strings.Contains("/"+name, "/internal/"):
		return false // a user's output, as of "gamebook handout" or "-o report"
	}
	return !strings.HasSuffix(name, "_test.go") && !ignoredByGo(path.Base(name))
}

// ignoredByGo reports whether the go command skips a file or folder of this name.
func ignoredByGo(name string) bool {
	return name == "testdata" || strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_")
}

// hash returns a short hash of the files that keep accepts.
func (t *sourceTree) hash(keep func(name string) bool) string {
	h := sha256.New()
	for _, f := range t.files {
		if keep(f.name) {
			f.writeTo(h)
		}
	}
	return hex.EncodeToString(h.Sum(nil)[:10])
}

func (f file) writeTo(h hash.Hash) {
	fmt.Fprintf(h, "%q %d\n", f.name, len(f.data))
	h.Write(f.data)
}

// unpacked returns the folder of the cache that holds the files.
func (t *sourceTree) unpacked(ctx context.Context) (string, error) {
	return cachedFolder(ctx, "library", t.version, t.unpackedIn, t.unpack, func() {})
}

// unpack writes the files into dir.
func (t *sourceTree) unpack(dir string) error {
	for _, f := range t.files {
		name := filepath.Join(dir, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return unwritable(err)
		}
		if err := os.WriteFile(name, f.data, 0o444); err != nil {
			return unwritable(err)
		}
	}
	return nil
}

// unpackedIn reports whether dir holds exactly these files.
func (t *sourceTree) unpackedIn(dir string) bool {
	found, err := readTree(os.DirFS(dir))
	return err == nil && found.version == t.version
}
