//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// plotCell differs from run to run in SALT, as a cell that is being edited does.
const plotCell = `import "github.com/gamebook/gamebook/plots"
%%
plots.Map(plots.Over("a", 0, 30), plots.Over("b", 0, 30), func(a, b int) bool { return (a*b+SALT)%3 == 0 }).Show()`

// BenchmarkPlotCell times a cell with one plot from Jupyter's request to its
// reply, on our kernel and on stock gonb in turn. Each round starts both, runs
// the cell once to warm Go's build cache, and then five times; the figures are
// medians.
//
//	go test -run '^$' -bench PlotCell -benchtime 1x ./e2e
func BenchmarkPlotCell(b *testing.B) {
	n := newBench(b)
	setUp := n.installKernels()
	n.env = append(n.env, "PATH="+n.path("bin")+string(filepath.ListSeparator)+os.Getenv("PATH"))
	for b.Loop() {
		lines := strings.Split(strings.TrimSpace(n.jupyterClient("time", setUp, plotCell)), "\n")
		for _, line := range lines[1:] {
			var ours, stock float64
			_, err := fmt.Sscan(line, &ours, &stock)
			n.must(err)
			n.times["ours"], n.times["stock"] = append(n.times["ours"], ours), append(n.times["stock"], stock)
		}
	}
	delete(n.times, "install")
	n.reportTimes()
	b.ReportMetric(n.seconds("stock")/n.seconds("ours"), "x-stock")
}
