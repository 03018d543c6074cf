//go:build unix

package fastbuild

import (
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

func TestOnlyDeclares(t *testing.T) {
	job := gobuild.Job{Module: gobuild.Module{Requires: []string{workspace.Module, "home"}}}
	for source, want := range map[string]bool{
		"const c = len(`a`)\ntype T int\nfunc f() { panic(1) }\nfunc (T) init() {}": true,
		"var a, b = -1 + 2*a, []T{{K: &T{}}}\nvar f = func() { g() }":               true,
		`import "` + workspace.Module + `/solver/piles"`:                            true,
		`import "` + workspace.Module + `/plots"`:                                   true,

		`import "home/lib"`:      false,
		`import "example.com/x"`: false,
		"func init() {}":         false,
		"var a = f()":            false,
		"var a = 1 / b":          false,
		"var a = []int{b[1]}":    false,
		"var a = <-c":            false,
		"var a = *p":             false,
		"var a = p.field":        false,
	} {
		job.Source = []byte("package main\n" + source + emptyMain)
		if got := onlyDeclares(job); got != want {
			t.Errorf("%s: got %v, want %v", source, got, want)
		}
	}
	job.Source = []byte("package main\nfunc main() { println() }\n")
	if onlyDeclares(job) {
		t.Error("a program with a main only declares")
	}
}
