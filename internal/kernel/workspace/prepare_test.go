//go:build unix

package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// fakeGo puts a script first on PATH, and returns the file in which it lists
// its calls.
func fakeGo(t *testing.T, version, script string) (calls string) {
	dir := t.TempDir()
	write(t, dir, "go", fmt.Sprintf(`#!/bin/sh
if [ "$1" = version ]; then echo go version go%s linux/amd64; exit; fi
echo "$1" >>"$0.calls"
%s`, version, script))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return filepath.Join(dir, "go.calls")
}

const buildsTools = `if [ "$3" = -o ]; then for tool in gonb goimports shim; do echo "$tool" >"$4/$tool"; chmod +x "$4/$tool"; done; fi`

func TestPrepareOnce(t *testing.T) {
	outside(t)
	calls := fakeGo(t, "1.26.1", buildsTools)
	var commands sync.WaitGroup
	for range 4 {
		w := open(t, library(), ".")
		commands.Go(func() {
			if err := w.Prepare(t.Context(), nil); err != nil {
				t.Error(err)
			}
		})
	}
	commands.Wait()
	w := open(t, library(), ".")
	if err := w.Prepare(t.Context(), func(step message.Message) { t.Errorf("again: %s", step) }); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(calls); string(got) != "build\nlist\nbuild\nmod\n" {
		t.Errorf("go was called for %q", got)
	}
	if got, want := w.Packages(), []string{Module + "/solver"}; !slices.Equal(got, want) {
		t.Errorf("Packages() = %q, want %q", got, want)
	}
	if got, _ := filepath.Glob(filepath.Join(w.Library(), "solver", "*")); len(got) != 1 {
		t.Errorf("unpacked %q, want no tests", got)
	}
}

