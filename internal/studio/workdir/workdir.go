// Package workdir is the folder in which the studio keeps a teacher's work: ordinary
// problem files, and the folders of handouts.
//
// Names have forward slashes, and come from a browser, so none is trusted. None leads
// out of the folder, not even through a link, and none reaches a hidden file.
package workdir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A Dir is a folder of work. It is safe for concurrent use.
type Dir struct {
	path     string
	changing sync.Mutex // is held from looking at a file until it has been changed
}

// At returns the folder at a path.
func At(path string) (*Dir, error) {
	path, err := filepath.Abs(path)
	return &Dir{path: path}, err
}

// String returns the folder's absolute path.
func (d *Dir) String() string { return d.path }

// Path returns the path of a name, which need not exist.
func (d *Dir) Path(name string) (string, error) {
	if !fs.ValidPath(name) || !filepath.IsLocal(name) || strings.Contains(name, `\`) || strings.Contains("/"+name, "/.") {
		return "", outside(name)
	}
	root, err := os.OpenRoot(d.path)
	if errors.Is(err, fs.ErrNotExist) { // it has been deleted, so it holds no links
		return filepath.Join(d.path, filepath.FromSlash(name)), nil
	} else if err != nil {
		return "", err
	}
	defer root.Close()
	if _, err := root.Stat(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", message.Errorf("%w (%w)", outside(name), errors.Unwrap(err))
	}
	return filepath.Join(d.path, filepath.FromSlash(name)), nil
}

// pathToWrite is [Dir.Path], and makes the folder that the name is in.
func (d *Dir) pathToWrite(name string) (string, error) {
	path, err := d.Path(name)
	if err != nil {
		return "", err
	}
	return path, os.MkdirAll(filepath.Dir(path), 0o777)
}

func outside(name string) error {
	return message.Errorf("%q is not a name in the studio's folder", name)
}

// Open opens a regular file or a folder. With it, a Dir is an [fs.FS].
func (d *Dir) Open(name string) (fs.File, error) {
	if name == "." {
		return os.Open(d.path)
	}
	path, err := d.Path(name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, outside(name) // opening a pipe may never end
	}
	return os.Open(path)
}
