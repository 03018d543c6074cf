package plots_test

import (
	"bytes"
	"flag"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "redraw the pictures of docs/plots.md")

// TestGallery runs the cells of the gallery as one program, in which each Show
// saves the next picture that the page links to.
func TestGallery(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the go command")
	}
	source, pictures := galleryProgram(t, string(read(t, "../docs/plots.md")))
	dir := t.TempDir()
	main, program := filepath.Join(dir, "main.go"), filepath.Join(dir, "gallery.exe")
	if err := os.WriteFile(main, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	run := exec.Command(program)
	run.Dir = dir
	for _, cmd := range []*exec.Cmd{exec.Command("go", "build", "-ldflags=-s", "-o", program, main), run} {
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", cmd, err, out)
		}
	}
	for _, name := range pictures {
		got, stored := read(t, filepath.Join(dir, name)), filepath.Join("../docs/img", name)
		if *update {
			if err := os.WriteFile(stored, got, 0o666); err != nil {
				t.Fatal(err)
			}
		} else if essence(t, name, got) != essence(t, name, read(t, stored)) {
			t.Errorf("%s has changed: redraw it with -update, and look at it", stored)
		}
	}
}

func galleryProgram(t *testing.T, page string) (source string, pictures []string) {
	var declarations, main string
	for _, cell := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(page, -1) {
		before, after, _ := strings.Cut(cell[1], "%%\n")
		declarations, main = declarations+before, main+"{\n"+after+"}\n"
	}
	for _, link := range regexp.MustCompile(`\]\(img/(.*?)\)`).FindAllStringSubmatch(page, -1) {
		pictures = append(pictures, link[1])
	}
	if shown := strings.Count(main, ".Show()"); shown != len(pictures) || shown == 0 {
		t.Fatalf("the cells show %d pictures, and the page links to %d", shown, len(pictures))
	}
	for _, name := range pictures {
		main = strings.Replace(main, ".Show()", fmt.Sprintf(".Save(%q)", name), 1)
	}
	return "package main\n" + declarations + "func main() {\n" + main + "}\n", pictures
}

// essence returns what must not change in a picture. Processors that fuse
// multiplication with addition round coordinates in their own way.
func essence(t *testing.T, name string, data []byte) string {
	exact := runtime.GOARCH == "amd64"
	if strings.HasSuffix(name, ".svg") {
		if exact {
			return string(data)
		}
		return strings.Join(parseSVG(t, data).texts(), "\n")
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img.Bounds().String()
}
