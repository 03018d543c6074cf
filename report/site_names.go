package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gamebook/gamebook/internal/notebook"
)

// The name of the gallery.
const (
	indexName = "index"
	indexFile = indexName + ".html"
)

// maxName leaves room for a number and an extension in a file name of 255 bytes.
const maxName = 240

// assignNames gives each input a name that no file system confuses with
// another's, or with the gallery's. It is the notebook's own if possible. Where
// notebooks in several folders share one, each gets its folder's in front:
// week1-intro, week2-intro. What still clashes gets a number: intro, Intro-2.
func assignNames(inputs []input) {
	groups := map[string][]*input{}
	for i := range inputs {
		in := &inputs[i]
		in.name = notebook.Stem(in.path)
		groups[fold(in.name)] = append(groups[fold(in.name)], in)
	}
	taken := map[string]bool{indexName: hasIndex(inputs)}
	var clashing []*input
	for i := range inputs {
		in := &inputs[i]
		if key := fold(in.name); len(groups[key]) == 1 && !taken[key] {
			taken[key] = true
		} else {
			clashing = append(clashing, in)
		}
	}
	for _, in := range clashing {
		base := in.name
		if slices.ContainsFunc(groups[fold(base)], func(other *input) bool { return other.dir != in.dir }) {
			base = strings.TrimLeft(filepath.Base(in.dir)+"-", `.-/\`) + base
		}
		base = strings.ToValidUTF8(base[:min(len(base), maxName)], "")
		in.name = base
		for n := 2; taken[fold(in.name)]; n++ {
			in.name = fmt.Sprintf("%s-%d", base, n)
		}
		taken[fold(in.name)] = true
	}
}

// fold returns one spelling for all the names that macOS or Windows take as equal.
func fold(name string) string {
	return strings.ToLower(strings.ToUpper(norm.NFC.String(name)))
}
