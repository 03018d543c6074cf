package page

import (
	"bytes"
	"encoding/base64"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
)

// A Picture is an image file in memory. The zero value is no picture.
type Picture struct {
	MIME string
	Data []byte
}

const svgType = "image/svg+xml"

// sniff returns data as a picture, if that is what it is.
func sniff(data []byte) Picture {
	at := func(i int, magic string) bool { return len(data) > i && bytes.HasPrefix(data[i:], []byte(magic)) }
	switch {
	case at(0, "\x89PNG\r\n\x1a\n"):
		return Picture{"image/png", data}
	case at(0, "\xff\xd8\xff"):
		return Picture{"image/jpeg", data}
	case at(0, "GIF87a") || at(0, "GIF89a"):
		return Picture{"image/gif", data}
	case at(0, "RIFF") && at(8, "WEBP"):
		return Picture{"image/webp", data}
	case at(4, "ftypavif"):
		return Picture{"image/avif", data}
	case at(0, "BM") && at(6, "\x00\x00\x00\x00"):
		return Picture{"image/bmp", data}
	}
	return sniffSVG(data)
}

// sniffSVG returns an SVG file as HTML has it: no prologue, and no prefix on its names.
func sniffSVG(data []byte) Picture {
	data = skipPrologue(data)
	end := bytes.IndexAny(data[:min(len(data), 40)], " \t\r\n/>")
	switch tag := string(data[:max(end, 0)]); {
	case tag == "<svg":
		return Picture{svgType, data}
	case strings.HasPrefix(tag, "<") && strings.HasSuffix(tag, ":svg"):
		prefix := strings.TrimSuffix(tag[1:], "svg")
		return Picture{svgType, []byte(strings.NewReplacer("<"+prefix, "<", "</"+prefix, "</").Replace(string(data)))}
	}
	return Picture{}
}

// skipPrologue returns an XML file from its root element on.
func skipPrologue(data []byte) []byte {
	for {
		data = bytes.TrimLeft(data, " \t\r\n\ufeff")
		switch tag, afterTag, _ := bytes.Cut(data, []byte(">")); {
		case bytes.HasPrefix(tag, []byte("<!--")):
			_, data, _ = bytes.Cut(data, []byte("-->"))
		case bytes.HasPrefix(tag, []byte("<!")) && bytes.Contains(tag, []byte("[")):
			_, data, _ = bytes.Cut(data, []byte("]>"))
		case bytes.HasPrefix(tag, []byte("<!")) || bytes.HasPrefix(tag, []byte("<?")):
			data = afterTag
		default:
			return data
		}
	}
}

// decodePicture reads a picture as a bundle holds it: SVG as text, others in base64.
func decodePicture(mime, data string) Picture {
	if mime == svgType && strings.Contains(data, "<") {
		return sniff([]byte(data))
	}
	raw, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.ReplaceAll(data, " ", ""), "=\r\n"))
	if err != nil {
		return Picture{}
	}
	return sniff(raw)
}

func decodeDataURL(address string) Picture {
	header, data, _ := strings.Cut(address, ",")
	data = unescapeURL(data)
	if strings.HasSuffix(header, ";base64") {
		return decodePicture("", data)
	}
	return sniff([]byte(data))
}

// bestPicture returns the first picture of a bundle that can be read, SVG for preference.
func bestPicture(b notebook.Bundle) Picture {
	for _, mime := range []string{svgType, "image/png", "image/jpeg", "image/jpg", "image/gif", "image/webp", "image/avif", "image/bmp"} {
		if p := decodePicture(mime, b[mime]); p.MIME != "" {
			return p
		}
	}
	return Picture{}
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
