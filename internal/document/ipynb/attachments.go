package ipynb

import (
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/page"
)

// An album holds the user's images of one notebook, each read and encoded once.
type album struct {
	images    page.Images
	byAddress map[string]attachment
}

// An attachment is an image as a cell holds it. The zero value is none.
type attachment struct {
	name   string
	bundle notebook.Bundle
}

// attach puts the image at an address into a cell, and returns its address there.
// It returns "" if there is no such image.
func (a *album) attach(cell *notebook.Cell, address string) string {
	found, known := a.byAddress[address]
	if !known {
		if picture := page.LoadPicture(address, a.images); picture.MIME != "" {
			extension := strings.TrimSuffix(strings.TrimPrefix(picture.MIME, "image/"), "+xml")
			found.name = fmt.Sprintf("image-%d.%s", len(a.byAddress)+1, extension)
			found.bundle = notebook.Bundle{picture.MIME: base64.StdEncoding.EncodeToString(picture.Data)}
		}
		a.byAddress[address] = found
	}
	if found.name == "" {
		return ""
	}
	if cell.Attachments == nil {
		cell.Attachments = map[string]notebook.Bundle{}
	}
	cell.Attachments[found.name] = found.bundle
	return "attachment:" + found.name
}
