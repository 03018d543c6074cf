// Gamebook runs Go notebooks about two-player number games and renders them
// to HTML, solves pile games from problem files, and prints handouts.
//
// Run "gamebook --help" for the commands.
package main

import (
	"embed"
	"os"

	"github.com/gamebook/gamebook/internal/cli"
)

// source is the part of this module that notebooks can import, with the shipped
// notebooks, so that an installed binary works in any folder.
//
//go:embed go.mod go.sum explain handout/*.go internal notebooks plots report solver
var source embed.FS

func main() {
	os.Exit(cli.Main(source))
}
