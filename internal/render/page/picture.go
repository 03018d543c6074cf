package page

import (
	"bytes"
	"encoding/base64"
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/notebook"
)

const svgType = "image/svg+xml"

// sniff returns data as a picture, if that is what it is.
func sniff(data []byte) (Picture, bool) {
	at := func(i int, magic string) bool { return len(data) > i && bytes.HasPrefix(data[i:], []byte(magic)) }
	mime := ""
	switch {
	case at(0, "\x89PNG\r\n\x1a\n"):
		mime = "image/png"
	case at(0, "\xff\xd8\xff"):
		mime = "image/jpeg"
	case at(0, "GIF87a") || at(0, "GIF89a"):
		mime = "image/gif"
	case at(0, "RIFF") && at(8, "WEBP"):
		mime = "image/webp"
	case at(4, "ftypavif"):
		mime = "image/avif"
	case at(0, "BM") && at(6, "\x00\x00\x00\x00"):
		mime = "image/bmp"
	case svgStart(data) >= 0:
		mime = svgType
	}
	return Picture{mime, data}, mime != ""
}

// svgStart returns where the root element of an XML file begins if it is svg,
// and otherwise -1.
func svgStart(data []byte) int {
	rest := data
	for {
		rest = bytes.TrimLeft(rest, " \t\r\n\ufeff")
		end := ">"
		switch tag, _, _ := bytes.Cut(rest[:min(len(rest), 1000)], []byte(">")); {
		case bytes.HasPrefix(rest, []byte("<!--")):
			end = "-->"
		case bytes.HasPrefix(rest, []byte("<!")) && bytes.Contains(tag, []byte("[")):
			end = "]>"
		case bytes.HasPrefix(rest, []byte("<!")) || bytes.HasPrefix(rest, []byte("<?")):
		default:
			if name := rootName(rest); name == "svg" || strings.HasSuffix(name, ":svg") {
				return len(data) - len(rest)
			}
			return -1
		}
		_, rest, _ = bytes.Cut(rest, []byte(end))
	}
}

func rootName(data []byte) string {
	if end := bytes.IndexAny(data[:min(len(data), 40)], " \t\r\n/>"); end > 0 && data[0] == '<' {
		return string(data[1:end])
	}
	return ""
}

// svgElement returns an SVG file as HTML has it: no prologue, and no prefix on its names.
func svgElement(data []byte) string {
	data = data[max(svgStart(data), 0):]
	if prefix := strings.TrimSuffix(rootName(data), "svg"); prefix != "" {
		return strings.NewReplacer("<"+prefix, "<", "</"+prefix, "</").Replace(string(data))
	}
	return string(data)
}

// decodePicture reads a picture as a bundle holds it: SVG as text, others in base64.
func decodePicture(mime, data string) (Picture, bool) {
	if mime == svgType && strings.Contains(data, "<") {
		return sniff([]byte(data))
	}
	raw, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.ReplaceAll(data, " ", ""), "=\r\n"))
	if err != nil {
		return Picture{}, false
	}
	return sniff(raw)
}

func decodeDataURL(address string) (Picture, bool) {
	header, data, _ := strings.Cut(address, ",")
	if scheme(header) != "data" {
		return Picture{}, false
	}
	if unescaped, err := url.PathUnescape(data); err == nil {
		data = unescaped
	}
	if strings.HasSuffix(header, ";base64") {
		return decodePicture("", data)
	}
	return sniff([]byte(data))
}

// bestPicture returns the best picture of a bundle.
func bestPicture(b notebook.Bundle) (Picture, bool) {
	for _, mime := range []string{svgType, "image/png", "image/jpeg", "image/jpg", "image/gif", "image/webp", "image/avif", "image/bmp"} {
		if p, ok := decodePicture(mime, b[mime]); ok {
			return p, true
		}
	}
	return Picture{}, false
}

// svgEscaper escapes only what a URL in an attribute cannot hold; base64 would
// add a third to everything.
var svgEscaper = strings.NewReplacer("%", "%25", "#", "%23", "\n", "%0A", "\r", "", "\t", "%09", "<", "%3C", ">", "%3E", "'", "%27", `"`, "%22")

// url returns the picture as a data URL.
func (p Picture) url() string {
	if p.MIME == svgType {
		return "data:" + svgType + "," + svgEscaper.Replace(string(p.Data))
	}
	return "data:" + p.MIME + ";base64," + base64.StdEncoding.EncodeToString(p.Data)
}

// standalone returns an SVG file sanitised, as well-formed XML.
func (r *renderer) standalone(p Picture) Picture {
	xml := r.sanitise(svgElement(p.Data), inImage, nil).html
	return Picture{svgType, []byte(strings.Map(func(c rune) rune {
		if c < ' ' && c != '\n' && c != '\t' {
			return ' '
		}
		return c
	}, xml))}
}

// rank says how good a claim a picture from where has to be the page's
// thumbnail: a tagged cell's comes before an output, and that before prose.
func (r *renderer) rank(where place) int {
	switch {
	case r.tagged:
		return 3
	case where != inProse:
		return 2
	}
	return 1
}

// offer makes p the thumbnail, unless an earlier picture has as good a claim.
func (r *renderer) offer(p Picture, where place) {
	if rank := r.rank(where); rank > r.pictureRank {
		r.picture, r.pictureRank = p, rank
	}
}

func (f *fragment) offerDrawing(n *html.Node) {
	if f.rank(f.where) > f.pictureRank {
		var b bytes.Buffer
		if html.Render(&b, n) == nil {
			f.offer(Picture{svgType, b.Bytes()}, f.where)
		}
	}
}

// offerHidden takes the thumbnail from a tagged cell that the page leaves out.
func (r *renderer) offerHidden(c notebook.Cell) {
	for _, out := range c.Outputs {
		if !r.tagged {
			return
		}
		if p, ok := bestPicture(out.Data); ok {
			r.offer(p, inOutput)
		}
	}
}

// thumbnail returns the page's picture, fit to stand alone.
func (r *renderer) thumbnail() Picture {
	if r.picture.MIME != svgType {
		return r.picture
	}
	quiet := &renderer{opt: Options{Dir: r.opt.Dir}, warned: map[string]int{}} // its faults are already told
	return quiet.standalone(r.picture)
}
