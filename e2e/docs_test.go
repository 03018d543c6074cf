//go:build unix

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

// The tests of this file hold the manual to its word. Each page is tried in a
// folder of its own, in which "gamebook init" has been run:
//
//	```yaml  is solved, if it has piles and questions. If it opens with a
//	         comment such as "# mine.yaml", it is saved under that name.
//	```sh    is run as it stands, in order, and must succeed.
//	```go    is a notebook cell, run in order. A comment after a call of
//	         fmt.Println must begin with a line that the cell printed.
//	```text  is for all else.

// A manualPage is a Markdown file of the manual.
type manualPage struct {
	path    string
	fences  map[string][]fence // by language
	links   []string
	anchors []string
}

// A fence is a block of code.
type fence struct {
	place string // file and line
	code  string
}

var (
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	htmlLink    = regexp.MustCompile(`<(?:img|a|source) [^>]*(?:src|href|srcset)="([^"]+)"`)
)

func readManualPage(t *testing.T, path string) *manualPage {
	data, err := fs.ReadFile(source, path)
	if err != nil {
		t.Fatal(err)
	}
	page := &manualPage{path: path, fences: map[string][]fence{}}
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(data))
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			page.add(node, data)
		}
		return ast.WalkContinue, nil
	})
	for _, match := range htmlLink.FindAllSubmatch(data, -1) {
		page.links = append(page.links, string(match[1]))
	}
	return page
}

func (p *manualPage) add(node ast.Node, data []byte) {
	switch node := node.(type) {
	case *ast.Link:
		p.links = append(p.links, string(node.Destination))
	case *ast.Image:
		p.links = append(p.links, string(node.Destination))
	case *ast.Heading:
		words := notInAnchor.ReplaceAllString(strings.ToLower(string(node.Lines().Value(data))), "")
		p.anchors = append(p.anchors, strings.ReplaceAll(words, " ", "-"))
	case *ast.FencedCodeBlock:
		if node.Lines().Len() > 0 {
			line := 1 + bytes.Count(data[:node.Lines().At(0).Start], []byte("\n"))
			language := string(node.Language(data))
			p.fences[language] = append(p.fences[language], fence{fmt.Sprintf("%s:%d", p.path, line), string(node.Lines().Value(data))})
		}
	}
}

func readManual(t *testing.T) (pages []*manualPage) {
	for _, pattern := range []string{"README*.md", "docs/*.md"} {
		paths, _ := fs.Glob(source, pattern)
		for _, path := range paths {
			pages = append(pages, readManualPage(t, path))
		}
	}
	if len(pages) == 0 {
		t.Fatal("the manual has no pages")
	}
	return pages
}

func TestDocsLinks(t *testing.T) {
	for _, page := range readManual(t) {
		for _, link := range page.links {
			if err := followLink(t, page.path, link); err != nil {
				t.Errorf("%s: link %s: %v", page.path, link, err)
			}
		}
	}
}

func TestDocsPagesAreListed(t *testing.T) {
	listed := slices.Concat(readManualPage(t, "README.md").links, readManualPage(t, "README.ru.md").links)
	for _, page := range readManual(t) {
		if !slices.Contains(listed, page.path) {
			t.Errorf("neither README links to %s", page.path)
		}
	}
}

// followLink checks a link within the repository, and takes others on trust.
func followLink(t *testing.T, from, link string) error {
	target, err := url.Parse(link)
	if err != nil || target.IsAbs() {
		return err
	}
	path := from
	if target.Path != "" {
		path = filepath.Join(filepath.Dir(from), target.Path)
	}
	if _, err := fs.Stat(source, filepath.Clean(path)); err != nil {
		return err
	}
	if target.Fragment != "" && filepath.Ext(path) == ".md" && !slices.Contains(readManualPage(t, path).anchors, target.Fragment) {
		return errors.New("no such heading")
	}
	return nil
}

