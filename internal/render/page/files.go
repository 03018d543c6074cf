package page

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Images reads a local image. Its name is as the text has it, with slashes, such
// as "pictures/board.png" or "../logo.svg", and is not to be trusted.
type Images func(name string) ([]byte, error)

// ImagesOnDisk reads images relative to dir, and only within the project around it.
func ImagesOnDisk(dir string) Images { return folder{dir: dir}.read }

// A folder reads images from the disk. It keeps to its project, so that a
// stranger's notebook cannot publish the pictures of whoever renders it.
type folder struct {
	dir        string
	root       string // if not "", it counts as part of the project
	unconfined bool   // it reads outside the project too
}

// A refusal says why a file is not read.
type refusal struct {
	reason message.Format
	name   string
}

func (r refusal) Error() string            { return r.Message().String() }
func (r refusal) Message() message.Message { return message.New(r.reason, r.name) }

func (f folder) path(name string) string {
	name = filepath.FromSlash(name)
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.dir, name)
}

func (f folder) read(name string) ([]byte, error) {
	file := f.path(name)
	if strings.HasPrefix(filepath.ToSlash(file), "//") && !strings.HasPrefix(file, f.dir) {
		return nil, refusal{imageRemote, name} // a network share
	}
	file, err := realPath(file)
	if err != nil {
		return nil, err
	}
	if !f.unconfined && !f.mayRead(file) {
		return nil, refusal{imageOutside, name}
	}
	switch info, err := os.Stat(file); {
	case err != nil || !info.Mode().IsRegular():
		return nil, refusal{imageUnknown, name}
	case info.Size() > maxImage:
		return nil, refusal{imageTooLarge, name}
	}
	opened, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	return io.ReadAll(io.LimitReader(opened, maxImage)) // a file may hold more than its size says
}

// mayRead reports whether a file, which is free of links, lies in the project.
func (f folder) mayRead(file string) bool {
	within := func(dir string) bool { return dir != "" && paths.Within(file, dir) }
	return within(projectOf(f.dir)) || within(f.root)
}

func realPath(name string) (string, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(name)
}

// projectOf returns the nearest repository or Go module around dir, short of
// the home folder, or else dir.
func projectOf(dir string) string {
	if resolved, err := realPath(dir); err == nil {
		dir = resolved
	}
	home, _ := os.UserHomeDir()
	for d := dir; d != home && d != filepath.Dir(d); d = filepath.Dir(d) {
		for _, marker := range []string{".git", "go.mod"} {
			if _, err := os.Lstat(filepath.Join(d, marker)); err == nil {
				return d
			}
		}
	}
	return dir
}
