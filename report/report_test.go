package report_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io"
	"io/fs"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/report"
)

func skipsKernel() bool { return testing.Short() || runtime.GOOS == "windows" }

// TestMain skips the examples that start a kernel, since an example cannot skip itself.
func TestMain(m *testing.M) {
	flag.Parse()
	if skip := flag.Lookup("test.skip").Value; skipsKernel() {
		if err := skip.Set(strings.TrimSuffix("^ExampleRun|"+skip.String(), "|")); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

func needKernel(t *testing.T) {
	if skipsKernel() {
		t.Skip("starts a kernel")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func marshal(t *testing.T, cells ...notebook.Cell) []byte {
	t.Helper()
	data, err := notebook.New(cells...).Marshal()
	must(t, err)
	return data
}

func TestRenderGivesThePageThatBuildWrites(t *testing.T) {
	t.Chdir(t.TempDir())
	data := marshal(t, notebook.MarkdownCell("![dot](dot.svg)"),
		notebook.CodeCell("secretcode", notebook.DisplayOutput("text/html", "<script>theirs()</script>")))
	must(t, os.WriteFile("dot.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), 0o666))
	must(t, os.WriteFile("a.ipynb", data, 0o666))
	for _, on := range []bool{false, true} {
		page, err := report.Render(data, report.RenderOptions{Name: "a.ipynb", ImageDir: ".", HideCode: on, Trust: on})
		must(t, err)
		_, err = report.Build(t.Context(), report.BuildOptions{Paths: []string{"a.ipynb"}, NoExecute: true, HideCode: on, Trust: on})
		must(t, err)
		written, err := os.ReadFile("site/a.html")
		must(t, err)
		has := func(text string) bool { return bytes.Contains(page.HTML, []byte(text)) }
		if !bytes.Equal(page.HTML, written) || page.Title != "a" || !has("data:image/svg") || has("secretcode") == on || has("theirs()") != on {
			t.Errorf("with the options %v, got %q:\n%s", on, page.Title, page.HTML)
		}
	}
	if page, err := report.Render(data, report.RenderOptions{}); err != nil || bytes.Contains(page.HTML, []byte("data:image/svg")) {
		t.Errorf("without ImageDir, an image was read: %v", err)
	}
}

func TestOnlyTheNotebookHasACopyOfEachSVG(t *testing.T) {
	t.Chdir(t.TempDir())
	const svg = `<svg xmlns="http://www.w3.org/2000/svg"><title>Map</title><path d="M0 0h9"/></svg>`
	must(t, os.WriteFile("a.ipynb", marshal(t, notebook.CodeCell("", notebook.DisplayOutput("image/svg+xml", svg))), 0o666))
	must(t, os.WriteFile("b.ipynb", marshal(t, notebook.MarkdownCell("for a gallery")), 0o666))
	build(t, report.BuildOptions{NoExecute: true, WriteNotebook: true}, "a.ipynb", "b.ipynb")
	page, gallery := read(t, "site/a.html"), read(t, "site/index.html")
	nb, _, err := notebook.ReadFile("site/a.ipynb")
	must(t, err)
	if got := nb.Cells[0].Outputs[0].Data; got["image/svg+xml"] != svg || got["text/html"] != notebook.SVGAsHTML(svg) {
		t.Errorf("the notebook has %v", got)
	}

	must(t, os.WriteFile("a.ipynb", marshal(t, nb.Cells...), 0o666))
	build(t, report.BuildOptions{NoExecute: true}, "a.ipynb", "b.ipynb")
	if read(t, "site/a.html") != page || read(t, "site/index.html") != gallery || strings.Count(page, "M0 0h9") != 1 {
		t.Errorf("the copy changes the page or the gallery:\n%s", read(t, "site/a.html"))
	}
}

func TestShowOutput(t *testing.T) {
	needKernel(t)
	t.Chdir(t.TempDir())
	// The first cell ends only once its first line has been shown.
	data := marshal(t, notebook.CodeCell("!echo one; until [ -e seen ]; do sleep 0.05; done; printf two"), notebook.CodeCell("!printf three"))
	must(t, os.WriteFile("a.ipynb", data, 0o666))
	must(t, os.WriteFile("b.ipynb", marshal(t, notebook.MarkdownCell("b")), 0o666))
	var log strings.Builder
	_, err := report.Build(t.Context(), report.BuildOptions{Paths: []string{"a.ipynb", "b.ipynb"}, Jobs: 1, ShowOutput: true, CellTimeout: time.Minute,
		Log: io.MultiWriter(&log, onWrite(func() {
			if strings.Contains(log.String(), "| one") {
				_ = os.WriteFile("seen", nil, 0o666) // or the cell runs out of time
			}
		}))})
	if want := "a.ipynb | one\na.ipynb | two\na.ipynb | three\na.ipynb: ran 2 cells"; err != nil || !strings.Contains(log.String(), want) {
		t.Errorf("got %v, and the log:\n%s", err, &log)
	}
}

func TestRenderTellsOfDamage(t *testing.T) {
	page, err := report.Render([]byte(`{"nbformat": 4, "cells": [{"cell_type": "raw"}]}`), report.RenderOptions{})
	must(t, err)
	if got, want := errors.Join(page.Warnings...), `notebook: cell 1: it has no "source"`; got == nil || got.Error() != want {
		t.Errorf("got %v, want %s", got, want)
	}
	_, err = report.Render([]byte("{\n oops"), report.RenderOptions{Name: "a.ipynb"})
	if got, want := locale.Russian.ErrorText(err), "a.ipynb:2:2: это не блокнот: в JSON здесь не может стоять символ «o»"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRunRefusesBeforeItStarts(t *testing.T) {
	t.Setenv("PATH", "")
	heap, err := os.ReadFile("testdata/heap.ipynb")
	must(t, err)
	python := bytes.ReplaceAll(heap, []byte(`"gamebook"`), []byte(`"python3"`))
	for _, test := range []struct {
		data   []byte
		params report.Params
		want   string
	}{
		{nil, nil, "notebook:1:1: not a notebook"},
		{python, nil, "notebook: its kernel is python3"},
		{heap, report.Params{"stones": 1}, "unknown parameter stones\nThe parameters of notebook are:\n  Player string"},
		{heap, report.Params{"Stones": "5"}, `notebook: Stones = "5": a Go value of type string does not fit the type int`},
		{heap, report.Params{"Stones": report.Arg("7/2")}, "notebook: -p Stones=7/2: want a whole number"},
		{heap, nil, "report --no-execute"}, // there is no Go
	} {
		result, err := report.Run(t.Context(), test.data, report.RunOptions{Params: test.params})
		if result != nil || err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestRunNamesAMissingFolder(t *testing.T) {
	_, err := report.Run(t.Context(), marshal(t, notebook.CodeCell("%%")), report.RunOptions{Dir: "nowhere"})
	if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "nowhere") {
		t.Errorf("got %v", err)
	}
}

func TestBuildReturnsItsWarnings(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a.ipynb", marshal(t, notebook.MarkdownCell("![](gone.png)")), 0o666))
	site, err := report.Build(t.Context(), report.BuildOptions{Paths: []string{"a.ipynb"}})
	must(t, err)
	if len(site.Warnings) != 1 || !strings.Contains(site.Warnings[0].Error(), "a.ipynb: cell 1: the image") {
		t.Errorf("got %q", site.Warnings)
	}
}

func TestRunAndFailingCells(t *testing.T) {
	needKernel(t)
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "n.txt"), []byte("from the folder"), 0o666))
	data := marshal(t, notebook.CodeCell("!cat n.txt"), notebook.CodeCell("%%\nmissing()"), notebook.CodeCell("!echo after-$((6*7))"))
	want := report.CellError{Name: "a.ipynb", Cell: 2, Line: 2, Code: "missing()", Reason: "undefined: missing"}
	for _, allow := range []bool{false, true} {
		result, err := report.Run(t.Context(), data, report.RunOptions{Name: "a.ipynb", Dir: dir, AllowErrors: allow})
		if result == nil {
			t.Fatal(err)
		}
		if allow {
			must(t, err)
			err = errors.Join(result.Warnings...)
		}
		if failure, ok := errors.AsType[*report.CellError](err); !ok || *failure != want {
			t.Errorf("got %#v, want %#v", err, want)
		}
		if text := string(result.Notebook); !strings.Contains(text, "from the folder") || strings.Contains(text, "after-42") != allow {
			t.Errorf("AllowErrors is %v, and the notebook is:\n%s", allow, text)
		}
	}

	path := filepath.Join(dir, "a.ipynb")
	must(t, os.WriteFile(path, data, 0o666))
	_, err := report.Build(t.Context(), report.BuildOptions{Paths: []string{path}, Out: t.TempDir()})
	want.Name = path
	if failure, ok := errors.AsType[*report.CellError](err); !ok || *failure != want || !errors.Is(err, report.ErrIncomplete) {
		t.Errorf("Build gave %v", err)
	}
}

func TestRunEndsInTime(t *testing.T) {
	needKernel(t)
	data := marshal(t, notebook.CodeCell("!sleep 600"))
	_, err := report.Run(t.Context(), data, report.RunOptions{CellTimeout: 100 * time.Millisecond})
	if failure, ok := errors.AsType[*report.CellError](err); !ok || failure.Cell != 1 {
		t.Errorf("a timeout gave %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	if result, err := report.Run(ctx, data, report.RunOptions{}); result != nil || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("the end of the context gave %v", err)
	}
}

func TestBuildGoesOnPastAFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := report.Build(t.Context(), report.BuildOptions{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("without ./notebooks, got %v", err)
	}
	must(t, os.Mkdir("notebooks", 0o777))
	must(t, os.WriteFile("notebooks/bad.ipynb", nil, 0o666))
	must(t, os.WriteFile("notebooks/good.ipynb", marshal(t, notebook.MarkdownCell("Prose")), 0o666))
	var logged strings.Builder
	site, err := report.Build(t.Context(), report.BuildOptions{Log: &logged, LogLang: "ru"})
	if want := []string{filepath.Join("site", "good.html"), filepath.Join("site", "index.html")}; !slices.Equal(site.Files, want) {
		t.Errorf("wrote %q, want %q", site.Files, want)
	}
	if !errors.Is(err, report.ErrIncomplete) || !strings.Contains(err.Error(), "bad.ipynb:1:1: not a notebook") {
		t.Errorf("got %v", err)
	}
	english := regexp.MustCompile(`(?i)\b[a-z]+ [a-z]+\b`)
	if text := logged.String(); !strings.Contains(text, "это не блокнот: файл пуст") || english.MatchString(text) {
		t.Errorf("the log is:\n%s", text)
	}
}

func TestBuildRefusesWrongOptions(t *testing.T) {
	for want, opts := range map[string]report.BuildOptions{
		`no language "de"`:         {LogLang: "de"},
		"cannot go with NoExecute": {NoExecute: true, Params: report.Params{"N": 1}},
	} {
		if _, err := report.Build(t.Context(), opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWatchServesUntilTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	urls, ended := make(chan string, 1), make(chan error, 1)
	opts := report.BuildOptions{Paths: []string{"testdata"}, Out: t.TempDir(), NoExecute: true}
	go func() {
		ended <- report.Watch(ctx, opts, report.PreviewOptions{OnStart: func(url string) { urls <- url }})
		close(urls)
	}()
	url := <-urls
	for body := []byte(nil); !bytes.Contains(body, []byte("Petya takes 2 of 10")); time.Sleep(10 * time.Millisecond) {
		reply, err := http.Get(url)
		must(t, err)
		body, err = io.ReadAll(reply.Body)
		must(t, errors.Join(err, reply.Body.Close()))
	}
	cancel()
	must(t, <-ended)
}
