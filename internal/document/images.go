package document

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// imageAddress has a group for the address in each way to write an image. The
// last is that of HTML.
var imageAddress = sync.OnceValue(func() *regexp.Regexp {
	const destination = `(<[^<>\n]*>|(?:\\\S|[^\s()]|\([^\s()]*\))+)`
	return regexp.MustCompile(strings.Join([]string{
		"(?ms:^ {0,3}```.*?^ {0,3}```|^ {0,3}~~~.*?^ {0,3}~~~)|``.+?``|`[^`\n]+`", // code holds none
		`!\[(?:\\.|[^\[\]]|\[[^\[\]]*\])*\]\(\s*` + destination,
		`(?m:^ {0,3}\[[^\^\]\n][^\]\n]*\]:\s*)` + destination, // what ![alt][label] may refer to
		`(?i:<img\s(?:[^<>]*\s)?src\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+)`,
	}, "|"))
})

var escapedSign = lazy.Regexp(`\\([[:punct:]])`)

// ReplaceImages returns the text with other addresses for its images. replace
// gets each as a browser would, and returns one that needs no quotes or escapes,
// or "" to leave it.
func (m Markdown) ReplaceImages(replace func(address string) string) Markdown {
	const htmlGroup = 3
	text := string(m)
	var out strings.Builder
	done := 0
	for _, match := range imageAddress().FindAllStringSubmatchIndex(text, -1) {
		for group := 1; group <= htmlGroup; group++ {
			start, end := match[2*group], match[2*group+1]
			if start < 0 {
				continue
			}
			address, quote := escapedSign().ReplaceAllString(strings.Trim(text[start:end], "<>"), "$1"), ""
			if group == htmlGroup {
				address, quote = strings.Trim(text[start:end], `"'`), `"`
			}
			if other := replace(html.UnescapeString(address)); other != "" {
				out.WriteString(text[done:start] + quote + other + quote)
				done = end
			}
		}
	}
	return Markdown(out.String() + text[done:])
}

// ReplaceImages returns a copy of d after [Markdown.ReplaceImages] on each block
// of Markdown in it.
func (d Doc) ReplaceImages(replace func(address string) string) Doc {
	d = slices.Clone(d)
	for i, b := range d {
		switch b := b.(type) {
		case Markdown:
			d[i] = b.ReplaceImages(replace)
		case Section:
			b.Blocks = b.Blocks.ReplaceImages(replace)
			d[i] = b
		}
	}
	return d
}
