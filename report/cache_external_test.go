//go:build unix

package report

import (
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
)

func TestExternalPaths(t *testing.T) {
	for source, want := range map[string]string{
		"%%\nos.ReadFile(\"../data/n.csv\")":          "/project/data/n.csv",
		"var File = `/elsewhere/n.csv`":               "/elsewhere/n.csv",
		`f(filepath.Join("..", "data", "n.csv"))`:     "/project/data/n.csv",
		`f(filepath.Join("..", "data", name), "x")`:   "/project/data",
		`f("../a", "../b", "../a")`:                   "/project/a /project/b",
		`f("../data/*.csv", "../more/day%d.csv")`:     "/project/data /project/more",
		`f("n.csv", "../nb/n.csv", "../", "/", "//")`: "",
		`f("/dev/null", "/proc/cpuinfo", "/%d")`:      "",
		`// "../data/n.csv"`:                          "",
	} {
		if got := strings.Join(externalPaths(notebook.New(notebook.CodeCell(source)), "/project/nb"), " "); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
