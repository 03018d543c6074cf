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

var formattingElements = set(`b big code em font i s small strike strong tt u`)

// reopensTooMuch estimates the elements that a parser would add: it opens each
// unclosed <b> and its like again in every later paragraph.
func reopensTooMuch(source string) bool {
	unclosed := map[string]int{}
	allUnclosed, reopened := 0, 0
	tokenizer := html.NewTokenizer(strings.NewReader(source))
	for reopened < 200_000+len(source) {
		kind := tokenizer.Next()
		if kind == html.ErrorToken {
			return false
		}
		name, _ := tokenizer.TagName()
		switch tag := string(name); {
		case tag == "td": // a cell closes all that is open in it
			clear(unclosed)
			allUnclosed = 0
		case !formattingElements[tag]:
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

// hasManyFormattingTags is a quick check that saves tokenising a plot twice.
func hasManyFormattingTags(source string) bool {
	count := 0
	for tag := range strings.SplitSeq(source, "<") {
		end := strings.IndexFunc(tag, func(r rune) bool { return !isLetter(r) })
		if end > 0 && formattingElements[strings.ToLower(tag[:end])] {
			count++
		}
	}
	return count > 10
}
