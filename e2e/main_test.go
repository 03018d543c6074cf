// Package e2e tests and times the whole program, as its users run it.
package e2e

import (
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var (
	repo   string // the root of the checkout
	source fs.FS  // the files under repo
	bin    string // the folder of the program under test, first on PATH
)

func TestMain(m *testing.M) {
	var err error
	if repo, err = filepath.Abs(".."); err != nil {
		log.Fatal(err)
	}
	source = os.DirFS(repo)
	if bin, err = os.MkdirTemp("", "gamebook-e2e"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	for name, value := range map[string]string{
		"PATH":          bin + string(os.PathListSeparator) + os.Getenv("PATH"),
		"GAMEBOOK_LANG": "en",
	} {
		if err := os.Setenv(name, value); err != nil {
			log.Panic(err)
		}
	}
	m.Run()
}

// needProgram builds gamebook for the first test that asks. Under -short it
// skips the test.
func needProgram(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("runs the whole program")
	}
	if err := buildProgram(); err != nil {
		tb.Fatal(err)
	}
}

var buildProgram = sync.OnceValue(func() error {
	if out, err := exec.Command("go", "build", "-o", bin, repo).CombinedOutput(); err != nil {
		return fmt.Errorf("building gamebook: %w\n%s", err, out)
	}
	// "go test" reuses a result until a file that the test itself looked at has
	// changed, so look at every file that the program is built from.
	return fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
})
