package classroom

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/files/outdir"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
)

// A variant's file has the text of the problem file as it was typed. So that it
// finds its pictures wherever the handout goes, they are copied to its side.

// copyName returns where the copy of a picture lies, from the folder of a
// variant's file. That is the name in the text, unless it leads out of the folder.
// Teachers keep the folders of earlier releases, so these names may not change.
func copyName(name string) string {
	name = path.Clean(name)
	if fs.ValidPath(name) && !strings.Contains(name, ":") && !anyVariantName.MatchString(name) {
		return name
	}
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("pictures/%x-%s", sum[:4], strings.ReplaceAll(path.Base(name), ":", "-"))
}

// readPicture reads a picture that the file's text names, and keeps it to be copied.
func (b *builder) readPicture(name string) ([]byte, error) {
	copied := copyName(name)
	if data, ok := b.pictures[copied]; ok {
		return data, nil
	}
	data, err := b.Images(copied)
	if err != nil {
		data, err = b.Images(name)
	}
	if err == nil && page.IsPicture(data) {
		b.pictures[copied] = data
	}
	return data, err
}

// picture is [builder.readPicture] for a picture that a sheet shows. If a variant's
// file lacks it, it looks in that variant's handout, or says where to put it.
func (b *builder) picture(name string) ([]byte, error) {
	data, err := b.readPicture(name)
	if err == nil || b.number == 0 {
		return data, err
	}
	place := filepath.Join(filepath.Dir(b.file.Name), filepath.FromSlash(copyName(name)))
	if data = b.dealtPictures()[name]; data == nil {
		b.warn(b.file.Warnf(pf.Pos{}, "a variant's file needs its pictures beside it: put a copy of %q at %s", name, place).Message())
		return nil, err
	}
	b.warn(b.file.Warnf(pf.Pos{}, "there is no %s, so that picture is taken from the handout's students.html", place).Message())
	b.pictures[copyName(name)] = data
	return data, nil
}

// readTranslations reads the pictures of a variant's texts in the other language,
// in which it may be retaken.
func (b *builder) readTranslations(f *pf.File) {
	texts := []pf.Text{f.Text}
	for _, q := range f.Questions {
		texts = append(texts, q.Text)
	}
	for _, text := range texts {
		for _, version := range text {
			if version.Lang == "" || version.Lang == string(b.Lang) {
				continue
			}
			markdown, _ := f.Expand(pf.Text{version}) // a variant's texts can be computed
			document.Markdown(markdown).ReplaceImages(func(address string) string {
				page.LoadPicture(address, b.readPicture)
				return ""
			})
		}
	}
}

// pictureFiles returns the copies of the pictures that have been read.
func (b *builder) pictureFiles() (files []outdir.File) {
	for _, name := range slices.Sorted(maps.Keys(b.pictures)) {
		files = append(files, outdir.File{Name: path.Join(variantsDir, name), Data: b.pictures[name]})
	}
	return files
}
