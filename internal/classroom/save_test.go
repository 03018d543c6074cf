package classroom

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/progress"
	"github.com/gamebook/gamebook/solver"
)

func TestAnEditedNotebookIsKept(t *testing.T) {
	opt := command(t, examples+"/one-pile.yaml")
	opt.Notebook = true
	read := run(t, opt)
	fresh := read("students.ipynb")
	nb, _, _ := notebook.Read("students", []byte(fresh))
	nb.Cells[0].Source += "\n\nGood luck!"
	if err := os.WriteFile(filepath.Join(opt.Out, "students.ipynb"), solver.Must(nb.Marshal()), 0o666); err != nil {
		t.Fatal(err)
	}
	run(t, opt)
	if read("students.ipynb") != fresh || !strings.Contains(read("students-old-1.ipynb"), "Good luck!") {
		t.Error("the edit is lost, or the notebook is not made anew")
	}
	if old := solver.Must(filepath.Glob(filepath.Join(opt.Out, "*old*"))); len(old) != 1 {
		t.Errorf("kept %v", old)
	}
}

func TestAnInterruptedRunWritesNothing(t *testing.T) {
	opt := command(t, examples+"/one-pile.yaml")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := opt.Run(ctx, progress.New(io.Discard, locale.English)); !errors.Is(err, context.Canceled) || len(solver.Must(os.ReadDir(opt.Out))) > 0 {
		t.Errorf("got %v", err)
	}
}
