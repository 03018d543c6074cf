package assist

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestOwnModules(t *testing.T) {
	root := t.TempDir()
	write := func(name, text string) {
		t.Helper()
		name = filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	a := newAssistant(filepath.Join(root, "cells"))
	expect := func(why, cell string, want ...string) {
		t.Helper()
		q := query("import \"own.test/go-nim\"\n%%" + cell)
		q.Earlier = nil
		if matches, _ := a.Complete(t.Context(), q); !slices.Equal(names(matches), want) {
			t.Errorf("%s: got %v, want %v", why, matches, want)
		}
	}
	write("cells/go.mod", "module cells\ngo 1.26\n")
	write("own/go.mod", "module own.test\ngo 1.26\n")
	write("own/go-nim/nim.go", "package nim\nimport \"own.test/heap\"\nfunc Start() heap.Heap { broken( }")
	write("own/heap/heap.go", "package heap\ntype Heap struct{ Size int }")
	expect("not in go.mod", "nim.‸")

	// The go command would add a requirement to this.
	const goMod = "module cells\ngo 1.26\nreplace own.test => ../own\n"
	write("cells/go.mod", goMod)
	expect("in go.mod", "nim.Start().‸", "Size")

	write("own/heap/heap.go", "package heap\ntype Heap struct{ Stones int }")
	expect("an import is edited", "nim.Start().‸", "Stones")

	write("own/go-nim/more.go", "package nim\nimport \"absent.test/x\"\nvar More x.T")
	expect("a file is added, with a missing import", "nim.‸", "More", "Start")

	write("own/heap/cycle.go", "package heap\nimport \"own.test/go-nim\"\nvar V = nim.More")
	expect("a cycle of imports", "nim.Start().‸", "Stones")

	write("own/go.mod", "module own.test\ngo 1.26\nrequire absent.test v1.0.0\n")
	write("cells/go.mod", goMod+"require own.test v0.0.0\n")
	expect("a module is not on disk", "utf8.RuneL‸", "RuneLen")
	expect("a module is not on disk", "nim.‸", "More", "Start")

	entries, _ := os.ReadDir(filepath.Join(root, "cells"))
	if after, _ := os.ReadFile(filepath.Join(root, "cells", "go.mod")); len(entries) != 1 || string(after) != goMod+"require own.test v0.0.0\n" {
		t.Errorf("the module has %v, and go.mod is %q", entries, after)
	}
}

func TestCancelledQueryLeavesNoTrace(t *testing.T) {
	a := newAssistant(inGamebook.packages.Dir)
	q := Query{Cell: []byte("package main\nvar _ = bufio.NewReader(nil).Siz")}
	q.Offset = len(q.Cell)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if matches, _ := a.Complete(ctx, q); matches != nil {
		t.Errorf("cancelled: got %v", matches)
	}
	if matches, _ := a.Complete(t.Context(), q); !slices.Equal(names(matches), []string{"Size"}) {
		t.Errorf("afterwards: got %v", matches)
	}
}

func TestWithoutGo(t *testing.T) {
	a := New(Config{Go: filepath.Join(t.TempDir(), "go"), Dir: t.TempDir()})
	if matches, _ := a.Complete(t.Context(), query("Point{}.N‸")); !slices.Equal(names(matches), []string{"Norm"}) {
		t.Errorf("got %v", matches)
	}
}
