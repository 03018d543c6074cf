// Gamebook runs Go notebooks about two-player number games and renders them
// to HTML, solves pile games from problem files, and prints handouts.
//
// Run "gamebook --help" for the commands.
package main

import (
	"embed"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/tools/txtar"

	"github.com/gamebook/gamebook/internal/cli"
)

// library is the part of this module that notebooks can import, so that an installed
// binary works in any folder. Go refuses to embed a file with a name such as "№5.html",
// so we take only Go from the folders in which a user may save one, as with "-o report".
//
//go:embed go.mod go.sum internal plots/internal report/internal
//go:embed explain/[a-z]*.go guess/[a-z]*.go handout/[a-z]*.go plots/[a-z]*.go report/[a-z]*.go solver/[a-z]*.go solver/*/[a-z]*.go
var library embed.FS

// builtIn is an archive of the shipped notebooks and problem files. The folder notebooks
// is not embedded itself, because users of a clone add, rename and delete files there.
//
//go:generate go test -run TestBuiltInFilesAreCurrent -update
//go:embed builtin.txtar
var builtIn []byte

// source is the library, with the archive as its folder notebooks.
type source struct{}

func (source) Open(name string) (fs.File, error) {
	if top, _, _ := strings.Cut(name, "/"); top != "notebooks" {
		return library.Open(name)
	}
	files, err := txtar.FS(txtar.Parse(builtIn))
	if err != nil {
		return nil, err
	}
	return files.Open(name)
}

func main() {
	os.Exit(cli.Main(source{}))
}
