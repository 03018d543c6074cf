//go:build unix

package gonbdriver

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// The ways round that only save time leave no mark on the outputs, so this
// looks at the builds themselves.
func TestWorkIsSaved(t *testing.T) {
	if runtime.GOMAXPROCS(0) < 2 {
		t.Skip("one core builds nothing ahead")
	}
	dir := t.TempDir()
	ws, err := workspace.Open(os.DirFS("../../.."), dir)
	if err == nil {
		err = ws.Prepare(t.Context(), nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	gopls := filepath.Join(dir, "gopls")
	if err := os.WriteFile(gopls, []byte("#!/bin/sh\n: >\"$0.ran\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	k, err := Start(t.Context(), ws, dir)
	if err != nil {
		t.Fatal(err)
	}
	defer k.Close()

	cells := []Cell{{1, "var n = 2"}, {3, "!true\n%%\nfmt.Print(n)\ngonbui.Sync()"}, {4, "%rm n\nconst n = 3"}, {5, "%%\nfmt.Print(n)"}}
	if err := k.Rehearse(t.Context(), cells); err != nil {
		t.Fatal(err)
	}
	var early []*job
	k.builder.locked(func(a *lookahead) {
		for _, g := range a.guesses {
			early = append(early, g.job)
		}
	})
	var printed string
	for i, cell := range cells {
		if err := k.Execute(t.Context(), cell, 0, func(m jupyter.Message) { printed += m.Content.Text }); err != nil {
			t.Fatal(err)
		}
		k.builder.locked(func(*lookahead) {
			j := k.builder.current
			if j != early[i] {
				t.Errorf("cell %d was not built ahead", cell.Number)
			}
			if _, err := os.Stat(filepath.Join(j.dir, "main.a")); err != nil && runtime.GOOS == "linux" {
				t.Errorf("cell %d went through go build", cell.Number)
			}
			if _, err := os.Stat(j.program()); (err == nil) != (i%2 == 1) {
				t.Errorf("cell %d: linked = %v", cell.Number, err == nil)
			}
		})
	}
	if want := "2. removed var n\n3"; printed != want {
		t.Errorf("the cells printed %q, want %q", printed, want)
	}
	if _, err := os.Stat(gopls + ".ran"); err == nil {
		t.Error("gopls was started")
	}
}
