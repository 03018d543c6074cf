package report

import (
	"path/filepath"
	"testing"

	"github.com/gamebook/gamebook/internal/files/paths"
)

func TestTheRenderedFolderIsTheOutermostAroundTheNotebook(t *testing.T) {
	root := paths.Resolve(t.TempDir())
	at := func(path string) string { return filepath.Join(root, path) }
	for want, paths := range map[string][]string{
		"course/week": {at("course/week/a.ipynb"), at("other"), at("cour")},
		"course":      {at("course/week"), at("course"), at("other")},
	} {
		j := &job{builder: &builder{BuildOptions: BuildOptions{Paths: paths}}}
		j.dir = at("course/week")
		if got := j.renderedFolder(); got != at(want) {
			t.Errorf("%q: got %s, want %s", paths, got, want)
		}
	}
}

func TestAPDFLinksToThePDFsOfTheSite(t *testing.T) {
	j := &job{builder: &builder{BuildOptions: BuildOptions{Out: t.TempDir()}}, all: []input{{name: "a"}}}
	for name, want := range map[string]string{"a.html": "a.pdf", "b.html": "b.html", "a.csv": "a.csv"} {
		if got := j.printedFile(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
