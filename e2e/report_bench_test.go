//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

// benchCells are nine cells with four plots. # stands for the number of the
// chapter, so that a longer notebook declares more, and SALT for a number that
// is new in each run, so that Go's build cache holds the libraries but no cell.
var benchCells = []string{
	`import "github.com/gamebook/gamebook/plots"
var Size#, Salt# = 30, SALT`,
	`// wins# tells from which heaps the first player wins, taking a square number.
func wins#(n int) []bool {
	w := make([]bool, n+1)
	for i := range w {
		for k := 1; k*k <= i; k++ {
			w[i] = w[i] || !w[i-k*k]
		}
	}
	return w
}`,
	`%%
fmt.Println("first heaps:", wins#(10))`,
	`%%
w := wins#(4 * Size#)
plots.Strip(plots.Over("n", 1, 4*Size#), func(n int) bool { return w[n] }).Show()`,
	`%%
w := wins#(2 * Size#)
plots.Map(plots.Over("a", 0, Size#), plots.Over("b", 0, Size#), func(a, b int) bool { return w[a+b] }).Show()`,
	`func losses#(n int) (count int) {
	for _, win := range wins#(n) {
		if !win {
			count++
		}
	}
	return count
}`,
	`%%
plots.Sequence(plots.Over("n", 1, 4*Size#), losses#).Show()`,
	`%%
plots.Heat(plots.Over("a", 1, Size#), plots.Over("b", 1, Size#), func(a, b int) (int, bool) { return losses#(a * b), true }).Show()`,
	`%%
fmt.Printf("losing heaps up to 1000: %d\n", losses#(1000))`,
}

// benchAnswer is what the last cell prints, and so what every page must show.
const benchAnswer = "losing heaps up to 1000: 115"

func benchNotebook(chapters int) *notebook.Notebook {
	nb := notebook.New(notebook.MarkdownCell("# Subtract a square"))
	for chapter := range chapters {
		fill := strings.NewReplacer("#", fmt.Sprint(chapter), "SALT", fmt.Sprint(time.Now().UnixNano()))
		for i, source := range benchCells {
			prose := fmt.Sprintf("## Step %d.%d\n\nA heap of $n$ **wins** if $n - k^2$ loses for some $k \\le \\sqrt{n}$.", chapter+1, i+1)
			nb.Cells = append(nb.Cells, notebook.MarkdownCell(prose), notebook.CodeCell(fill.Replace(source)))
		}
	}
	return nb
}

// check fails unless a run wrote a page with the answer, and removes the page.
func (n *bench) check(page string, plots int) {
	html := n.read(page)
	if !strings.Contains(html, benchAnswer) || countPictures(html) < plots {
		n.Fatalf("%s lacks the answer, or has %d of %d plots", page, countPictures(html), plots)
	}
	n.must(os.Remove(n.path(page)))
}

// ours times a full run, then a prose edit and a render of the stored outputs.
func (n *bench) ours(suffix string, chapters int) (peak, renderPeak float64) {
	nb := benchNotebook(chapters)
	n.save("ours/a.ipynb", nb)
	peak = n.time("full"+suffix, "ours", n.binary, "report", "a.ipynb")
	n.check("ours/site/a.html", 4*chapters)
	n.time("warm-up", "ours", n.binary, "report", "a.ipynb", "--ipynb")
	delete(n.times, "warm-up")
	for i := range 5 {
		nb.Cells[0].Source += fmt.Sprint("\n\nEdit ", i)
		n.save("ours/a.ipynb", nb)
		n.time("prose"+suffix, "ours", n.binary, "report", "a.ipynb")
		n.check("ours/site/a.html", 4*chapters)
		renderPeak = n.time("stored"+suffix, "ours", n.binary, "report", "--no-execute", "site/a.ipynb")
		n.check("ours/site/a.html", 4*chapters)
	}
	return peak, renderPeak
}

