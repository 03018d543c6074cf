package page

import (
	"cmp"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/text/locale"
)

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
// a link that will lead nowhere from the page's folder.
func (r *renderer) linkToFile(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Host != "" || u.Path == "" || path.IsAbs(u.Path) || u.Path == r.opt.IndexURL {
		return address
	}
	source := u.Path
	if stem, ok := strings.CutSuffix(source, ".html"); ok {
		source = stem + ".ipynb"
	}
	if page := r.pageOf(source); page != "" {
		return (&url.URL{Path: page, Fragment: r.anchorIn(source, u.Fragment)}).String()
	}
	if r.opt.Out == "" {
		return address
	}
	if _, err := os.Stat(filepath.Join(r.opt.Out, filepath.FromSlash(u.Path))); err != nil {
		r.warn("the link to %s leads nowhere until that file is put beside the page", excerpt(u.Path, 60))
	}
	return address
}

func (r *renderer) pageOf(notebookPath string) string {
	if r.opt.Link == nil || !notebook.IsName(notebookPath) {
		return ""
	}
	return r.opt.Link(notebookPath)
}

// anchorIn returns the id that target means in the page of another notebook. If
// there is none, it warns and returns target.
func (r *renderer) anchorIn(notebookPath, target string) string {
	if target == "" || target == "top" || r.opt.Dir == "" {
		return target
	}
	file := folder{dir: r.opt.Dir}.path(notebookPath)
	if _, read := r.linked[file]; !read {
		r.linked[file] = anchorsOf(file, Options{HideCode: r.opt.HideCode, Trust: r.opt.Trust})
	}
	id := r.linked[file].find(target)
	if id == "" {
		r.warn("the link to %s#%s has no target in that notebook", excerpt(notebookPath, 60), excerpt(target, 60))
	}
	return cmp.Or(id, target)
}

// anchorsOf returns the anchors that the page of a notebook has with its stored
// outputs, whether or not that page has been drawn.
func anchorsOf(file string, opt Options) *anchors {
	r := newRenderer(opt, locale.English, nil)
	if nb, _, err := notebook.ReadFile(file); err == nil {
		for _, c := range nb.Cells {
			for _, out := range c.Outputs { // pictures take the time, and have no headings
				maps.DeleteFunc(out.Data, func(mime, _ string) bool { return strings.HasPrefix(mime, "image/") })
			}
		}
		r.cells(nb)
	}
	return &r.anchors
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
	id := r.anchors.find(link.target)
	if id == "" && link.target != "top" {
		r.cellNumber = link.cellNumber
		r.warn("the link to #%s has no target", excerpt(link.target, 60))
		return ""
	}
	return ` href="#` + escape(id) + `"`
}
