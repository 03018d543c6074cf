package main

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

var update = flag.Bool("update", false, "write builtin.txtar anew")

// The shipped files are those that git tracks in notebooks.
func TestBuiltInFilesAreCurrent(t *testing.T) {
	names, err := exec.Command("git", "ls-files", "-z", "notebooks").Output()
	if err != nil || len(names) == 0 {
		t.Skip("not in a git checkout")
	}
	archive := &txtar.Archive{Comment: []byte("Generated from notebooks by \"go generate\". Do not edit.\n")}
	for name := range strings.SplitSeq(strings.TrimSuffix(string(names), "\x00"), "\x00") {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		archive.Files = append(archive.Files, txtar.File{Name: name, Data: data})
		if got, _ := fs.ReadFile(source{}, name); !*update && !bytes.Equal(got, data) {
			t.Errorf(`%s differs from the built-in one: run "go generate"`, name)
		}
	}
	if *update {
		if err := os.WriteFile("builtin.txtar", txtar.Format(archive), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if got := len(txtar.Parse(builtIn).Files); got != len(archive.Files) {
		t.Errorf(`%d files are built in, and %d are shipped: run "go generate"`, got, len(archive.Files))
	}
}

func TestLibraryHasAllThatItsPackagesNeed(t *testing.T) {
	const format = `{{range .GoFiles}}{{$.Dir}}/{{println .}}{{end}}{{range .EmbedFiles}}{{$.Dir}}/{{println .}}{{end}}`
	out, err := exec.Command("go", "list", "-f", format,
		"./explain/...", "./handout/...", "./internal/...", "./plots/...", "./report/...", "./solver/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	root, _ := os.Getwd()
	for path := range strings.Lines(string(out)) {
		name, _ := filepath.Rel(root, strings.TrimSpace(path))
		if _, err := fs.Stat(library, filepath.ToSlash(name)); err != nil {
			t.Errorf("main.go does not embed %s", path)
		}
	}
}
