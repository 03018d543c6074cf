package page

import "github.com/gamebook/gamebook/internal/text/locale"

// LoadPicture returns the picture that a page would show for the address of an
// image, or no picture. images may be nil.
func LoadPicture(address string, images Images) Picture {
	r := newRenderer(Options{}, locale.English, images)
	return r.standalone(r.loadImage(address).Picture)
}

// IsPicture reports whether data is an image file that a page can show.
func IsPicture(data []byte) bool { return sniff(data).MIME != "" }
