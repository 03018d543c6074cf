// Package readset records what a run of a notebook has read and written, and
// tells later whether all of that is still as it was.
package readset

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/report/internal/filescan"
)

// A Set is all that a run depends on outside its code.
type Set struct {
	Files []File
	Env   map[string]string // a hash of each variable's value, by its name
	Times bool              // the files' modification times count too
}

// A File is one aspect of a file or a folder, which may be missing.
type File struct {
	Path    string // absolute, or with "." in place of the notebook's folder
	Aspect  Aspect
	Value   string
	ModTime int64
	Written bool // the run made it, and did not read what it held before
}

// An Aspect is what may be learnt of a file.
type Aspect int

// The aspects of a file. Each includes its mode, its size, and the target of a link.
const (
	Existence Aspect = iota // no more than that
	Content                 // its bytes, or a folder's names
	Stamp                   // its [filescan.Stamp], where reading it would take too long
	Location                // its path without links
)

// IsCurrent reports whether everything is as the run of a notebook in dir left it.
func (s Set) IsCurrent(dir string) bool {
	for name, value := range s.Env {
		if hashEnv(name) != value {
			return false
		}
	}
	return !slices.ContainsFunc(s.Files, func(f File) bool { return !f.isCurrent(dir, s.Times) })
}

// Changed returns the absolute paths of the files that the run has read, and that are
// no longer as they were then.
func (s Set) Changed(dir string) (paths []string) {
	for _, f := range s.Files {
		if !f.Written && !f.isCurrent(dir, s.Times) {
			paths = append(paths, filepath.Clean(f.In(dir)))
		}
	}
	return paths
}

// Writes reports whether the run wrote the file at path, or a file in that folder.
func (s Set) Writes(dir, path string) bool {
	return slices.ContainsFunc(s.Files, func(f File) bool { return f.Written && filepath.Clean(f.In(dir)) == path })
}

// hashEnv hides the value, which may be a secret.
func hashEnv(name string) string {
	value, isSet := os.LookupEnv(name)
	return fmt.Sprint(isSet, sha256.Sum256([]byte(value)))
}

// In returns the file's absolute path, for a notebook in dir.
func (f File) In(dir string) string {
	if filepath.IsAbs(f.Path) {
		return f.Path
	}
	return dir + strings.TrimPrefix(f.Path, ".") // Join would drop "link/.."
}

func (f File) isCurrent(dir string, times bool) bool {
	value, modTime := look(f.In(dir), f.Aspect)
	return value == f.Value && (!times || modTime == f.ModTime)
}

// look returns an aspect of the file at path, and its modification time.
func look(path string, aspect Aspect) (value string, modTime int64) {
	h := sha256.New()
	target, _ := os.Readlink(path) // most files are no links
	fmt.Fprintf(h, "%q\n", target)
	info, err := os.Stat(path)
	if err != nil {
		fmt.Fprintln(h, os.IsNotExist(err), os.IsPermission(err))
		return string(h.Sum(nil)), 0
	}
	fmt.Fprintln(h, info.Mode())
	if info.Mode().IsRegular() {
		fmt.Fprintln(h, info.Size())
	}
	switch aspect {
	case Content:
		fmt.Fprintln(h, copyContent(h, path, info) == nil)
	case Stamp:
		fmt.Fprintln(h, filescan.Stamp(path))
	case Location:
		resolved, _ := filepath.EvalSymlinks(path) // it has just been found
		fmt.Fprintln(h, resolved)
	}
	return string(h.Sum(nil)), info.ModTime().UnixNano()
}

// copyContent writes a file's bytes or a folder's names to w. It opens nothing
// else, since a pipe would make it wait.
func copyContent(w io.Writer, path string, info fs.FileInfo) error {
	if info.IsDir() {
		entries, err := os.ReadDir(path)
		for _, entry := range entries {
			fmt.Fprintf(w, "%q %v\n", entry.Name(), entry.Type())
		}
		return err
	}
	if !info.Mode().IsRegular() {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.Copy(w, io.LimitReader(f, info.Size())) // it may keep growing
	return err
}

// relative returns a path as [File.Path] holds it. The built-in notebooks run in
// another folder each time.
func relative(path, dir string) string {
	if strings.HasPrefix(path+"/", dir+"/") {
		return "." + path[len(dir):]
	}
	return path
}
