package sanitize

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Parse reads markup as the inside of a <div>, and returns that <div>. The tree
// is not yet safe. Parse fails if elements are nested more than 512 deep, or if
// the tree would be many times larger than its source.
func Parse(source string) (root *html.Node, ok bool) {
	if hasManyFormattingTags(source) && reopensTooMuch(source) {
		return nil, false
	}
	root = &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div}
	nodes, err := html.ParseFragmentWithOptions(strings.NewReader(source), root, html.ParseOptionEnableScripting(false))
	for _, n := range nodes {
		root.AppendChild(n)
	}
	return root, err == nil
}

// reopensTooMuch estimates the elements that a parser would add: it opens each
// unclosed <b> and its like again in every later paragraph.
func reopensTooMuch(source string) bool {
	unclosed := map[atom.Atom]int{}
	allUnclosed, reopened := 0, 0
	tokenizer := html.NewTokenizer(strings.NewReader(source))
	for reopened < 200_000+len(source) {
		kind := tokenizer.Next()
		if kind == html.ErrorToken {
			return false
		}
		name, _ := tokenizer.TagName()
		switch tag := atom.Lookup(name); {
		case tag == atom.Td: // a cell closes all that is open in it
			clear(unclosed)
			allUnclosed = 0
		case !isFormatting(tag):
			reopened += allUnclosed
		case kind != html.EndTagToken:
			unclosed[tag]++
			allUnclosed++
		case unclosed[tag] > 0:
			unclosed[tag]--
			allUnclosed--
		}
	}
	return true
}

func isFormatting(tag atom.Atom) bool {
	switch tag {
	case atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.S, atom.Small, atom.Strike, atom.Strong, atom.Tt, atom.U:
		return true
	}
	return false
}

// hasManyFormattingTags is a quick check that saves tokenising a plot twice.
func hasManyFormattingTags(source string) bool {
	count := 0
	for tag := range strings.SplitSeq(source, "<") {
		name := tag[:len(tag)-len(strings.TrimLeftFunc(tag, isLetter))]
		if isFormatting(atom.Lookup([]byte(strings.ToLower(name)))) {
			count++
		}
	}
	return count > 10
}
