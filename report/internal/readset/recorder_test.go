//go:build unix

package readset

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/access"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tempDir(t *testing.T) string {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	return dir
}

// write gives every file one modification time, which so tells nothing.
func write(path, text string) error {
	epoch := time.Unix(1e9, 0)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666), os.Chtimes(path, epoch, epoch))
}

// waitForTick lets the file system's clock move on.
func waitForTick() { time.Sleep(15 * time.Millisecond) }

func TestChangesDuringARun(t *testing.T) {
	kinds := map[string]access.Kind{"stat": access.Stat, "read": access.Read, "edit": access.Edit, "create": access.Create}
	// The file holds 1 at first. A word is an access, "remove", or a text to write.
	for steps, kept := range map[string]bool{
		"read":                      true,
		"2 read":                    true,
		"read 2":                    false,
		"read 2 1":                  false,
		"read remove":               false,
		"remove stat create 1":      false,
		"read create 2":             false,
		"read create 1":             true,
		"create 2 read create 3":    true,
		"create 2 stat read remove": true,
		"edit 1":                    true,
		"edit 11":                   false,
	} {
		dir := tempDir(t)
		path := dir + "/n.txt"
		must(t, write(path, "1"))
		waitForTick()
		r := NewRecorder(dir)
		for step := range strings.FieldsSeq(steps) {
			if kind, ok := kinds[step]; ok {
				r.Add(access.Access{Kind: kind, Name: path})
			} else if step == "remove" {
				must(t, os.Remove(path))
			} else {
				must(t, write(path, step))
			}
		}
		set, err := r.Finish()
		if kept && (err != nil || !set.IsCurrent(dir)) || !kept && fmt.Sprint(err) != "n.txt changed while it ran" {
			t.Errorf("%s: got %v, want kept = %v", steps, err, kept)
		}
	}
}

func record(dir string, accesses ...access.Access) (Set, error) {
	r := NewRecorder(dir)
	for _, a := range accesses {
		r.Add(a)
	}
	return r.Finish()
}

func TestTimesCountOnlyIfTheCodeMayLook(t *testing.T) {
	dir := tempDir(t)
	must(t, write(dir+"/a", "1"))
	read := access.Access{Kind: access.Read, Name: dir + "/a"}
	without, err1 := record(dir, read)
	with, err2 := record(dir, read, access.Access{Kind: access.Times})
	must(t, errors.Join(err1, err2, os.Chtimes(dir+"/a", time.Now(), time.Now())))
	if !without.IsCurrent(dir) || with.IsCurrent(dir) {
		t.Errorf("after a touch, current = %v without times and %v with them", without.IsCurrent(dir), with.IsCurrent(dir))
	}
}

func TestLargeFileIsKnownByItsStamp(t *testing.T) {
	dir := tempDir(t)
	large := strings.Repeat("x", maxRead)
	must(t, write(dir+"/a", large+"1"))
	set, err := record(dir, access.Access{Kind: access.Read, Name: dir + "/a"})
	if err != nil || set.Files[0].Aspect != Stamp || !set.IsCurrent(dir) {
		t.Fatalf("got %v, %v", set.Files, err)
	}
	waitForTick()
	if must(t, write(dir+"/a", large+"2")); set.IsCurrent(dir) {
		t.Error("an edit that kept the size and the time went unseen")
	}
}

func TestSpecialFilesAreNotRead(t *testing.T) {
	dir := tempDir(t)
	must(t, syscall.Mkfifo(dir+"/pipe", 0o666))
	for _, path := range []string{dir + "/pipe", "/dev/zero", "/proc/uptime"} {
		if _, err := record(dir, access.Access{Kind: access.Read, Name: path}); !strings.Contains(fmt.Sprint(err), "not an ordinary file") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
