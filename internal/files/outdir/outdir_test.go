package outdir

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/gamebook/gamebook/internal/testenv"
)

// files are the contents of a folder, by name.
type files map[string]string

func (all files) list() (list []File) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		list = append(list, File{Name: name, Data: []byte(all[name])})
	}
	return list
}

// A failer is a test, or one case of a property test.
type failer interface {
	Helper()
	Fatal(args ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// put saves files as a user would.
func put(t failer, dir string, all files) {
	t.Helper()
	for name, text := range all {
		must(t, writeNew(filepath.Join(dir, name), []byte(text)))
	}
}

// visible returns the files below dir, but for those in our hidden folders.
func visible(t failer, dir string) files {
	t.Helper()
	all, root := files{}, os.DirFS(dir)
	must(t, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.Name() == ownDir:
			return fs.SkipDir
		case err != nil || !entry.Type().IsRegular():
			return err
		}
		data, err := fs.ReadFile(root, name)
		all[name] = string(data)
		return err
	}))
	return all
}

func expect(t *testing.T, dir string, want files) {
	t.Helper()
	if got := visible(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds\n%v, not\n%v", got, want)
	}
}

// target takes a file for marked if its text starts with "marked".
func target(dir, command string) Target {
	return Target{Dir: dir, Command: command, Recognise: func(name string) State {
		if data, _ := os.ReadFile(filepath.Join(dir, name)); strings.HasPrefix(string(data), "marked") {
			return Marked
		}
		return Foreign
	}}
}

func update(dir string, c Change) (Result, error) {
	return target(dir, "test").Update(func(*Folder) (Change, error) { return c, nil })
}

// write returns the notes, without the folder's path.
func write(t failer, dir string, all files) string {
	t.Helper()
	result, err := update(dir, Change{Write: all.list()})
	must(t, err)
	return filepath.ToSlash(strings.ReplaceAll(fmt.Sprint(result.Notes), dir+string(filepath.Separator), ""))
}

func TestOnlyOurUnchangedFilesAreReplaced(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "out")
	write(t, dir, files{"ours.txt": "1", "edited.txt": "1"})
	_, err := target(dir, "other").Update(func(*Folder) (Change, error) { return Change{Write: files{"others": "1"}.list()}, nil })
	must(t, err)
	put(t, dir, files{"edited.txt": "mine", "edited-old-1.txt": "older", "same": "2", "folder.txt/in": "mine", "sub": "mine", "v1": "marked"})

	next := files{"ours.txt": "2", "edited.txt": "2", "others": "2", "same": "2", "folder.txt": "2", "sub/a": "2", "sub/b": "2", "v1": "2"}
	const want = "[edited.txt had changes of yours, and is now edited-old-2.txt folder.txt was in the way, and is now folder-old-1.txt " +
		"others was in the way, and is now others-old-1 sub was in the way, and is now sub-old-1]"
	if notes := write(t, dir, next); notes != want {
		t.Errorf("the notes are %s", notes)
	}
	if notes := write(t, dir, next); notes != "[]" {
		t.Errorf("the same run again says %s", notes)
	}
	maps.Copy(next, files{"edited-old-1.txt": "older", "edited-old-2.txt": "mine", "folder-old-1.txt/in": "mine", "others-old-1": "1", "sub-old-1": "mine"})
	expect(t, dir, next)
	expect(t, filepath.Join(dir, unrecordedDir), files{"v1-old-1": "marked"})
	if beside, _ := os.ReadDir(filepath.Dir(dir)); len(beside) != 1 {
		t.Errorf("the parent holds %v", beside)
	}
}

func TestNothingIsWrittenThroughALink(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege")
	}
	dir, elsewhere := t.TempDir(), t.TempDir()
	put(t, elsewhere, files{"a": "mine", "tmp/b": "mine"})
	must(t, os.Symlink(elsewhere, filepath.Join(dir, "sub")))
	must(t, os.Symlink(filepath.Join(elsewhere, "a"), filepath.Join(dir, "a")))
	write(t, dir, files{"a": "new", "sub/a": "new"})
	expect(t, dir, files{"a": "new", "sub/a": "new"})

	other := t.TempDir()
	must(t, os.Symlink(elsewhere, filepath.Join(other, ownDir)))
	if _, err := update(other, Change{}); err == nil {
		t.Error("a link served as our hidden folder")
	}
	expect(t, elsewhere, files{"a": "mine", "tmp/b": "mine"})
}

func TestADamagedRecordLosesNothing(t *testing.T) {
	outside := fmt.Sprintf(`{"version":1,"files":{"../b":{"command":"test","sha256":%q}}}`, checksum([]byte("mine")))
	for _, text := range []string{"", "<<<<<<< HEAD", "null", `{"version":1}`, `{"version":9,"files":{"a":{}}}`, outside} {
		dir := t.TempDir()
		put(t, dir, files{"a": "mine", recordFile: text})
		if names := target(dir, "test").Read().Recorded(); len(names) > 0 {
			t.Errorf("%s records %v", text, names)
		}
		write(t, dir, files{"a": "new"})
		expect(t, dir, files{"a": "new", "a-old-1": "mine"})
	}
}

