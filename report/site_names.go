package report

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gamebook/gamebook/internal/notebook"
)

// maxName leaves room for a number and an extension in a file name of 255 bytes.
const maxName = 240

// nameInputs names the inputs' files. A notebook that has a page keeps its name,
// since readers and other pages may link to it.
func (b *builder) nameInputs(inputs []input) {
	var taken []string
	if b.hasGallery(inputs) {
		taken = append(taken, indexName)
	}
	others := b.otherCards(b.earlier, inputs)
	for _, card := range others {
		taken = append(taken, nameOn(card))
	}
	var unnamed []*input
	for i := range inputs {
		in := &inputs[i]
		old := b.earlier.recordedPage(*in)
		if len(others) > 0 { // a run of the whole site need not guess: it comes to the same names
			old = b.earlier.pageOf(*in)
		}
		if in.name = strings.TrimSuffix(old, ".html"); old != "" && !slices.Contains(taken, in.name) {
			taken = append(taken, in.name)
		} else {
			unnamed = append(unnamed, in)
		}
	}
	assignNames(unnamed, taken)
}

// assignNames gives each input a name that no file system confuses with
// another's, or with one in use. It is the notebook's own if possible. Where
// notebooks in several folders share one, each gets its folder's in front:
// week1-intro, week2-intro. What still clashes gets a number: intro, Intro-2.
func assignNames(inputs []*input, inUse []string) {
	groups := map[string][]*input{}
	for _, in := range inputs {
		in.name = notebook.Stem(in.path)
		groups[fold(in.name)] = append(groups[fold(in.name)], in)
	}
	taken := map[string]bool{}
	for _, name := range inUse {
		taken[fold(name)] = true
	}
	var clashing []*input
	for _, in := range inputs {
		if key := fold(in.name); len(groups[key]) == 1 && !taken[key] {
			taken[key] = true
		} else {
			clashing = append(clashing, in)
		}
	}
	for _, in := range clashing {
		base := in.name
		if slices.ContainsFunc(groups[fold(base)], func(other *input) bool { return other.dir != in.dir }) {
			base = withFolder(in.dir, base)
		}
		base = strings.ToValidUTF8(base[:min(len(base), maxName)], "")
		in.name = base
		for n := 2; taken[fold(in.name)]; n++ {
			in.name = fmt.Sprintf("%s-%d", base, n)
		}
		taken[fold(in.name)] = true
	}
}

// withFolder puts the name of the folder dir before a name.
func withFolder(dir, name string) string {
	return strings.TrimLeft(filepath.Base(dir)+"-", `.-/\`) + name
}

// fold returns one spelling for all the names that macOS or Windows take as equal.
func fold(name string) string {
	return strings.ToLower(strings.ToUpper(norm.NFC.String(name)))
}
