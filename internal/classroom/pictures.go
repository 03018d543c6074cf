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

// picture reads a picture that the file's text names, and keeps it to be copied.
// It is a [page.Images].
func (b *builder) picture(name string) ([]byte, error) {
	copied := copyName(name)
	if data, ok := b.pictures[copied]; ok {
		return data, nil
	}
	data, err := b.Images(copied)
	if err != nil {
		data, err = b.Images(name)
	}
	if err != nil && b.number > 0 {
		place := filepath.Join(filepath.Dir(b.file.Name), filepath.FromSlash(copied))
		if data = b.dealtPictures()[name]; data == nil {
			b.warn(b.file.Warnf(pf.Pos{}, "a variant's file needs its pictures beside it: put a copy of %q at %s", name, place).Message())
			return nil, err
		}
		b.warn(b.file.Warnf(pf.Pos{}, "there is no %s, so that picture is taken from the handout's students.html", place).Message())
		err = nil
	}
	if err == nil && page.IsPicture(data) {
		b.pictures[copied] = data
	}
	return data, err
}

// pictureFiles returns the copies of the pictures that have been read.
func (b *builder) pictureFiles() (files []outdir.File) {
	for _, name := range slices.Sorted(maps.Keys(b.pictures)) {
		files = append(files, outdir.File{Name: path.Join(variantsDir, name), Data: b.pictures[name]})
	}
	return files
}
