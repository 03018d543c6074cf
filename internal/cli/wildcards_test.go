package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

func TestExpandWildcards(t *testing.T) {
	t.Chdir(t.TempDir())
	files := fstest.MapFS{}
	for _, name := range []string{"b.yaml", "a.yaml", "я.yaml", "._a.yaml", "C.YML", "11 [б]/x.ipynb", "9/x.ipynb", "9/y.txt", ".ipynb_checkpoints/x.ipynb"} {
		files[name] = new(fstest.MapFile)
	}
	cases := map[string]string{
		"*.yaml":         "a.yaml|b.yaml|я.yaml",
		"./?.yaml":       "./a.yaml|./b.yaml|./я.yaml",
		".*.yaml":        "._a.yaml",
		"*/*.ipynb":      "11 [б]/x.ipynb|9/x.ipynb",
		"*/y.txt":        "9/y.txt",
		"*/":             "11 [б]/|9/",
		"11 [б]/*.ipynb": "11 [б]/x.ipynb",
		"[ab].yaml":      "[ab].yaml",
		"*.none":         "*.none",
		"none/*":         "none/*",
		"*.yml":          "C.YML",
		"":               "",
	}
	if runtime.GOOS != "windows" {
		files["9/?.txt"] = new(fstest.MapFile)
		cases["9/?.txt"], cases["*.yml"], cases["\xff*"] = "9/?.txt", "*.yml", "\xff*"
	}
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	for pattern, want := range cases {
		if got := filepath.ToSlash(strings.Join(expandWildcards([]string{pattern}), "|")); got != want {
			t.Errorf("%q gives %q, want %q", pattern, got, want)
		}
	}
}
