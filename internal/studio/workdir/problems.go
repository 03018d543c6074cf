package workdir

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/gamebook/gamebook/internal/files/atomicfile"
	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/files/usertext"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Version tells one state of a file from every other.
type Version string

// Absent is the version of a file that is not there.
const Absent Version = ""

func versionOf(data []byte) Version { return Version(fmt.Sprintf("%x", sha256.Sum256(data))) }

// A Problem is the text of a problem file, as it was when it was read.
type Problem struct {
	Text    string  `json:"text"`
	Version Version `json:"version"`
}

// ErrChanged is the error for a file that is no longer as its editor last saw it.
var ErrChanged = message.Errorf("the file has been changed elsewhere")

var errTooLarge = message.Errorf("a problem file holds at most %d KB", pf.MaxFileSize>>10)

func isProblem(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".yaml" || ext == ".yml"
}

// Read returns a problem file, which may be [Absent].
func (d *Dir) Read(name string) (Problem, error) {
	if !isProblem(name) {
		return Problem{}, message.Errorf("%s is not a problem file, whose name ends in .yaml", name)
	}
	f, err := d.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return Problem{Version: Absent}, nil
	} else if err != nil {
		return Problem{}, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, pf.MaxFileSize+1))
	if err != nil {
		return Problem{}, err
	}
	if len(data) > pf.MaxFileSize {
		return Problem{}, message.Errorf("%s: %w", name, errTooLarge)
	}
	text, err := usertext.Decode(data)
	if err != nil {
		return Problem{}, message.Errorf("%s: %w", name, err)
	}
	return Problem{text, versionOf(data)}, nil
}

// Save gives a problem file a new text, if the file is still at the version that was
// edited. Otherwise it fails with [ErrChanged]. Either way it returns what the file now holds.
func (d *Dir) Save(name, text string, edited Version) (Problem, error) {
	if len(text) > pf.MaxFileSize {
		return Problem{}, errTooLarge
	}
	d.changing.Lock()
	defer d.changing.Unlock()
	now, err := d.Read(name)
	switch {
	case err != nil || now.Version != Absent && now.Text == text:
		return now, err
	case now.Version != edited:
		return now, ErrChanged
	}
	file, err := d.pathToWrite(name)
	if err != nil {
		return now, err
	}
	if _, err := usertext.Decode([]byte(text)); err != nil {
		return now, err // it could not be opened again
	}
	if info, err := os.Stat(file); err == nil && info.Mode()&0o200 == 0 {
		return now, message.Errorf("%s is marked as read-only", name)
	}
	if err := atomicfile.Write(paths.Resolve(file), []byte(text)); err != nil {
		return now, err
	}
	return Problem{text, versionOf([]byte(text))}, nil
}

// Create writes a new problem file in a subfolder, or in ".". Its name is as near to the
// title as a free one can be.
func (d *Dir) Create(folder, title, text string) (name string, err error) {
	if len(text) > pf.MaxFileSize {
		return "", errTooLarge
	}
	d.changing.Lock()
	defer d.changing.Unlock()
	name = d.FreeName(folder, title, ".yaml")
	file, err := d.pathToWrite(name)
	if err != nil {
		return "", err
	}
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", err
	}
	_, err = f.WriteString(text)
	return name, cmp.Or(err, f.Close())
}
