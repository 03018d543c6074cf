//go:build unix

package gonbdriver

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// What only saves time leaves no mark on the outputs, so this looks at the
// programs, and at the calls of go and gopls.
func TestWorkIsSaved(t *testing.T) {
	if testing.Short() || runtime.GOMAXPROCS(0) < 2 {
		t.Skip("it starts a kernel, and needs two cores to build ahead")
	}
	dir := t.TempDir()
	log := filepath.Join(dir, "log")
	goCommand := must(exec.LookPath("go"))(t)
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "gopls"), []byte("#!/bin/sh\necho gopls >>'"+log+"'\n"), 0o700),
		os.WriteFile(filepath.Join(dir, "go"), []byte("#!/bin/sh\necho go $1 >>'"+log+"'\nexec '"+goCommand+"' \"$@\"\n"), 0o700),
	); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	ws := must(workspace.Open(os.DirFS("../../.."), dir))(t)
	if err := errors.Join(ws.Prepare(t.Context(), nil), os.WriteFile(log, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	k := must(Start(t.Context(), ws, Options{Dir: dir}))(t)
	defer k.Close()

	var cells []cellsource.Cell
	for i, source := range []string{"var n = 2", "!true\n%%\nfmt.Print(n)\ngonbui.Sync()", "%rm n\nconst n = 3", "%%\nfmt.Print(n)"} {
		cells = append(cells, cellsource.Cell{Number: 2*i + 1, Source: source})
	}
	if err := k.BuildAhead(cells); err != nil {
		t.Fatal(err)
	}
	k.builder.fast.Wait()
	var builtAhead []os.FileInfo
	for _, path := range must(filepath.Glob(k.file("ahead-*")))(t) {
		file := must(os.Open(path))(t) // while it is open, no other file gets its identity
		defer file.Close()
		builtAhead = append(builtAhead, must(file.Stat())(t))
	}

	var printed string
	for i, cell := range cells {
		if err := k.Execute(t.Context(), cell, Frontend{Publish: func(m jupyter.Message) { printed += m.Content.Text }}); err != nil {
			t.Fatal(err)
		}
		program, err := os.Stat(k.file("cell"))
		if linked := err == nil; linked != (i%2 == 1) {
			t.Errorf("cell %d: linked = %v", cell.Number, linked)
		} else if linked && !slices.ContainsFunc(builtAhead, func(f os.FileInfo) bool { return os.SameFile(f, program) }) {
			t.Errorf("cell %d was not built ahead", cell.Number)
		}
	}
	if want := "2. removed var n\n3"; printed != want {
		t.Errorf("the cells printed %q, want %q", printed, want)
	}
	calls := string(must(os.ReadFile(log))(t))
	if !strings.Contains(calls, "go list") || strings.Contains(calls, "gopls") || runtime.GOOS == "linux" && strings.Contains(calls, "go build") {
		t.Errorf("the calls were\n%s", calls)
	}

	t.Setenv(PlainBuildEnv, "1")
	plain := must(Start(t.Context(), ws, Options{Dir: dir}))(t)
	defer plain.Close()
	if err := errors.Join(os.WriteFile(log, nil, 0o600), plain.BuildAhead(cells), plain.Execute(t.Context(), cells[0], Frontend{})); err != nil {
		t.Fatal(err)
	}
	if calls := string(must(os.ReadFile(log))(t)); strings.Count(calls, "go build") != 1 || strings.Contains(calls, "go list") {
		t.Errorf("with the shortcuts off, the calls were\n%s", calls)
	}
}
