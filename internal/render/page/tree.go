package page

import (
	"errors"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// parseFragment parses HTML as the inside of a <div>. It fails on elements
// nested more than 512 deep.
func parseFragment(source string) ([]*html.Node, error) {
	if reopensTooMuch(source) {
		return nil, errors.New("too many unclosed elements")
	}
	context := &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div}
	return html.ParseFragmentWithOptions(strings.NewReader(source), context, html.ParseOptionEnableScripting(false))
}

// reopensTooMuch reports whether the tree would be many times larger than its
// source. An HTML parser opens each unclosed <b> and its like again in every
// later paragraph.
func reopensTooMuch(source string) bool {
	if !manyFormattingTags(source) {
		return false
	}
	open, total, work := map[atom.Atom]int{}, 0, 0
	for z := html.NewTokenizer(strings.NewReader(source)); work < 200_000+len(source); {
		kind := z.Next()
		if kind == html.ErrorToken {
			return false
		}
		name, _ := z.TagName()
		switch a := atom.Lookup(name); {
		case isFormatting(a):
			if kind != html.EndTagToken {
				open[a]++
				total++
			} else if open[a] > 0 {
				open[a]--
				total--
			}
		case a == atom.Td: // a cell closes all that is open in it
			clear(open)
			total = 0
		default:
			work += total
		}
	}
	return true
}

func isFormatting(a atom.Atom) bool {
	switch a {
	case atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.S, atom.Small, atom.Strike, atom.Strong, atom.Tt, atom.U:
		return true
	}
	return false
}

// manyFormattingTags is a quick look that spares plots a second reading.
func manyFormattingTags(source string) bool {
	count := 0
	for tag := range strings.SplitSeq(source, "<") {
		var name [8]byte
		n := 0
		for ; n < len(tag) && n < len(name) && isLetter(tag[n]); n++ {
			name[n] = tag[n] | 0x20 // in lower case
		}
		if isFormatting(atom.Lookup(name[:n])) {
			count++
		}
	}
	return count > 10
}

func lookup(n *html.Node, key string) (value string, ok bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

func attribute(n *html.Node, key string) string {
	value, _ := lookup(n, key)
	return value
}

// textOf returns the text in n, without that of the scripts and styles inside it.
func textOf(n *html.Node) string {
	var b strings.Builder
	for d := range n.Descendants() {
		if d.Type == html.TextNode && (d.Parent == n || d.Parent.Data != "script" && d.Parent.Data != "style") {
			b.WriteString(d.Data)
		}
	}
	return b.String()
}