// Whatever a user saves and gamebook writes in turn, every text of the user's stays.
func TestNoFileOfTheUsersIsEverLost(t *testing.T) {
	names := rapid.SliceOfNDistinct(rapid.SampledFrom([]string{"a", "a-old-1", "b.txt", "sub/a", "sub/b", "earlier-1/a"}), 0, 4, rapid.ID)
	top := t.TempDir()
	testenv.Property(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(top, "")
		must(t, err)
		var mine []string
		for step := range 3 {
			for _, name := range names.Draw(t, "saved") {
				if old := visible(t, dir)[name]; !strings.HasPrefix(old, "mine") {
					mine = append(mine, fmt.Sprint("mine", len(mine)))
					put(t, dir, files{name: mine[len(mine)-1]})
				}
			}
			written := files{}
			for _, name := range names.Draw(t, "written") {
				written[name] = fmt.Sprint(step)
			}
			change := Change{Write: written.list(), Remove: names.Draw(t, "removed"), InUse: rapid.Bool().Draw(t, "in use")}
			if rapid.Bool().Draw(t, "archive") {
				folder := target(dir, "test").Read()
				change.Archive = slices.DeleteFunc(folder.Recorded(), func(name string) bool { return !folder.State(name).IsOurs() })
			}
			_, err := update(dir, change)
			must(t, err)
			now := visible(t, dir)
			for name, text := range written {
				if now[name] != text || target(dir, "test").Read().State(name) != Unchanged {
					t.Fatalf("%s is not written: %v", name, now)
				}
			}
			for _, text := range mine {
				if !slices.Contains(slices.Collect(maps.Values(now)), text) {
					t.Fatalf("%s is lost: %v", text, now)
				}
			}
		}
	})
}

// A folder before and after a change that has every kind of step.
var (
	oldSet = files{"page": "old", "sub/1": "old", "sub/2": "old"}
	newSet = files{"page": "new", "sub/1": "new", "extra": "new"}
	before = files{"page": "old", "sub/1": "old", "sub/2": "old", "extra": "mine", "notes": "mine"}
	after  = files{"page": "new", "sub/1": "new", "extra": "new", "extra-old-1": "mine", "notes": "mine",
		"earlier-1/page": "old", "earlier-1/sub/1": "old", "earlier-1/sub/2": "old"}
	bigChange = Change{Archive: []string{"page", "sub/1", "sub/2"}, Write: newSet.list()}
)

func folderBefore(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "out")
	write(t, dir, oldSet)
	put(t, dir, files{"extra": "mine", "notes": "mine"})
	return dir
}

// atRename calls interrupt in place of the rename of this number, from 0.
func atRename(number int, interrupt func(from, to string) error) {
	rename = func(from, to string) error {
		if number--; number == -1 {
			return interrupt(from, to)
		}
		return os.Rename(from, to)
	}
}

func TestAFailureAtAnyStepPutsAllBack(t *testing.T) {
	defer func() { rename = os.Rename }()
	locked := errors.New("locked")
	for step := 0; ; step++ {
		rename = os.Rename
		dir := folderBefore(t)
		atRename(step, func(string, string) error { return locked })
		if _, err := update(dir, bigChange); err == nil {
			expect(t, dir, after)
			break
		} else if !errors.Is(err, locked) || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("step %d: %v", step, err)
		}
		expect(t, dir, before)
		if state := target(dir, "test").Read().State("page"); state != Unchanged {
			t.Errorf("step %d: the record is lost", step)
		}
	}
}

func TestCommandsTakeTurns(t *testing.T) {
	dir, want := filepath.Join(t.TempDir(), "out"), files{}
	var running sync.WaitGroup
	for i := range 8 {
		name := fmt.Sprint(i)
		want[name] = name
		running.Go(func() {
			if _, err := update(dir, Change{Write: files{name: name}.list()}); err != nil {
				t.Error(err)
			}
		})
	}
	running.Wait()
	expect(t, dir, want)
	if recorded := target(dir, "test").Read().Recorded(); len(recorded) != len(want) {
		t.Errorf("the record has only %v", recorded)
	}
}

func TestAFileThatAppearsDuringAChangeIsNotReplaced(t *testing.T) {
	defer func() { rename = os.Rename }()
	dir := t.TempDir()
	atRename(0, func(from, to string) error {
		put(t, dir, files{"page": "mine"})
		return os.Rename(from, to)
	})
	if _, err := update(dir, Change{Write: files{"page": "new"}.list(), InUse: true}); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v", err)
	}
	expect(t, dir, files{"page": "mine"})
}

// Users keep their folders, so a record in this form must always be read.
func TestTheFormOfTheRecord(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, files{"sub/a": "abc", ".gamebook/files.json": `{"version": 1, "files": {"sub/a": {"command": "test",
		"sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", "source": "../a.ipynb"}}}`})
	if folder := target(dir, "test").Read(); folder.State("sub/a") != Unchanged || folder.Source("sub/a") != "../a.ipynb" {
		t.Errorf("the record is read as %v", folder.record)
	}
}
