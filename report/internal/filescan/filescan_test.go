//go:build unix

package filescan

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func notIgnored(_ string, info fs.FileInfo) bool { return info.Name() != "ignored" }

func TestScan(t *testing.T) {
	t.Chdir(t.TempDir())
	epoch := time.Unix(1e9, 0)
	// Every file has one modification time, which so tells nothing.
	write := func(path, text string) error {
		time.Sleep(15 * time.Millisecond) // past a tick of the file system's clock
		return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666), os.Chtimes(path, epoch, epoch))
	}
	large := strings.Repeat("x", maxFileRead)
	must(t, errors.Join(write("in/a", "1"), write("in/large", large+"1"), write("out/b", "1"), write("out/dir/c", "1")))

	steps := []struct {
		name             string
		do               func() error
		stamps, contents bool // which change
	}{
		{"nothing", func() error { return nil }, false, false},
		{"the same bytes", func() error { return write("in/a", "1") }, true, false},
		{"other bytes", func() error { return write("in/a", "2") }, true, true},
		{"other bytes in a large file", func() error { return write("in/large", large+"2") }, true, true},
		{"a file below", func() error { return write("in/x/y/z", "") }, true, true},
		{"a new name", func() error { return os.Rename("in/x/y/z", "in/x/z") }, true, true},
		{"a removal", func() error { return os.Remove("in/x/z") }, true, true},
		{"what is filtered out", func() error { return write("in/new/ignored/file", "") }, false, false},
		{"a pipe", func() error { return syscall.Mkfifo("in/pipe", 0o666) }, false, false},
		{"links", func() error { return errors.Join(os.Symlink("../out/b", "in/b"), os.Symlink("../out/dir", "in/dir")) }, true, true},
		{"a linked file", func() error { return write("out/b", "2") }, true, true},
		{"a linked folder", func() error { return write("out/dir/c", "2") }, true, true},
		{"a loop", func() error { return os.Symlink("..", "in/x/up") }, true, true},
	}
	last, err := Scan("in", notIgnored)
	must(t, err)
	lastQuick, _ := Stat("in", notIgnored)
	for _, step := range steps {
		must(t, step.do())
		now, err := Scan("in", notIgnored)
		must(t, err)
		quick, _ := Stat("in", notIgnored)
		if stamps, contents := quick.Digest != lastQuick.Digest, now.Digest != last.Digest; stamps != step.stamps || contents != step.contents {
			t.Errorf("%s: stamps changed %v, contents %v; want %v, %v", step.name, stamps, contents, step.stamps, step.contents)
		}
		if !maps.Equal(quick.Stamps, now.Stamps) || now.Stamps["in/a"] != Stamp("in/a") {
			t.Errorf("%s: Stat and Scan disagree", step.name)
		}
		last, lastQuick = now, quick
	}
}

func TestHugeFolderIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("makes 20,000 files")
	}
	dir := t.TempDir()
	first := filepath.Join(dir, "first")
	must(t, os.WriteFile(first, nil, 0o666))
	for i := range MaxEntries {
		must(t, os.Link(first, filepath.Join(dir, strconv.Itoa(i))))
	}
	if _, err := Scan(dir, notIgnored); !errors.Is(err, ErrTooMany) {
		t.Errorf("got %v, want %v", err, ErrTooMany)
	}
}