// installKernels registers our kernel, and stock gonb as its README has it:
// with goimports on PATH. It returns the line with which a notebook on stock
// gonb finds our library, and the pinned versions of what that imports.
func (n *bench) installKernels() (setUp string) {
	n.time("install", ".", n.binary, "kernel", "install", "--prefix", n.dir)
	n.build(n.path("bin/gonb"), "github.com/janpfeifer/gonb")
	n.build(n.path("bin/goimports"), "golang.org/x/tools/cmd/goimports")
	spec, err := json.Marshal(struct {
		Argv        []string `json:"argv"`
		DisplayName string   `json:"display_name"`
		Language    string   `json:"language"`
	}{[]string{n.path("bin/gonb"), "--kernel", "{connection_file}"}, "Go (gonb)", "go"})
	n.must(err)
	n.write("share/jupyter/kernels/gonb/kernel.json", string(spec))

	const module = "github.com/gamebook/gamebook"
	return fmt.Sprintf("!*cp %q/go.* . && go mod edit -module cells -require %s@v0.0.0 -replace %[2]s=%[1]q"+
		" -droptool github.com/janpfeifer/gonb -droptool golang.org/x/tools/cmd/goimports\n", repo, module)
}

// peer returns the command line that runs a peer, in its conda environment if
// $GAMEBOOK_PEERS names one.
func (n *bench) peer(name string, args ...string) []string {
	line := append([]string{testenv.Program(n.b, name)}, args...)
	if prefix := os.Getenv("GAMEBOOK_PEERS"); prefix != "" {
		line = append([]string{testenv.Program(n.b, "micromamba"), "run", "-p", prefix}, line...)
	}
	return line
}

// BenchmarkReport times nine cells with four plots from the start of a command
// to its page, side by side with the peers. Each contender runs once to warm
// Go's build cache, and then once a round; the figures are medians.
//
//	go test -run '^$' -bench 'Report$' -benchtime 3x -timeout 30m .
func BenchmarkReport(b *testing.B) {
	n := newBench(b)
	nbconvert := n.peer("jupyter", "nbconvert", "--execute", "--to", "html", "a.ipynb")
	quarto := n.peer("quarto", "render", "a.ipynb", "--execute", "--execute-daemon", "0")
	setUp := n.installKernels()
	n.env = append(n.env, "PATH="+n.path("bin")+string(filepath.ListSeparator)+os.Getenv("PATH"))

	theirs := func(name string, stock bool, line []string) {
		nb, plots := benchNotebook(1), 4
		if stock {
			nb.Metadata = nb.Metadata.With("gonb", "kernelspec", "name")
			// Quarto fails without this on a language that it does not know.
			nb.Metadata = nb.Metadata.With(n.path("share/jupyter/kernels/gonb"), "kernelspec", "path")
			codeCell := &nb.Cells[2]
			codeCell.Source = setUp + codeCell.Source
			plots = 1 // stock gonb may drop some
		}
		n.save(name+"/a.ipynb", nb)
		n.time(name, name, line[0], line[1:]...)
		n.check(name+"/a.html", plots)
	}
	round := func() {
		n.ours("", 1)
		theirs("nbconvert", true, nbconvert)
		theirs("quarto", true, quarto)
		theirs("nbconvert-our-kernel", false, nbconvert)
	}
	round()
	clear(n.times)
	for b.Loop() {
		round()
	}
	n.reportTimes()
	full := n.seconds("full")
	b.ReportMetric(min(n.seconds("nbconvert"), n.seconds("quarto"))/full, "faster-peer/full")
	b.ReportMetric(n.seconds("nbconvert-our-kernel")/full, "nbconvert-our-kernel/full")
	b.ReportMetric(full/n.seconds("prose"), "full/prose")
	b.ReportMetric(full/n.seconds("stored"), "full/stored")
}

// BenchmarkReportScale compares the same notebook with one ten times as long.
// Memory is the peak of the largest process: in a full run that may be the
// linker, and in a render of stored outputs it is gamebook itself.
//
//	go test -run '^$' -bench ReportScale -benchtime 1x -timeout 30m .
func BenchmarkReportScale(b *testing.B) {
	n := newBench(b)
	n.ours("", 1)
	clear(n.times)
	var peak, renderPeak, peak10, renderPeak10 float64
	for b.Loop() {
		peak, renderPeak = n.ours("", 1)
		peak10, renderPeak10 = n.ours("10", 10)
	}
	n.reportTimes()
	for _, name := range []string{"full", "prose", "stored"} {
		b.ReportMetric(n.seconds(name+"10")/n.seconds(name), name+"10/"+name)
	}
	b.ReportMetric(peak10/peak, "full10/full-memory")
	b.ReportMetric(renderPeak10/renderPeak, "stored10/stored-memory")
}
