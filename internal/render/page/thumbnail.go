package page

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// priority puts the picture of a cell tagged thumbnail before an output, and that before prose.
func (r *renderer) priority(from origin) int {
	switch {
	case r.cell.HasTag("thumbnail"):
		return 3
	case from != proseCell:
		return 2
	}
	return 1
}

// offerThumbnail keeps p if it is a picture, and the first of its priority.
func (r *renderer) offerThumbnail(p Picture, from origin) {
	if priority := r.priority(from); p.MIME != "" && priority > r.thumbnailPriority {
		r.thumbnail, r.thumbnailPriority = p, priority
	}
}

// offerFirstPicture offers the first image or drawing of a tree. It takes the
// tree as stored, since the sanitiser ties a drawing's styles to this page.
func (f *fragment) offerFirstPicture(stored *html.Node) {
	priority := f.priority(f.origin)
	walk(stored, func(n *html.Node) bool {
		switch {
		case priority <= f.thumbnailPriority:
			return false
		case isElement(n, "img"):
			f.offerThumbnail(f.loadImage(strings.TrimSpace(sanitize.Attribute(n, "src"))).Picture, f.origin)
		case isDrawing(n) && n.FirstChild != nil:
			var b bytes.Buffer
			if html.Render(&b, n) == nil {
				f.offerThumbnail(Picture{svgType, b.Bytes()}, f.origin)
			}
		}
		return true
	})
}

// offerRemovedOutputs lets a cell be the thumbnail though the page leaves it out.
func (r *renderer) offerRemovedOutputs() {
	if !r.cell.HasTag("thumbnail") {
		return
	}
	for _, out := range r.cell.Outputs {
		r.offerThumbnail(bestPicture(out.Data), richOutput)
	}
}
