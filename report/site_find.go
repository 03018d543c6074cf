package report

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
)

// defaultFolder holds the notebooks when no path is given, here or in the binary.
const defaultFolder = "notebooks"

// An input is a notebook file to make a page of.
type input struct {
	path  string
	dir   string // its folder, absolute and free of links: where it runs
	label string // what messages call it
	name  string // of its files in the output folder, without extension
}

func newInput(path string) input {
	return input{path: path, dir: resolve(filepath.Dir(path)), label: path}
}

func (in input) page() string { return in.name + ".html" }

// realPath is the same however the path to the notebook's folder was spelled.
func (in input) realPath() string { return filepath.Join(in.dir, filepath.Base(in.path)) }

// find returns the notebooks in b.Paths, each once and with a name of its own,
// and an error for each path that gave none.
func (b *builder) find() (inputs []input, problems []error) {
	seen := map[string]bool{}
	for _, arg := range b.Paths {
		paths, errs := expand(arg)
		problems = append(problems, errs...)
		for _, path := range paths {
			in := newInput(path)
			if b.builtInDir != "" {
				in.label = filepath.Base(path)
			}
			if !seen[in.realPath()] {
				seen[in.realPath()] = true
				inputs = append(inputs, in)
			}
		}
	}
	b.nameInputs(inputs)
	return inputs, problems
}

// expand returns path if it is a file, and else the notebooks in and below it.
func expand(path string) (paths []string, problems []error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, []error{err}
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	root := path + string(filepath.Separator) // with this, WalkDir follows a path that is a link
	_ = filepath.WalkDir(root, func(child string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			problems = append(problems, err)
		case entry.IsDir() && child != root && (strings.HasPrefix(entry.Name(), ".") || toolFolders[entry.Name()]):
			return fs.SkipDir
		case entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || !notebook.IsName(child):
			return nil
		case isSpecial(child):
			problems = append(problems, message.Errorf("%s: not a notebook, but a pipe or a device", child))
		case filepath.Dir(child) != filepath.Clean(path) && hasOurPage(child) && hasCopyMark(child):
			return nil // a copy that --ipynb wrote, still beside its page
		default:
			paths = append(paths, child)
		}
		return nil
	})
	if len(paths) == 0 && len(problems) == 0 {
		problems = append(problems, message.Errorf("%s: no notebook (*.ipynb) is in this folder", path))
	}
	return paths, problems
}

// isSpecial reports whether path is a file whose reading may never end.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// resolve returns path absolute and free of links, as far as it exists.
func resolve(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}

// unpackBuiltIn puts the built-in notebooks, with the files that they read, in
// a temporary folder, and makes it the only path.
func (b *builder) unpackBuiltIn() error {
	notebooks, err := fs.Sub(b.Source, defaultFolder)
	if err != nil {
		return err
	}
	if b.builtInDir, err = os.MkdirTemp("", "gamebook-notebooks-"); err != nil {
		return err
	}
	b.Paths = []string{b.builtInDir}
	return os.CopyFS(b.builtInDir, notebooks)
}
