package page

import (
	"bytes"
	"cmp"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"
)

// anchors keeps the page's ids distinct, and finds the targets of links.
type anchors struct {
	taken   map[string]int    // the last number tried after each id
	bySlug  map[string]string // the id, by its loose spelling
	pending []pendingLink
}

// A pendingLink leads to an id that may come later in the page. A NUL in the
// body stands for its href until all ids are known.
type pendingLink struct {
	target string
	cell   int
}

// A heading is an entry in the table of contents.
type heading struct {
	level    int
	id, html string
}

func newAnchors() anchors { return anchors{taken: map[string]int{}, bySlug: map[string]string{}} }

// claim returns id, with a number after it if it is taken.
func (a *anchors) claim(id string) string {
	free := id
	for _, taken := a.taken[free]; taken; _, taken = a.taken[free] {
		a.taken[id]++
		free = id + "-" + strconv.Itoa(a.taken[id])
	}
	a.taken[free] = 0
	return free
}

// alias lets links find id by a loose spelling of name.
func (a *anchors) alias(name, id string) {
	if s := slug(name); a.bySlug[s] == "" {
		a.bySlug[s] = id
	}
}

// slug keeps what the anchors of Jupyter, GitHub and pandoc have in common.
func slug(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(s))
}

// claimIDs makes the ids in the tree n distinct from all others in the page.
// Trusted scripts need theirs as they are.
func (f *fragment) claimIDs(n *html.Node) {
	if f.where == inImage {
		return
	}
	for i, a := range n.Attr {
		if a.Key == "name" && n.Data == "a" && attribute(n, "id") == "" {
			n.Attr[i].Key = "id"
		} else if a.Key != "id" || a.Val == "" {
			continue
		}
		stored := restore(a.Val, f.lifted(), asWritten)
		id := f.anchors.claim(stored)
		if f.trusted() && n.Namespace != "svg" && f.formulas == nil {
			id = stored
		}
		if n.Attr[i].Val = id; f.renamed[stored] == "" {
			f.renamed[stored] = id
		}
	}
	for c := range n.ChildNodes() {
		f.claimIDs(c)
	}
}

// idFor returns the page's id for one that the fragment refers to.
func (f *fragment) idFor(id string) string { return cmp.Or(f.renamed[id], id) }

// heading gives n an id as Jupyter would, and lists it in the contents.
func (f *fragment) heading(n *html.Node) {
	text := f.plain(n)
	if text == "" || f.where == inImage {
		return
	}
	id := attribute(n, "id")
	if id == "" {
		id = f.anchors.claim(strings.ReplaceAll(shorten(text, 200), " ", "-"))
		n.Attr = append([]html.Attribute{{Key: "id", Val: id}}, n.Attr...)
	}
	marked := textOf(n)
	f.anchors.alias(id, id)
	f.anchors.alias(restore(marked, f.lifted(), asWritten), id)
	switch level := int(n.Data[1] - '0'); {
	case f.formulas == nil && f.where != inProse: // an HTML output's headings are its own affair
	case level == 1 && f.title == "":
		f.title = text
	default:
		f.headings = append(f.headings, heading{level, id, f.typeset(marked, f.lifted())})
	}
}

// linkWithin writes the href of a link to a place in the page.
func (f *fragment) linkWithin(target string) {
	if decoded, err := url.PathUnescape(target); err == nil {
		target = decoded
	}
	if id := f.renamed[target]; id != "" || target == "" {
		f.out.WriteString(` href="#` + escape(id) + `"`)
		return
	}
	f.anchors.pending = append(f.anchors.pending, pendingLink{target, f.number})
	f.out.WriteString("\x00" + strconv.Itoa(len(f.anchors.pending)-1) + "\x00")
}

// resolveLinks copies body to b, with an href for each pending link that has a target.
func (r *renderer) resolveLinks(b *bytes.Buffer, body []byte) {
	for {
		before, rest, found := bytes.Cut(body, []byte{0})
		if b.Write(before); !found {
			return
		}
		var number []byte
		number, body, _ = bytes.Cut(rest, []byte{0})
		i, err := strconv.Atoi(string(number))
		if err != nil || i < 0 || i >= len(r.anchors.pending) {
			continue
		}
		link := r.anchors.pending[i]
		id := link.target
		if _, ok := r.anchors.taken[id]; !ok {
			id = r.anchors.bySlug[slug(id)]
		}
		if id != "" || link.target == "top" {
			b.WriteString(` href="#` + escape(id) + `"`)
		} else {
			r.number = link.cell
			r.warn("the link to #%s has no target", shorten(link.target, 60))
		}
	}
}
