package workdir

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Trash is the subfolder to which discarded work moves. Nothing is ever deleted.
const Trash = "trash"

const maxStem = 60 // characters

// reservedName matches the devices of Windows, and the [Trash].
var reservedName = lazy.Regexp(`(?i)^(con|prn|aux|nul|com\d|lpt\d|trash) *(\.|$)`)

// Stem returns the nearest name to a title that every system allows for a file.
func Stem(title string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(title, func(c rune) bool {
		return !unicode.IsPrint(c) || strings.ContainsRune(` <>:"/\|?*`, c)
	}), " "))
	stem := strings.Trim(string(letters[:min(len(letters), maxStem)]), ". ")
	if stem == "" || reservedName().MatchString(stem) {
		stem = "_" + stem
	}
	return stem
}

// Title returns what a problem file is called, without its folder and extension.
func Title(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// FreeName returns a name for the title that nothing in the folder has, with a number if need be.
func (d *Dir) FreeName(folder, title, ext string) string {
	name := path.Join(folder, Stem(title)+ext)
	for n := 2; paths.IsTaken(filepath.Join(d.path, name)); n++ {
		name = path.Join(folder, fmt.Sprintf("%s (%d)%s", Stem(title), n, ext))
	}
	return name
}

// Rename gives a problem file another title, unless a file has it. It returns the new name.
func (d *Dir) Rename(name, title string) (string, error) {
	if !isProblem(name) || strings.TrimSpace(title) == "" {
		return "", message.Errorf("a problem needs a name")
	}
	d.changing.Lock()
	defer d.changing.Unlock()
	renamed := path.Join(path.Dir(name), Stem(title)+path.Ext(name))
	return renamed, d.move(name, renamed)
}

// MoveTo moves a problem file or a handout to a folder, and returns the free name that it got there.
func (d *Dir) MoveTo(folder, name string) (moved string, err error) {
	d.changing.Lock()
	defer d.changing.Unlock()
	switch {
	case d.IsHandout(name):
		moved = d.FreeName(folder, path.Base(name), "")
	case isProblem(name):
		moved = d.FreeName(folder, Title(name), path.Ext(name))
	default:
		return "", message.Errorf("%s is neither a problem file nor a handout", name)
	}
	return moved, d.move(name, moved)
}

func (d *Dir) move(name, to string) error {
	oldPath, oldErr := d.Path(name)
	newPath, newErr := d.pathToWrite(to)
	if err := cmp.Or(oldErr, newErr); err != nil {
		return err
	}
	// Where capitals make no difference, a file is in its own way.
	old, _ := os.Lstat(oldPath)
	if inTheWay, err := os.Lstat(newPath); err == nil && !os.SameFile(old, inTheWay) {
		return message.Errorf("there is a problem called %q already", Title(to))
	}
	return os.Rename(oldPath, newPath)
}
