package page

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// anchors keeps the page's ids distinct, and finds the targets of links.
type anchors struct {
	uses    map[string]int    // how often each id has been wanted; 0 if it is free
	bySlug  map[string]string // ids, by the slugs of their headings
	pending []pendingLink
}

// A pendingLink leads to an id that may come later in the page. Until all ids
// are known, its href is pendingHref and its index.
type pendingLink struct {
	target     string
	cellNumber int
}

const pendingHref = "#\ufdd2" // a character that Unicode reserves for a program's internal use

// claim returns id, with a number after it if it is taken.
func (a *anchors) claim(id string) string {
	free := id
	for a.uses[free] > 0 {
		free = id + "-" + strconv.Itoa(a.uses[id])
		a.uses[id]++
	}
	a.uses[free] = 1
	return free
}

// alias lets links find id by any name with the same slug as this one.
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

// rewriteLink makes a relative link work from the page. ids are the new names of
// the ids in the link's own markup.
func (r *renderer) rewriteLink(a *html.Node, ids map[string]string) {
	address := sanitize.Attribute(a, "href")
	if target, ok := strings.CutPrefix(address, "#"); ok {
		setAttribute(a, "href", r.linkWithinPage(unescapeURL(target), ids))
	} else if address != "" && sanitize.Scheme(address) == "" {
		setAttribute(a, "href", r.linkToFile(address))
	}
}

// unescapeURL decodes %20 and its like, unless a % is no part of such an escape.
func unescapeURL(address string) string {
	if unescaped, err := url.PathUnescape(address); err == nil {
		return unescaped
	}
	return address
}

func (r *renderer) linkWithinPage(target string, ids map[string]string) string {
	if id := ids[target]; id != "" || target == "" {
		return "#" + id
	}
	r.anchors.pending = append(r.anchors.pending, pendingLink{target, r.cellNumber})
	return pendingHref + strconv.Itoa(len(r.anchors.pending)-1)
}

// linkToFile turns a link to another notebook into one to its page. It warns of
// a link that works from the notebook's folder, but will not from the page's.
func (r *renderer) linkToFile(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Host != "" {
		return address
	}
	if r.opt.Link != nil && notebook.IsName(u.Path) {
		if target := r.opt.Link(u.Path); target != "" {
			return (&url.URL{Path: target, Fragment: u.Fragment}).String()
		}
	}
	isIn := func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, filepath.FromSlash(u.Path)))
		return err == nil
	}
	if r.opt.Dir != "" && r.opt.Out != "" && u.Path != "" && !path.IsAbs(u.Path) && isIn(r.opt.Dir) && !isIn(r.opt.Out) {
		r.warn("the link to %s leads nowhere until that file is put beside the page", excerpt(u.Path, 60))
	}
	return address
}

// bodyWithLinks returns the body with an href for each pending link that has a
// target, and none for the others.
func (r *renderer) bodyWithLinks() string {
	parts := strings.Split(r.body.String(), ` href="`+pendingHref)
	for i := 1; i < len(parts); i++ {
		index, rest, _ := strings.Cut(parts[i], `"`)
		parts[i] = rest
		if n, err := strconv.Atoi(index); err == nil && 0 <= n && n < len(r.anchors.pending) {
			parts[i] = r.hrefAttribute(r.anchors.pending[n]) + rest
		}
	}
	return strings.Join(parts, "")
}

func (r *renderer) hrefAttribute(link pendingLink) string {
	id := link.target
	if r.anchors.uses[id] == 0 {
		id = r.anchors.bySlug[slug(id)]
	}
	if id == "" && link.target != "top" {
		r.cellNumber = link.cellNumber
		r.warn("the link to #%s has no target", excerpt(link.target, 60))
		return ""
	}
	return ` href="#` + escape(id) + `"`
}
