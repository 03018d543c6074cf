package outdir

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// A folder of the first release has no record, and neither has one whose files
// were copied one by one. Their files are known by what they hold.

// IsPage reports whether path is a page that gamebook drew, changed since or not.
func IsPage(path string) bool {
	head, _ := ends(path)
	return bytes.Contains(head, []byte(`<meta name="generator" content="gamebook`))
}

// RecognisePage tells the state of a page, or of its PDF, that is in no record.
func RecognisePage(path string) State {
	ext := filepath.Ext(path)
	if !IsPage(strings.TrimSuffix(path, ext) + ".html") {
		return Foreign
	}
	switch head, tail := ends(path); {
	case ext == ".html" && bytes.HasSuffix(bytes.TrimSpace(tail), []byte("</html>")):
		return Marked
	case ext == ".html":
		return Edited
	case ext == ".pdf" && bytes.Contains(head, []byte("Headless")) && bytes.Contains(head, []byte("/Producer (Skia/PDF")):
		return Marked // a browser that a person prints from is not headless
	}
	return Foreign
}

// ends returns the first and the last bytes of a regular file, or nothing.
func ends(path string) (head, tail []byte) {
	const size = 4096
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, nil
	}
	defer f.Close()
	head, _ = io.ReadAll(io.NewSectionReader(f, 0, size))
	tail, _ = io.ReadAll(io.NewSectionReader(f, max(info.Size()-size, 0), size))
	return head, tail
}
