package site

import (
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gamebook/gamebook/internal/notebook"
)

// indexName is the gallery's.
const indexName = "index"

// maxName leaves room for a number and an extension in a file name of 255 bytes.
const maxName = 240

// assignNames gives each source a name that no file system confuses with
// another's, or with the gallery's. It is the notebook's own if possible. Where
// notebooks in several folders share one, each gets its folder's in front:
// week1-intro, week2-intro. What still clashes gets a number: intro, Intro-2.
func assignNames(sources []source) {
	groups := map[string][]*source{}
	for i := range sources {
		src := &sources[i]
		src.name = stem(src.path)
		groups[fold(src.name)] = append(groups[fold(src.name)], src)
	}
	taken := map[string]bool{indexName: len(sources) > 1}
	var clashing []*source
	for i := range sources {
		src := &sources[i]
		if key := fold(src.name); len(groups[key]) == 1 && !taken[key] {
			taken[key] = true
		} else {
			clashing = append(clashing, src)
		}
	}
	for _, src := range clashing {
		base := src.name
		if !inOneFolder(groups[fold(base)]) {
			base = strings.TrimLeft(filepath.Base(src.dir)+"-", `.-/\`) + base
		}
		base = strings.ToValidUTF8(base[:min(len(base), maxName)], "")
		src.name = base
		for n := 2; taken[fold(src.name)]; n++ {
			src.name = fmt.Sprintf("%s-%d", base, n)
		}
		taken[fold(src.name)] = true
	}
}

func inOneFolder(group []*source) bool {
	for _, src := range group {
		if src.dir != group[0].dir {
			return false
		}
	}
	return true
}

// stem returns a notebook's file name without .ipynb.
func stem(path string) string {
	name := filepath.Base(path)
	if notebook.IsName(name) && len(name) > len(".ipynb") {
		return name[:len(name)-len(".ipynb")]
	}
	return name
}

// fold makes equal the names that macOS or Windows take for one.
func fold(name string) string {
	return strings.ToLower(strings.ToUpper(norm.NFC.String(name)))
}
