//go:build unix

package e2e

import (
	"cmp"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
)

// countPictures counts the pictures of a page.
func countPictures(html string) int {
	return strings.Count(html, "<img ") + strings.Count(html, "<svg ")
}

// leastPictures holds what each shipped notebook must show, if more than one.
var leastPictures = map[string]int{"strange-game": 4, "deleting-divisors": 2, "ege-21": 3}

func TestShippedNotebooks(t *testing.T) {
	d := newDesk(t)
	folder, err := filepath.Abs("../notebooks")
	d.must(err)
	if log := d.report(folder, "--no-cache", "--ipynb"); strings.Contains(log, "warning:") || strings.Contains(log, "not run") {
		t.Errorf("there were complaints:\n%s", log)
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.ipynb"))
	d.must(err)
	for name := range leastPictures {
		d.expect("site/index.html", name+".html")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".ipynb")
		html := d.read("site/" + name + ".html")
		if len(html) >= 400_000 {
			t.Errorf("%s: the page has %d bytes", name, len(html))
		}
		shown := d.checkOutputs("site/" + name + ".ipynb")
		if got, want := countPictures(html), max(shown, cmp.Or(leastPictures[name], 1)); got < want {
			t.Errorf("%s: the page has %d pictures, want %d", name, got, want)
		}
	}
	if got := countPictures(d.read("site/index.html")); got < len(paths) {
		t.Errorf("the gallery has %d pictures for %d pages", got, len(paths))
	}
	d.expect("site/ege-21.html", "Task 21 answer: 30")
}

// checkOutputs checks that no cell of an executed notebook wrote to standard
// error or failed to show a figure, and returns the number of pictures.
func (d *desk) checkOutputs(name string) (pictures int) {
	d.Helper()
	nb, _, err := notebook.ReadFile(d.path(name))
	d.must(err)
	for i, cell := range nb.Cells {
		before := pictures
		for _, output := range cell.Outputs {
			if output.Name == "stderr" {
				d.Errorf("%s, cell %d: %s", name, i+1, output.Text)
			}
			if output.Data["image/svg+xml"] != "" || output.Data["image/png"] != "" || strings.Contains(output.Data["text/html"], "<svg") {
				pictures++
			}
		}
		// Statements and keys have a Show too, which gives text.
		_, main, _ := strings.Cut(cell.Source, "%%")
		showsPlot := cell.Type == notebook.Code && strings.Contains(main, "plots.") && strings.Contains(main, "Show()")
		if showsPlot && pictures == before {
			d.Errorf("%s, cell %d: no picture was shown", name, i+1)
		}
	}
	return pictures
}

func TestShippedEGEFollowsItsParameters(t *testing.T) {
	path, err := filepath.Abs("../notebooks/ege-21.ipynb")
	if err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		"Task 21 answer: 28":    {"-p", "Target=75", "-p", "First=8"},
		"Task 21 has no answer": {"-p", "Target=78"},
	} {
		t.Run(args[1], func(t *testing.T) {
			t.Parallel()
			d := newDesk(t)
			if log := d.report(append(args, path, "--hide-code")...); strings.Contains(log, "warning:") {
				t.Errorf("there were complaints:\n%s", log)
			}
			d.expect("site/ege-21.html", want)
		})
	}
}
