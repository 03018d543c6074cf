package page

import (
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/net/html"
)

// image writes an <img> with its picture embedded, or a note in its place.
func (f *fragment) image(n *html.Node) {
	address := strings.TrimSpace(restore(attribute(n, "src"), f.lifted(), asWritten))
	p, problem := f.load(address)
	if problem == nil && p.MIME == svgType && f.where == inImage {
		problem = &imageNotImage // or a file could hold itself
	}
	switch {
	case problem == nil:
		f.offer(p, f.where)
		if p.MIME == svgType {
			p = f.standalone(p)
		}
		address = p.url()
	case problem != &imageRemote || !f.trusted():
		note := f.note(*problem, imageName(address))
		if alt := restore(attribute(n, "alt"), f.lifted(), asPlain); alt != "" {
			note = escape(alt) + " " + note
		}
		if s := scheme(address); (s == "http" || s == "https") && (n.Parent == nil || n.Parent.Data != "a") {
			note = `<a href="` + escape(address) + `">` + note + "</a>"
		}
		f.out.WriteString(note)
		return
	}
	f.visible = true
	f.write("img", n, ` src="`+escape(address)+`"`)
}

// imageName returns an address as a reader would know it.
func imageName(address string) string {
	if scheme(address) == "data" {
		return shorten(address, 30)
	}
	if unescaped, err := url.PathUnescape(address); err == nil {
		address = unescaped
	}
	return `"` + shorten(strings.ToValidUTF8(strings.TrimPrefix(address, "attachment:"), "?"), 200) + `"`
}

// load returns the picture at an address, or what to say of it.
func (r *renderer) load(address string) (p Picture, problem *phrase) {
	if r.embedded > MaxSize {
		return p, &imageTooLarge
	}
	defer func() { r.embedded += len(p.Data) }()
	unescaped, err := url.PathUnescape(address)
	if err != nil {
		unescaped = address
	}
	ok := false
	switch s := scheme(address); {
	case s == "data":
		p, ok = decodeDataURL(address)
	case s == "attachment":
		bundle, found := r.attachments[strings.TrimPrefix(unescaped, "attachment:")]
		if !found {
			if bundle, found = r.attachments[strings.TrimPrefix(address, "attachment:")]; !found {
				return p, &imageMissing
			}
		}
		p, ok = bestPicture(bundle)
	case s == "file" || len(s) == 1: // a drive letter
		return r.local(strings.TrimPrefix(unescaped, "file://"))
	case s != "" || strings.HasPrefix(strings.ReplaceAll(unescaped, `\`, "/"), "//"):
		return p, &imageRemote
	default:
		if end := strings.IndexAny(unescaped, "?#"); end > 0 && strings.Contains(unescaped[:end], ".") && strings.ContainsAny(address, "?#") {
			unescaped = unescaped[:end] // as in plot.png?raw=true
		}
		return r.local(unescaped)
	}
	if !ok {
		return p, &imageNotImage
	}
	return p, nil
}

// A localImage is the outcome of reading a file once.
type localImage struct {
	picture Picture
	problem *phrase
}

func (r *renderer) local(name string) (Picture, *phrase) {
	if r.opt.Images != nil && name != "" {
		data, err := r.opt.Images(strings.ReplaceAll(name, `\`, "/"))
		if refused, ok := errors.AsType[refusal](err); ok {
			return Picture{}, refused.why
		} else if err != nil {
			return Picture{}, &imageMissing
		}
		if p, ok := sniff(data); ok {
			return p, nil
		}
		return Picture{}, &imageNotImage
	}
	if r.opt.Dir == "" || name == "" {
		return Picture{}, &imageMissing
	}
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(r.opt.Dir, path)
	}
	image, ok := r.images[path]
	if !ok {
		if r.images == nil {
			r.images = map[string]localImage{}
		}
		image.picture, image.problem = r.readImage(path)
		r.images[path] = image
		r.page.Files = append(r.page.Files, path)
	}
	return image.picture, image.problem
}

// readImage reads a file if it is an image inside the notebook's project: a
// stranger's notebook must not publish the pictures of whoever renders it.
func (r *renderer) readImage(path string) (Picture, *phrase) {
	if strings.HasPrefix(filepath.ToSlash(path), "//") && !strings.HasPrefix(path, r.opt.Dir) {
		return Picture{}, &imageRemote // a network share
	}
	path, err := realPath(path)
	if err != nil {
		return Picture{}, &imageMissing
	}
	if within, err := filepath.Rel(projectOf(r.opt.Dir), path); !r.opt.Trust && (err != nil || !filepath.IsLocal(within)) {
		return Picture{}, &imageOutside
	}
	switch info, err := os.Stat(path); {
	case err != nil || !info.Mode().IsRegular():
		return Picture{}, &imageNotImage
	case info.Size() > MaxImage:
		return Picture{}, &imageTooLarge
	}
	file, err := os.Open(path)
	if err != nil {
		return Picture{}, &imageMissing
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxImage))
	if p, ok := sniff(data); ok && err == nil {
		return p, nil
	}
	return Picture{}, &imageNotImage
}

func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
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

// Images reads the local image of a given name, which is as the text has it,
// with slashes: "pictures/board.png", "../logo.svg". The name is not to be trusted.
type Images func(name string) ([]byte, error)

// ImagesIn reads images from a file system.
func ImagesIn(fsys fs.FS) Images {
	return func(name string) ([]byte, error) { return fs.ReadFile(fsys, path.Clean(name)) }
}

// ImagesOnDisk reads images relative to dir, and only within its project.
func ImagesOnDisk(dir string) Images {
	return func(name string) ([]byte, error) {
		p, problem := (&renderer{opt: Options{Dir: dir}}).local(name)
		if problem != nil {
			return nil, refusal{problem}
		}
		return p.Data, nil
	}
}

type refusal struct{ why *phrase }

func (r refusal) Error() string { return string(*r.why) }
