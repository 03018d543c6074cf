//go:build unix

package e2e

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// These tests open what users stored with a release: see testdata/released.
var released = os.DirFS("../testdata/released/v1")

// releasedFiles returns the names that match, and fails if there are none.
func releasedFiles(t *testing.T, pattern string) []string {
	names, err := fs.Glob(released, pattern)
	if err != nil || len(names) == 0 {
		t.Fatalf("no released files match %s: %v", pattern, err)
	}
	return names
}

func withReleasedFiles(t *testing.T) *testDir {
	d := newTestDir(t)
	d.must(os.CopyFS(d.dir, released))
	return d
}

func TestReleasedProblemsKeepTheirAnswers(t *testing.T) {
	d := withReleasedFiles(t)
	args := append([]string{"solve", "--json"}, releasedFiles(t, "notebooks/problems/*.yaml")...)
	if got, want := d.run(0, ".", "gamebook", args...), d.read("answers.jsonl"); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestReleasedSeedsKeepTheirVariants(t *testing.T) {
	d := withReleasedFiles(t)
	for _, table := range releasedFiles(t, "seed-2026/*.csv") {
		name := strings.TrimSuffix(path.Base(table), ".csv")
		d.run(0, ".", "gamebook", "handout", "notebooks/problems/"+name+".yaml", "--variants", "5", "--seed", "2026", "-o", name)
		if got, want := d.read(name+"/answers.csv"), d.read(table); got != want {
			t.Errorf("%s: got:\n%swant:\n%s", name, got, want)
		}
	}
}

func TestReleasedHandoutIsRecognised(t *testing.T) {
	d := withReleasedFiles(t)
	d.expectWords(d.run(0, ".", "gamebook", "solve", "handout/variants/02.yaml"), "19: ", "20: ", "21: ")
	d.report("--no-execute", "handout/teacher.ipynb")
	d.expect("site/teacher.html", "Вариант 2")

	// The same command again sets nothing aside, and writes the same variants.
	d.run(0, ".", "gamebook", "handout", "notebooks/problems/one-pile.yaml", "--variants", "2", "--seed", "7", "--ipynb")
	if setAside, _ := filepath.Glob(d.path("handout/*-*")); len(setAside) > 0 {
		t.Errorf("it set aside %q", setAside)
	}
	for _, name := range append(releasedFiles(t, "handout/variants/*"), "handout/answers.csv") {
		want, err := fs.ReadFile(released, name)
		d.must(err)
		if got := d.read(name); got != string(want) {
			t.Errorf("%s: got:\n%swant:\n%s", name, got, want)
		}
	}
}

func TestReleasedNotebooksRun(t *testing.T) {
	d := withReleasedFiles(t)
	d.onlyInCI("runs every notebook of a release")
	if log := d.report("--ipynb"); strings.Contains(log, "warning:") {
		t.Errorf("there were complaints:\n%s", log)
	}
	for _, name := range releasedFiles(t, "notebooks/*.ipynb") {
		if d.checkOutputs("site/"+path.Base(name)) == 0 {
			t.Errorf("%s shows no picture", name)
		}
	}
	d.expect("site/ege-21.html", "Task 21 answer: 30")
}
