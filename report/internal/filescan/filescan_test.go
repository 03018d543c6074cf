//go:build unix

package filescan

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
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

func TestStat(t *testing.T) {
	t.Chdir(t.TempDir())
	epoch := time.Unix(1e9, 0)
	// Every file has one modification time, which so tells nothing.
	write := func(path, text string) error {
		time.Sleep(15 * time.Millisecond) // past a tick of the file system's clock
		return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666), os.Chtimes(path, epoch, epoch))
	}
	must(t, errors.Join(write("in/a", "1"), write("out/b", "1"), write("out/dir/c", "1")))

	steps := []struct {
		name    string
		do      func() error
		changes bool
	}{
		{"nothing", func() error { return nil }, false},
		{"the same bytes", func() error { return write("in/a", "1") }, true},
		{"other bytes", func() error { return write("in/a", "2") }, true},
		{"a file below", func() error { return write("in/x/y/z", "") }, true},
		{"a new name", func() error { return os.Rename("in/x/y/z", "in/x/z") }, true},
		{"a removal", func() error { return os.Remove("in/x/z") }, true},
		{"what is filtered out", func() error { return write("in/new/ignored/file", "") }, false},
		{"a pipe", func() error { return syscall.Mkfifo("in/pipe", 0o666) }, false},
		{"links", func() error { return errors.Join(os.Symlink("../out/b", "in/b"), os.Symlink("../out/dir", "in/dir")) }, true},
		{"a linked file", func() error { return write("out/b", "2") }, true},
		{"a linked folder", func() error { return write("out/dir/c", "2") }, true},
		{"a loop", func() error { return os.Symlink("..", "in/x/up") }, true},
	}
	last, err := Stat("in", notIgnored)
	must(t, err)
	for _, step := range steps {
		must(t, step.do())
		now, err := Stat("in", notIgnored)
		must(t, err)
		if changed := now.Digest != last.Digest; changed != step.changes || now.Stamps["in/a"] != Stamp("in/a") {
			t.Errorf("%s: changed = %v, and the stamps are %q", step.name, changed, now.Stamps)
		}
		last = now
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
	if _, err := Stat(dir, notIgnored); !errors.Is(err, ErrTooMany) {
		t.Errorf("got %v, want %v", err, ErrTooMany)
	}
}
