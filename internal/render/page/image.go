package page

import (
	"cmp"
	"errors"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/markdown"
	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Why an image is not shown. Each takes the image's name.
const (
	imageRemote   message.Format = "the image %s is not loaded from the network"
	imageMissing  message.Format = "the image %s was not found"
	imageOutside  message.Format = "the image %s lies outside the notebook's project; --trust embeds it"
	imageUnknown  message.Format = "the file %s is not an image of a known type"
	imageTooLarge message.Format = "the image %s is larger than the limit of 32 MB"
)

// A loadedImage is a picture, or the reason why there is none.
type loadedImage struct {
	Picture
	failure message.Format
}

// embedImages gives each image its picture as a data: address, or leaves a note.
func (f *fragment) embedImages(images []sanitize.Image) {
	for _, image := range images {
		n, key := image.Node, "src"
		if n.Namespace == "svg" {
			key = "href"
		}
		loaded := f.loadImage(image.Address)
		if loaded.MIME == svgType && f.origin == svgFile { // or a file could hold itself
			loaded.failure = imageUnknown
		}
		switch {
		case loaded.failure == "":
			f.embedded += len(loaded.Data)
			setAttribute(n, key, f.standalone(loaded.Picture).url())
			f.describeImage(n, loaded.Picture)
		case loaded.failure == imageRemote && f.trusted():
			setAttribute(n, key, image.Address)
		case n.Namespace == "svg":
			removeAttribute(n, key)
			f.addNote(loaded.failure, imageName(image.Address))
		default:
			replaceWithHTML(n, f.imageNote(image, loaded.failure))
		}
	}
}

// imageNote returns what stands for an <img>: its alt text and a note, as a link
// if the image is on the web.
func (r *renderer) imageNote(image sanitize.Image, failure message.Format) string {
	note := r.note(failure, imageName(image.Address))
	if alt, formulas := markdown.Extract(sanitize.Attribute(image.Node, "alt")); alt != "" {
		note = escape(formulas.Plain(alt)) + " " + note
	}
	scheme := sanitize.Scheme(image.Address)
	if (scheme == "http" || scheme == "https") && image.Node.Parent.Data != "a" {
		return `<a href="` + escape(image.Address) + `">` + note + "</a>"
	}
	return note
}

// imageName returns an address as a reader would know it.
func imageName(address string) message.Message {
	if sanitize.Scheme(address) == "data" {
		return message.Verbatim(excerpt(address, 30))
	}
	name := strings.TrimPrefix(unescapeURL(address), "attachment:")
	return message.New(`{@a file's name}"%s"`, excerpt(strings.ToValidUTF8(name, "?"), 200))
}

// loadImage finds the picture at an address. It never uses the network.
func (r *renderer) loadImage(address string) loadedImage {
	name := unescapeURL(address)
	switch scheme := sanitize.Scheme(address); {
	case r.tooLarge():
		return loadedImage{failure: imageTooLarge}
	case scheme == "data":
		return asImage(decodeDataURL(address))
	case scheme == "attachment":
		for _, spelling := range []string{name, address} {
			if bundle, ok := r.cell.Attachments[strings.TrimPrefix(spelling, "attachment:")]; ok {
				return asImage(bestPicture(bundle))
			}
		}
		return loadedImage{failure: imageMissing}
	case scheme == "file" || len(scheme) == 1: // one letter is a drive
		return r.localImage(strings.TrimPrefix(name, "file://"))
	case scheme != "" || strings.HasPrefix(strings.ReplaceAll(name, `\`, "/"), "//"):
		return loadedImage{failure: imageRemote}
	}
	if end := strings.IndexAny(name, "?#"); end > 0 && strings.Contains(name[:end], ".") && strings.ContainsAny(address, "?#") {
		name = name[:end] // as in plot.png?raw=true
	}
	return r.localImage(name)
}

func asImage(p Picture) loadedImage {
	if p.MIME == "" {
		return loadedImage{failure: imageUnknown}
	}
	return loadedImage{Picture: p}
}

// localImage reads a file, once for the whole page.
func (r *renderer) localImage(name string) loadedImage {
	if r.readImage == nil || name == "" {
		return loadedImage{failure: imageMissing}
	}
	name = strings.ReplaceAll(name, `\`, "/")
	path := folder{dir: r.opt.Dir}.path(name)
	if loaded, ok := r.images[path]; ok {
		return loaded
	}
	data, err := r.readImage(name)
	loaded := asImage(sniff(data))
	if err != nil {
		refused, _ := errors.AsType[refusal](err)
		loaded = loadedImage{failure: cmp.Or(refused.reason, imageMissing)}
	} else if len(data) > maxImage {
		loaded = loadedImage{failure: imageTooLarge}
	}
	r.images[path] = loaded
	return loaded
}

// standalone returns a picture that is safe as a file of its own: SVG is
// sanitised and written as XML.
func (r *renderer) standalone(p Picture) Picture {
	if p.MIME != svgType {
		return p
	}
	stored, ok := sanitize.Parse(string(p.Data))
	if !ok {
		r.warn(damagedPicture, svgType)
		return Picture{MIME: svgType}
	}
	f := &fragment{renderer: r, origin: svgFile}
	f.keepOnlyDrawings(stored)
	safe := sanitize.Clean(stored, sanitize.Options{})
	f.noteRemovals(safe.Removed)
	f.embedImages(safe.Images)
	walk(safe.Root, func(n *html.Node) bool {
		if n.Parent == safe.Root {
			setAttribute(n, "xmlns", "http://www.w3.org/2000/svg")
			addViewBox(n)
		} else if n.Type == html.ElementNode && n.Namespace != "svg" && n.Parent.Namespace == "svg" {
			setAttribute(n, "xmlns", "http://www.w3.org/1999/xhtml")
		}
		return true
	})
	xml := []byte(sanitize.Render(safe.Root))
	for i, c := range xml {
		if c < ' ' && c != '\n' && c != '\t' { // XML allows no other controls
			xml[i] = ' '
		}
	}
	return Picture{svgType, xml}
}

// keepOnlyDrawings removes what stands beside the <svg> elements of a picture.
// A file may have only one of them.
func (f *fragment) keepOnlyDrawings(root *html.Node) {
	walk(root, func(n *html.Node) bool {
		if !isDrawing(n) || f.origin == svgFile && n != root.FirstChild {
			root.RemoveChild(n)
			if n.Type == html.ElementNode {
				f.addNote(damagedPicture, svgType)
			}
		}
		return false
	})
}
