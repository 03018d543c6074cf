//go:build unix

package kernel

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

// Tests run inside the checkout, so their cells import the working copy.
var source = os.DirFS("../..")

// skipIfShort skips a test that starts a kernel or the go command.
func skipIfShort(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it starts a kernel")
	}
}

func open(tb testing.TB, dir string) *workspace.Workspace {
	tb.Helper()
	skipIfShort(tb)
	ws, err := workspace.Open(source, dir)
	if err == nil {
		err = ws.Prepare(tb.Context(), nil)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return ws
}

func codeCells(sources ...string) *notebook.Notebook {
	nb := notebook.New()
	for _, s := range sources {
		nb.Cells = append(nb.Cells, notebook.CodeCell(s))
	}
	return nb
}

// run runs nb in opts.Dir, or else in an empty folder.
func run(t *testing.T, nb *notebook.Notebook, opts Options) error {
	t.Helper()
	if opts.Dir == "" {
		opts.Dir = t.TempDir()
	}
	return Run(t.Context(), open(t, opts.Dir), nb, opts)
}

// A step is a cell and the [transcript] that it should leave.
type step struct{ source, want string }

// runSteps runs the steps as one notebook, and goes on past failures.
func runSteps(t *testing.T, opts Options, steps ...step) {
	t.Helper()
	nb := notebook.New()
	for _, s := range steps {
		nb.Cells = append(nb.Cells, notebook.CodeCell(s.source))
	}
	opts.AllowErrors = true
	if err := run(t, nb, opts); err != nil {
		t.Fatal(err)
	}
	for i, s := range steps {
		if got := transcript(nb.Cells[i]); !testenv.Matches(got, s.want) {
			t.Errorf("cell %d:\n%.300s\ngave\n%.2000s\nwant\n%.2000s", i+1, s.source, got, s.want)
		}
	}
}

// transcript writes a cell's outputs as text: standard output as it is,
// {standard error}, [a display] and <<a failure>>.
func transcript(cell notebook.Cell) string {
	var b strings.Builder
	for _, o := range cell.Outputs {
		switch {
		case o.Type == notebook.Error:
			b.WriteString("<<" + strings.Join(o.Traceback, "\n") + ">>")
		case o.Data["image/svg+xml"] != "":
			b.WriteString("[svg]")
		case o.Data != nil:
			b.WriteString("[" + o.Data["text/html"] + o.Data["text/markdown"] + "]")
		case o.Name == "stderr":
			b.WriteString("{" + o.Text + "}")
		default:
			b.WriteString(o.Text)
		}
	}
	return b.String()
}

func cellError(t *testing.T, err error) *CellError {
	t.Helper()
	var failure *CellError
	if !errors.As(err, &failure) {
		t.Fatalf("got error %v, want a CellError", err)
	}
	return failure
}

// writeFiles writes pairs of a name and a content under dir.
func writeFiles(tb testing.TB, dir string, pairs ...string) {
	tb.Helper()
	for i := 0; i < len(pairs); i += 2 {
		name := filepath.Join(dir, pairs[i])
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(pairs[i+1]), 0o644)); err != nil {
			tb.Fatal(err)
		}
	}
}
