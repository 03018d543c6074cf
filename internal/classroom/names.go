package classroom

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/gamebook/gamebook/internal/files/outdir"
)

// A later run knows the files of a handout by these names and marks. Teachers
// keep the folders of earlier releases, so none of them may change.

const (
	sheetsName  = "students" // without the extension
	keyName     = "teacher"
	variantsDir = "variants"

	// variantMark is the first line of a variant's file, in either language.
	variantMark = "# Variant %d of a gamebook handout.\n"
)

var (
	anyVariantMark = regexp.MustCompile(`^\x{feff}?# Variant (\d+) of a gamebook handout\.\r?\n`)
	anyVariantName = regexp.MustCompile(`^\d{2,3}\.yaml$`)
)

func variantName(number int) string { return fmt.Sprintf("%s/%02d.yaml", variantsDir, number) }

// variantFile marks a problem file as the variant of this number, in place of
// any mark that it has from an earlier handout.
func variantFile(number int, yaml string) outdir.File {
	text := fmt.Sprintf(variantMark, number) + markLine().ReplaceAllString(yaml, "")
	return outdir.File{Name: variantName(number), Data: []byte(text)}
}

// isVariantFile reports whether a file is marked as the variant that its name
// says. A teacher's copy of a variant under another number is not.
func isVariantFile(name string, data []byte) bool {
	mark := anyVariantMark.FindSubmatch(data)
	if mark == nil {
		return false
	}
	number, err := strconv.Atoi(string(mark[1]))
	return err == nil && variantName(number) == name
}
