//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestModuleThatNamesANewerGo(t *testing.T) {
	newer := os.Getenv("GAMEBOOK_NEWER_GO")
	if newer == "" {
		t.Skip("downloads Go; set GAMEBOOK_NEWER_GO to a release later than the installed one, such as go1.27.3")
	}
	d := newTestDir(t)
	d.write("go.mod", "module example.test/mine\n\ngo "+strings.TrimPrefix(newer, "go")+"\n")
	d.write("lib/lib.go", "package lib\n\nconst N = 5\n")
	d.saveCells("notebooks/imports.ipynb", "# Imports", "import \"example.test/mine/lib\"\n%%\nfmt.Println(lib.N, runtime.Version())")
	d.saveCells("notebooks/alone.ipynb", "# Alone", "%%\nfmt.Println(2+4, runtime.Version())")

	d.env = []string{"GOTOOLCHAIN=auto"}
	d.run(0, ".", "gamebook", "report", "--no-cache")
	d.expect("site/imports.html", "5 "+newer)
	d.expect("site/alone.html", "6 "+newer)

	d.env = []string{"GOTOOLCHAIN=local"}
	d.expectWords(d.run(1, ".", "gamebook", "report", "--no-cache", "-o", "local"), "imports.ipynb", "requires go >=", "GOTOOLCHAIN=local")
	d.expect("local/alone.html", "6 go1.")
}
