package report

import (
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gamebook/gamebook/internal/testenv"
)

func names(paths []string) []string {
	var inputs []input
	for _, path := range paths {
		inputs = append(inputs, input{path: path, dir: filepath.Dir(filepath.Join("/top", path))})
	}
	new(builder).nameInputs(inputs)
	var all []string
	for _, in := range inputs {
		all = append(all, in.name)
	}
	return all
}

func TestNames(t *testing.T) {
	for paths, want := range map[string]string{
		"a.ipynb b/c.IPYNB d.json e.f.ipynb":      "a c d.json e.f",
		"index.ipynb":                             "index",
		"Index.ipynb a.ipynb":                     "Index-2 a",
		"w1/intro.ipynb w2/intro.ipynb":           "w1-intro w2-intro",
		"w1/a.ipynb w2/a.ipynb w1-a.ipynb":        "w1-a-2 w2-a w1-a",
		"x/w/a.ipynb y/w/a.ipynb":                 "w-a w-a-2",
		"Игра.ipynb игра.ipynb":                   "Игра игра-2",
		"\u0439.ipynb \u0438\u0306.ipynb":         "\u0439 \u0438\u0306-2",
		".hidden/a.ipynb a.ipynb":                 "hidden-a top-a",
		"index.ipynb index-2.ipynb index-3.ipynb": "index-4 index-2 index-3",
	} {
		if got := strings.Join(names(strings.Fields(paths)), " "); got != want {
			t.Errorf("%s: got %s, want %s", paths, got, want)
		}
	}
}

func TestNamesNeverClash(t *testing.T) {
	path := rapid.StringMatching(`([aA]/){0,2}(a|A|index|INDEX|a-a|я{120})(-2)?\.ipynb`)
	testenv.Property(t, func(t *rapid.T) {
		seen := map[string]bool{indexName: true}
		for _, name := range names(rapid.SliceOfNDistinct(path, 2, 12, rapid.ID).Draw(t, "paths")) {
			if seen[strings.ToLower(name)] || len(name+".ipynb") > 255 {
				t.Fatalf("%q is taken or too long", name)
			}
			seen[strings.ToLower(name)] = true
		}
	})
}