func TestPrepareMendsTheCache(t *testing.T) {
	outside(t)
	fakeGo(t, "1.26.1", buildsTools)
	w := open(t, library(), ".")
	if err := w.Prepare(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	lost := []string{filepath.Join(w.Library(), "solver", "solver.go"), filepath.Join(w.Tools(), Gonb)}
	store := filepath.Dir(w.Tools())
	write(t, store, stagingPrefix+"killed/gonb", "")
	write(t, store, "notes/mine.txt", "")
	if err := os.Chtimes(filepath.Join(store, "notes"), time.Unix(0, 0), time.Unix(0, 0)); err != nil {
		t.Fatal(err)
	}
	for days := range 5 {
		name := fmt.Sprintf("%020d", days)
		write(t, store, name+"/gonb", "")
		when := time.Now().Add(-time.Duration(days)*24*time.Hour - time.Minute)
		if err := os.Chtimes(filepath.Join(store, name), when, when); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(os.Remove(lost[0]), os.Remove(lost[1]), w.Prepare(t.Context(), nil)); err != nil {
		t.Fatal(err)
	}
	for _, name := range lost {
		if _, err := os.Stat(name); err != nil {
			t.Error(err)
		}
	}
	got, _ := filepath.Glob(filepath.Join(store, "*"))
	want := []string{filepath.Join(store, fmt.Sprintf("%020d", 0)), filepath.Join(store, fmt.Sprintf("%020d", 1)), w.Tools(), filepath.Join(store, "notes")}
	if !slices.Equal(got, want) {
		t.Errorf("kept %q, want %q", got, want)
	}
}

func TestDamagedFilesAreMadeAgain(t *testing.T) {
	outside(t)
	fakeGo(t, "1.26.1", buildsTools)
	w := open(t, library(), ".")
	if err := w.Prepare(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	gonb, solver := filepath.Join(w.Tools(), Gonb), filepath.Join(w.Library(), "solver", "solver.go")
	stray := filepath.Join(w.Library(), "solver", "stray.go")
	overwrite := func(name, text string) error {
		return errors.Join(os.Chmod(name, 0o755), os.WriteFile(name, []byte(text), 0))
	}
	for name, damage := range map[string]func() error{
		"a short program":           func() error { return os.Truncate(gonb, 2) },
		"a changed program":         func() error { return overwrite(gonb, "gonB\n") },
		"a program that cannot run": func() error { return os.Chmod(gonb, 0o644) },
		"a short source":            func() error { return overwrite(solver, "package") },
		"a changed source":          func() error { return overwrite(solver, "package solveR") },
		"a stray source":            func() error { return os.WriteFile(stray, nil, 0o644) },
	} {
		if err := errors.Join(damage(), w.Prepare(t.Context(), nil)); err != nil {
			t.Fatal(name, err)
		}
		program, _ := os.ReadFile(gonb)
		source, _ := os.ReadFile(solver)
		_, runErr := exec.LookPath(gonb)
		_, strayErr := os.Stat(stray)
		if string(program) != "gonb\n" || runErr != nil || string(source) != "package solver" || strayErr == nil {
			t.Errorf("after %s: %q (%v), %q; the stray file: %v", name, program, runErr, source, strayErr)
		}
	}
}

func TestInterruptedPrepareLeavesNothing(t *testing.T) {
	outside(t)
	fakeGo(t, "1.26.1", "sleep 1000")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := open(t, library(), ".").Prepare(ctx, func(message.Message) { time.AfterFunc(50*time.Millisecond, cancel) })
	left, _ := filepath.Glob(filepath.Join(os.Getenv("GAMEBOOK_CACHE"), "kernel", "tools", "*"))
	if !errors.Is(err, context.Canceled) || left != nil {
		t.Errorf("got %v, and %q is left", err, left)
	}
}

func TestSpareToolsNeedNoBuild(t *testing.T) {
	outside(t)
	fakeGo(t, "1.26.1", buildsTools)
	w := open(t, library(), ".")
	spare := t.TempDir()
	if err := w.Prepare(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(w.Tools(), filepath.Join(spare, filepath.Base(w.Tools()))); err != nil {
		t.Fatal(err)
	}
	fakeGo(t, "1.27.0", "exit 1")
	w = open(t, library(), ".")
	if err := w.PrepareQuickly(t.Context(), spare); err != nil || filepath.Dir(w.Tools()) != spare {
		t.Errorf("the tools are in %q, %v", w.Tools(), err)
	}
}

func TestAdvice(t *testing.T) {
	const worksWithout = "report --no-execute all work."
	realGo, err := exec.LookPath("go")
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		want  string
		setUp func(*testing.T)
	}{
		{"no go command on PATH", func(t *testing.T) { t.Setenv("PATH", "") }},
		{"is Go 1.19.2: install a newer one", func(t *testing.T) { fakeGo(t, "1.19.2", "") }},
		{"is Go 1.24.0: install a newer one", func(t *testing.T) {
			fakeGo(t, "1.24.0", "echo 'go: go.mod requires go >= 1.26.0 (running go 1.24.0; GOTOOLCHAIN=local)'; exit 1")
		}},
		{"does not work", func(t *testing.T) { fakeGo(t, "", "") }},
		{"later runs need no network\n\tgo: x: dial tcp: no route", func(t *testing.T) {
			fakeGo(t, "1.26.1", "echo go: downloading x; echo go: x: dial tcp: no route; exit 1")
		}},
		{"later runs need no network", func(t *testing.T) {
			if testing.Short() {
				t.Skip("runs the go command")
			}
			t.Setenv("PATH", filepath.Dir(realGo))
			t.Setenv("GOMODCACHE", t.TempDir())
			t.Setenv("GOPROXY", "off")
		}},
	} {
		t.Run(test.want, func(t *testing.T) {
			root, _ := filepath.Abs("../../..")
			outside(t)
			test.setUp(t)
			err := open(t, os.DirFS(root), ".").Prepare(t.Context(), nil)
			if err == nil || !strings.Contains(err.Error(), test.want) || !strings.HasSuffix(err.Error(), worksWithout) {
				t.Errorf("got %v", err)
			}
		})
	}
	if err := ErrWindows; !strings.Contains(err.Error(), "WSL") || !strings.HasSuffix(err.Error(), worksWithout) {
		t.Errorf("on Windows: %v", err)
	}
}

func TestConstantsMatchGoMod(t *testing.T) {
	mod, err := readGoMod("../../..")
	if err != nil {
		t.Fatal(err)
	}
	if "go"+mod.Go.Version != minGo || mod.Module.Mod.Path != Module {
		t.Errorf("go.mod has module %s and go %s", mod.Module.Mod.Path, mod.Go.Version)
	}
}