func TestDocsExamples(t *testing.T) {
	testenv.Slow(t)
	needProgram(t)
	// All pages use one path, so that a notebook that several report on is run once.
	dir := t.TempDir()
	for _, page := range readManual(t) {
		t.Run(filepath.Base(page.path), func(t *testing.T) {
			d := &testDir{TB: t, dir: dir, env: []string{"JUPYTER_DATA_DIR=" + t.TempDir()}}
			d.must(os.RemoveAll(dir))
			d.run(0, ".", "gamebook", "init")
			d.solveFences(page.fences["yaml"])
			missing := d.runFences(page.fences["sh"])
			d.runCells(page.fences["go"])
			if missing != nil {
				testenv.Program(t, missing...) // tells what was left out
			}
		})
	}
}

var (
	namedFile = regexp.MustCompile(`\A# *(\S+\.yaml)\n`)
	wholeFile = regexp.MustCompile(`(?ms)^piles:.*^questions:`)
)

func (d *testDir) solveFences(fences []fence) {
	for _, f := range fences {
		if match := namedFile.FindStringSubmatch(f.code); match != nil {
			d.write(match[1], f.code)
		}
		if wholeFile.MatchString(f.code) {
			name := strings.NewReplacer("/", "-", ":", "-").Replace(f.place) + ".yaml"
			d.write(name, f.code)
			d.run(0, ".", "gamebook", "solve", name)
			d.must(os.Remove(d.path(name)))
		}
	}
}

// fenceNeeds lists the words of a command that call for more than Go.
var fenceNeeds = map[string][]string{
	"--pdf":      {"chromium", "google-chrome"},
	"papermill ": {"papermill"},
	"jupyter ":   {"jupyter"},
}

// runFences runs commands. It stops at the first that needs a program which is
// not installed, and returns that program's names.
func (d *testDir) runFences(fences []fence) (missing []string) {
	path := os.Getenv("PATH")
	if peers := os.Getenv("GAMEBOOK_PEERS"); peers != "" {
		path += ":" + filepath.Join(peers, "bin")
	}
	d.env = append(d.env, "PATH="+path)
	for _, f := range fences {
		for word, names := range fenceNeeds {
			if strings.Contains(f.code, word) && !onPath(path, names) {
				return names
			}
		}
		d.run(0, ".", "bash", "-euxo", "pipefail", "-c", f.code, f.place)
	}
	return nil
}

func onPath(path string, names []string) bool {
	return slices.ContainsFunc(filepath.SplitList(path), func(dir string) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			_, err := os.Stat(filepath.Join(dir, name))
			return err == nil
		})
	})
}

func (d *testDir) runCells(fences []fence) {
	nb := notebook.New()
	for _, f := range fences {
		nb.Cells = append(nb.Cells, notebook.CodeCell(f.code))
	}
	ws, err := workspace.Open(source, d.dir)
	d.must(err)
	err = kernel.Run(d.Context(), ws, nb, kernel.Options{Dir: d.dir})
	if failure, ok := errors.AsType[*kernel.CellError](err); ok && failure.Cell.Number > 0 {
		d.Fatalf("%s: %v", fences[failure.Cell.Number-1].place, err)
	}
	d.must(err)
	for i, cell := range nb.Cells {
		d.expectPrinted(fences[i], cell.Outputs)
	}
}

var printedComment = regexp.MustCompile(`(?m)fmt\.Println\(.*\) +// (.+)$`)

func (d *testDir) expectPrinted(f fence, outputs []notebook.Output) {
	var printed string
	for _, output := range outputs {
		printed += output.Text
	}
	for _, match := range printedComment.FindAllStringSubmatch(f.code, -1) {
		begins := func(line string) bool {
			return line != "" && regexp.MustCompile(`^`+regexp.QuoteMeta(line)+`($|[ :,;])`).MatchString(match[1])
		}
		if !slices.ContainsFunc(strings.Split(printed, "\n"), begins) {
			d.Errorf("%s: a comment promises %q, but the cell printed:\n%s", f.place, match[1], printed)
		}
	}
}
