package page

import (
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// attributes writes those attributes of n that are safe.
func (f *fragment) attributes(n *html.Node) {
	written := make([]string, 0, 8) // XML allows no name twice
	for _, a := range n.Attr {
		key, value := a.Key, restore(a.Val, f.lifted(), asWritten)
		if len(written) < 100 && slices.Contains(written, key) || f.where == inImage && len(written) >= 100 {
			continue
		}
		ok := true
		switch {
		case key == "href" && n.Data == "a":
			f.link(value)
			written = append(written, key)
			continue
		case key == "href" && n.Namespace == "svg":
			value, ok = f.reference(n, value)
		case key == "src" && n.Data == "img":
			continue // written with the image
		case f.trusted() && n.Namespace != "svg", f.trusted() && strings.HasPrefix(key, "on"):
			ok = !strings.ContainsAny(key, "\"'<>\x00")
			f.styled = f.styled || key == "style"
		case key == "style":
			value = f.declarations(value)
			ok = value != ""
		case key == "space":
			key = "xml:space"
		case strings.HasPrefix(key, "aria-") || strings.HasPrefix(key, "data-"):
			ok = isName(key)
		case !allowed().attributes[key]:
			if ok = false; strings.HasPrefix(key, "on") {
				f.addNote(scriptRemoved)
			}
		case key == "bgcolor" || key == "color":
			f.coloured = f.coloured || f.drawing == 0
		case n.Namespace == "svg" && key != "id" && strings.ContainsAny(value, `(\`):
			value, ok = f.cssValue(value)
		}
		if ok {
			written = append(written, a.Key)
			for _, s := range [...]string{" ", key, `="`, escape(value), `"`} {
				f.out.WriteString(s)
			}
		}
	}
}

// isName reports whether s is of Latin letters, digits, - and _ alone.
func isName(s string) bool {
	for i := range len(s) {
		if c := s[i]; !isLetter(c) && !isDigit(c) && c != '-' && c != '_' {
			return false
		}
	}
	return true
}

// scheme returns the scheme of a URL in lower case, as a browser would read it, or "".
func scheme(address string) string {
	end := strings.IndexAny(address, ":/?#")
	if end < 0 || address[end] != ':' {
		return ""
	}
	return strings.ToLower(strings.Map(func(r rune) rune {
		if r <= ' ' {
			return -1
		}
		return r
	}, address[:end]))
}

// link writes the href of an <a>, if a click on it can do no harm.
func (f *fragment) link(address string) {
	address = strings.TrimSpace(address)
	switch s := scheme(address); {
	case f.where == inImage:
		return
	case strings.HasPrefix(address, "#"):
		f.linkWithin(address[1:])
		return
	case s == "":
		address = f.linkToPage(address)
	case s == "http" || s == "https" || s == "mailto" || s == "tel" || s == "ftp" || f.trusted():
	case s == "javascript":
		f.addNote(scriptRemoved)
		return
	default:
		f.warn("a link of the kind %s: was made plain text", shorten(s, 20))
		return
	}
	f.out.WriteString(` href="` + escape(address) + `"`)
}

// linkToPage turns a link to another notebook into one to its page. It warns of
// a link that works from the notebook's folder, but will not from the page's.
func (f *fragment) linkToPage(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Host != "" {
		return address
	}
	if f.opt.Link != nil && strings.EqualFold(path.Ext(u.Path), ".ipynb") {
		if target := f.opt.Link(u.Path); target != "" {
			return (&url.URL{Path: target, Fragment: u.Fragment}).String()
		}
	}
	isIn := func(dir string) bool {
		_, err := os.Stat(filepath.Join(dir, filepath.FromSlash(u.Path)))
		return err == nil
	}
	if f.opt.Dir != "" && f.opt.Out != "" && u.Path != "" && !path.IsAbs(u.Path) && isIn(f.opt.Dir) && !isIn(f.opt.Out) {
		f.warn("the link to %s leads nowhere until that file is put beside the page", shorten(u.Path, 60))
	}
	return address
}

// reference returns the href of a part of a drawing: another part, or an image.
func (f *fragment) reference(n *html.Node, address string) (string, bool) {
	address = strings.TrimSpace(address)
	if id, ok := strings.CutPrefix(address, "#"); ok && n.Data != "image" {
		return "#" + f.idFor(id), true
	}
	if f.trusted() {
		return address, true
	}
	if n.Data != "image" {
		f.addNote(remoteRemoved, shorten(address, 200))
		return "", false
	}
	p, problem := f.load(address)
	if problem == nil && p.MIME == svgType {
		if f.where == inImage { // or a file could hold itself
			problem = &imageNotImage
		} else {
			p = f.standalone(p)
		}
	}
	if problem != nil {
		f.addNote(*problem, imageName(address))
		return "", false
	}
	return p.url(), true
}
