//go:build unix

package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// library is a small stand-in for the embedded source.
func library() fstest.MapFS {
	return fstest.MapFS{
		"go.mod":                     {Data: []byte("module " + Module + "\ngo 1.26.0\nrequire example.com/ours v1.2.3\n")},
		"go.sum":                     {},
		"solver/solver.go":           {Data: []byte("package solver")},
		"solver/solver_test.go":      {},
		"solver/testdata/big":        {},
		"plots/internal/draw/pen.go": {},
		shimSource + "/main.go":      {Data: []byte("package main")},
	}
}

// outside moves the test to an empty folder, with an empty cache.
func outside(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "моя папка")
	write(t, dir, ".keep", "")
	t.Chdir(dir)
	t.Setenv("GAMEBOOK_CACHE", filepath.Join(t.TempDir(), "мой кэш"))
	t.Setenv("GOWORK", "")
	t.Setenv("GOTOOLCHAIN", "local")
	return dir
}

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	name = filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o755)); err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, source fs.FS, dir string) *Workspace {
	t.Helper()
	w, err := Open(source, dir)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func fingerprint(t *testing.T, w *Workspace) string {
	t.Helper()
	f, err := w.Fingerprint()
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestFingerprintFollowsTheModule(t *testing.T) {
	dir := outside(t)
	write(t, dir, "home/go.mod", "module home\nreplace dep => ../dep\n")
	write(t, dir, "home/lib/lib.go", "package lib\n//go:embed \"my words.txt\" all:assets\nvar files embed.FS")
	w := open(t, library(), "home/notebooks")
	for _, change := range []struct {
		name, content string
		counts        bool
	}{
		{"home/lib/more.go", "package lib", true},
		{"home/lib/more.go", "package liB", true},
		{"home/lib/fast.s", "", true},
		{"home/lib/my words.txt", "", true},
		{"home/lib/assets/deep/.file", "", true},
		{"home/_old/old.go", "package old", true},
		{"home/go.sum", "", true},
		{"dep/dep.go", "package dep", true},
		{"home/lib/lib_test.go", "package lib", false},
		{"home/lib/README.md", "", false},
		{"home/cmd/main.go", "package main", false},
		{"home/nested/go.mod", "module nested", false},
		{"home/nested/nested.go", "package nested", false},
		{"home/notebooks/a.ipynb", "", false},
		{"next/go.mod", "module next", false},
		{"go.work", "use ./home\nuse ./next\nuse ./gone", true},
		{"next/next.go", "package next", true},
	} {
		before := fingerprint(t, w)
		write(t, dir, change.name, change.content)
		if changed := fingerprint(t, w) != before; changed != change.counts {
			t.Errorf("writing %s: changed = %v", change.name, changed)
		}
	}
	want := []string{filepath.Join(dir, "dep"), filepath.Join(dir, "home"), filepath.Join(dir, "next")}
	if got := w.SourceDirs(); !slices.Equal(got, want) {
		t.Errorf("SourceDirs() = %q, want %q", got, want)
	}

	write(t, dir, "home/go.mod", "module home\nnonsense")
	if _, err := w.Fingerprint(); err == nil || !strings.Contains(err.Error(), "go.mod:2") {
		t.Errorf("a broken go.mod gave %v", err)
	}
}

func TestFingerprintFollowsTheLibraryAndGo(t *testing.T) {
	outside(t)
	fakeGo(t, "1.26.1", "")
	source := library()
	first := fingerprint(t, open(t, source, "a"))
	source["solver/solver_test.go"] = &fstest.MapFile{Data: []byte("changed")}
	if fingerprint(t, open(t, source, "b")) != first {
		t.Error("the folder or a test counts")
	}
	source["solver/solver.go"] = &fstest.MapFile{Data: []byte("changed")}
	if fingerprint(t, open(t, source, "a")) == first {
		t.Error("the library does not count")
	}
	fakeGo(t, "1.26.2", "")
	if fingerprint(t, open(t, library(), "a")) == first {
		t.Error("the Go version does not count")
	}
}

func TestCheckoutIsPreferred(t *testing.T) {
	dir := outside(t)
	fakeGo(t, "1.26.1", buildsTools)
	checkout := filepath.Join(dir, "clone")
	if err := os.CopyFS(checkout, library()); err != nil {
		t.Fatal(err)
	}
	write(t, checkout, "examples/go.mod", "module examples")
	byNotebook := open(t, library(), "clone/examples/deep")
	t.Chdir(filepath.Join(checkout, "solver"))
	for _, w := range []*Workspace{byNotebook, open(t, library(), dir)} {
		if err := w.Prepare(t.Context(), nil); err != nil || w.Library() != checkout {
			t.Errorf("the library is %q, %v", w.Library(), err)
		}
		before := fingerprint(t, w)
		write(t, checkout, "solver/solver.go", "package solver // "+before)
		if fingerprint(t, w) == before {
			t.Error("an edit to the working copy does not count")
		}
	}
}

func TestInitModule(t *testing.T) {
	dir := outside(t)
	fakeGo(t, "1.27.3", buildsTools)
	write(t, dir, "go.mod", "module example.com/home/v3\nreplace (\n a v1.0.0 => b v1.1.0\n "+Module+" => ./fork\n c => ./c\n)")
	w := open(t, library(), ".")
	cells := t.TempDir()
	if err := errors.Join(w.Prepare(t.Context(), nil), w.InitModule(cells, "cells")); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(filepath.Join(cells, "go.mod"))
	want := `module example.com/home/v3/cells

go 1.27.3

require (
	example.com/home/v3 v3.0.0-00010101000000-000000000000
	example.com/ours v1.2.3
	` + Module + ` v0.0.0-00010101000000-000000000000
)

replace (
	a v1.0.0 => b v1.1.0
	c => "` + dir + `/c"
	example.com/home/v3 => "` + dir + `"
	` + Module + ` => "` + w.Library() + `"
)
`
	if string(got) != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// A checkout, the module cache and the binary must give one library, whatever else they hold.
func TestLibraryIsTheSameInEverySource(t *testing.T) {
	version := func(source fs.FS) string {
		tree, err := readTree(source)
		if err != nil {
			t.Fatal(err)
		}
		return tree.version
	}
	for name, counts := range map[string]bool{
		"main.go": false, "docs/a.md": false, "site/a.html": false, "handout/students.html": false, "report/a.html": false, "solver/.a.go.swp": false,
		"handout/a.go": true, "report/a.go": true, "internal/page/a.css": true, "report/internal/a.js": true,
	} {
		source := library()
		source[name] = &fstest.MapFile{}
		if got := version(source) != version(library()); got != counts {
			t.Errorf("%s counts: %v", name, got)
		}
	}
}

func TestFindSourceFindsThisCheckout(t *testing.T) {
	source, err := FindSource(t.Context())
	if err == nil {
		_, err = fs.Stat(source, shimSource)
	}
	if err != nil {
		t.Error(err)
	}
}
