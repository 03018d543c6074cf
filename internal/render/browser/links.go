package browser

import (
	"bytes"
	"context"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// linkMark goes before a relative address while its page is printed. Without it
// the browser would resolve the address against the temporary file that it prints.
const linkMark = "gamebook-link:"

// LinkedPDF is [PDF] for a page with links to other files. In the PDF they stay
// relative, so they work wherever its folder is moved. neighbour gets the path of
// each, and returns the file to lead to.
func LinkedPDF(ctx context.Context, page []byte, neighbour func(path string) string) ([]byte, error) {
	pdf, err := PDF(ctx, withDestinations(markLinks(page, neighbour)))
	// Spaces take the place of the mark, as a PDF lists the offsets of its parts.
	return bytes.ReplaceAll(pdf, []byte("/URI ("+linkMark), []byte("/URI "+strings.Repeat(" ", len(linkMark))+"(")), err
}

func markLinks(page []byte, neighbour func(path string) string) []byte {
	link := regexp.MustCompile(`(<a (?:[^>]* )?href=")([^"#][^"]*)`)
	return link.ReplaceAllFunc(page, func(tag []byte) []byte {
		parts := link.FindSubmatch(tag)
		address := html.UnescapeString(string(parts[2]))
		u, err := url.Parse(address)
		switch {
		case err != nil: // such as 100%.txt
			u = &url.URL{Path: address}
		case u.Scheme != "":
			return tag
		}
		if u.Host != "" {
			u.Scheme = "https"
			return slices.Concat(parts[1], []byte(html.EscapeString(u.String())))
		}
		if u.Path = neighbour(u.Path); !strings.HasPrefix(u.Path, "/") && !strings.HasPrefix(u.Path, ".") {
			u.Path = "./" + u.Path // or a viewer may take it for a site's name
		}
		return slices.Concat(parts[1], []byte(linkMark+html.EscapeString(u.String())))
	})
}

// withDestinations adds a hidden link to each heading and anchor. A browser names
// only those places in a PDF that it has links to, and other files may want any.
func withDestinations(page []byte) []byte {
	links := []byte("<div hidden>")
	for _, anchor := range regexp.MustCompile(`<(?:h[1-6]|a|div|section) (?:[^>]* )?id="([^"]+)"`).FindAllSubmatch(page, -1) {
		links = append(links, `<a href="#`+string(anchor[1])+`"></a>`...)
	}
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	return slices.Concat(page[:end], links, []byte("</div>"), page[end:])
}
