package access

import (
	"bytes"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestInspect(t *testing.T) {
	for source, want := range map[string]string{
		`import "os"; var _, _ = os.ReadFile("a")`:        "",
		`import "os"; var _ = node.Link; var _ = os.Args`: "",
		`import "net/url"`:                                         "",
		`import "C"`:                                               `"C"`,
		`import web "net/http"`:                                    `"net/http"`,
		`import "syscall"`:                                         `"syscall"`,
		`import "os"; var all = os.Environ`:                        "os.Environ",
		`import o "os"; var _ = o.Rename("a", "b")`:                "os.Rename",
		`import . "os"; var _ = Symlink("a", "b")`:                 "os.Symlink",
		`import "os"; func f(r *os.Root) { r.Readlink("a") }`:      "os.Readlink",
		`import "io/fs"; var _, _ = fs.ReadLink(files, "a")`:       "fs.ReadLink",
		`import "os"; var _ = os.Args // not os.Rename, "syscall"`: "",
	} {
		if got, times := Inspect([]byte("package p; " + source)); got != want || times {
			t.Errorf("%s: got %q, %v; want %q", source, got, times, want)
		}
	}
	if _, times := Inspect([]byte("package p; var t = info.ModTime()")); !times {
		t.Error("ModTime went unseen")
	}
}

// The linker does not check the type of a function that is reached by its name.
func TestTracerFitsThisGo(t *testing.T) {
	methods := func(path string) (all []string) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if methods, ok := node.(*ast.InterfaceType); ok {
				all = append(all, types.ExprString(methods))
			}
		}
		return all
	}
	ours, theirs := methods("../gonbdriver/gobuild/tracer/tracer.go"), methods(filepath.Join(build.Default.GOROOT, "src/internal/testlog/log.go"))
	if len(ours) != 1 || !slices.Equal(ours, theirs) {
		t.Errorf("the tracer has %q, and Go asks for %q", ours, theirs)
	}
}

// Each whole event is passed on and answered, whatever it holds.
func FuzzFollow(f *testing.F) {
	f.Add("start\x00\x00\x00open\x00os.OpenFile os.Create \x00/a\nb\x00stat\x00")
	f.Fuzz(func(t *testing.T, text string) {
		var answers bytes.Buffer
		events := 0
		conn := struct {
			io.Reader
			io.Writer
		}{strings.NewReader(text), &answers}
		Follow(conn, func() { events++ }, func(Kind, string) { events++ })
		if want := strings.Count(text, "\x00") / 3; events != want || answers.Len() != want {
			t.Errorf("got %d events and %d answers, want %d", events, answers.Len(), want)
		}
	})
}
