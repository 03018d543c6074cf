package page

import (
	"bytes"
	"encoding/base64"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// A Picture is an image file in memory.
type Picture struct {
	MIME string
	Data []byte
}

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
		var end string // of the comment or declaration that rest begins with
		switch tag, _, _ := bytes.Cut(rest[:min(len(rest), 1000)], []byte(">")); {
		case bytes.HasPrefix(rest, []byte("<!--")):
			end = "-->"
		case bytes.HasPrefix(rest, []byte("<!")) && bytes.Contains(tag, []byte("[")):
			end = "]>"
		case bytes.HasPrefix(rest, []byte("<!")) || bytes.HasPrefix(rest, []byte("<?")):
			end = ">"
		default:
			if name := rootName(rest); name == "svg" || strings.HasSuffix(name, ":svg") {
				return len(data) - len(rest)
			}
			return -1
		}
		_, rest, _ = bytes.Cut(rest, []byte(end))
	}
}

// rootName returns the name of the tag that data begins with, or "".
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
	if sanitize.Scheme(header) != "data" {
		return Picture{}, false
	}
	data = unescapeURL(data)
	if strings.HasSuffix(header, ";base64") {
		return decodePicture("", data)
	}
	return sniff([]byte(data))
}

// bestPicture returns the first picture of a bundle that can be read, SVG for preference.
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
