package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
)

// defaultFolder holds the notebooks when no path is given, here or in the binary.
const defaultFolder = "notebooks"

// A source is a notebook to report on.
type source struct {
	path  string
	dir   string // its folder, absolute and free of links: where it runs
	label string // what messages call it
	name  string // of its files in the output folder, without extension
}

func (s source) page() string { return s.name + ".html" }

// place is the same however the path to the notebook's folder was spelled.
func (s source) place() string { return filepath.Join(s.dir, filepath.Base(s.path)) }

// find returns the notebooks in r.Paths, each once and with a name of its own,
// and an error for each path that gave none.
func (r *reporter) find() (sources []source, problems []error) {
	seen := map[string]bool{}
	for _, arg := range r.Paths {
		paths, errs := r.expand(arg)
		problems = append(problems, errs...)
		for _, path := range paths {
			src := source{path: path, dir: resolve(filepath.Dir(path)), label: path}
			if r.builtIn != "" {
				src.label = filepath.Base(path)
			}
			if !seen[src.place()] {
				seen[src.place()] = true
				sources = append(sources, src)
			}
		}
	}
	assignNames(sources)
	return sources, problems
}

// expand returns path if it is a file, and else the notebooks in and below it.
func (r *reporter) expand(path string) (paths []string, problems []error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, []error{plain(err)}
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	var walk func(dir string)
	walk = func(dir string) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			problems = append(problems, plain(err))
		}
		for _, entry := range entries {
			child := filepath.Join(dir, entry.Name())
			switch {
			case strings.HasPrefix(entry.Name(), "."):
			case entry.IsDir():
				if !toolFolders[entry.Name()] {
					walk(child)
				}
			case notebook.IsName(child) && isSpecial(child):
				problems = append(problems, fmt.Errorf("%s: not a notebook, but a pipe or a device", child))
			case notebook.IsName(child) && (dir == path || !isWrittenCopy(child)):
				paths = append(paths, child)
			}
		}
	}
	walk(path)
	if len(paths) == 0 && len(problems) == 0 {
		problems = append(problems, fmt.Errorf("%s: no notebook (*.ipynb) is in this folder", path))
	}
	return paths, problems
}

// isSpecial reports whether path is a file whose reading may never end.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// resolve returns path absolute and free of links, as far as that can be done.
func resolve(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	return path
}

// plain drops the name of the system call from a file's error.
func plain(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", e.Path, e.Err)
	}
	return err
}

// unpackBuiltIn puts the built-in notebooks, with the files that they read, in
// a temporary folder, and makes it the only path.
func (r *reporter) unpackBuiltIn() error {
	notebooks, err := fs.Sub(r.Source, defaultFolder)
	if err != nil {
		return err
	}
	if r.builtIn, err = os.MkdirTemp("", "gamebook-notebooks-"); err != nil {
		return err
	}
	r.Paths = []string{r.builtIn}
	return os.CopyFS(r.builtIn, notebooks)
}
