package workdir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gamebook/gamebook/internal/files/paths"
)

// withFiles returns a folder that holds these names, each with itself as its text.
func withFiles(t *testing.T, names ...string) *Dir {
	t.Helper()
	d := &Dir{path: filepath.Join(t.TempDir(), "work")}
	for _, name := range append(names, ".keep") {
		put(t, filepath.Join(d.path, name), name)
	}
	return d
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func discard(d *Dir, name string) error {
	_, err := d.MoveTo(Trash, name)
	return err
}

func TestNoNameLeadsOut(t *testing.T) {
	d := withFiles(t, "mine.yaml", ".hidden.yaml", ".git/x.yaml")
	beside := filepath.Dir(d.path)
	secret := filepath.Join(beside, "secret.yaml")
	put(t, secret, "secret")
	for link, target := range map[string]string{"link.yaml": secret, "up": "..", "dangling.yaml": "../new.yaml", Trash: beside} {
		link = filepath.Join(d.path, link)
		if err := os.Symlink(target, link); err != nil || !paths.IsTaken(link) { // Wine only pretends
			t.Skip("no links here: ", err)
		}
	}
	for _, name := range []string{
		"../secret.yaml", secret, `..\secret.yaml`, "a/../../secret.yaml", "./../secret.yaml", "link.yaml", "up/secret.yaml",
		"up/new.yaml", "dangling.yaml", ".hidden.yaml", ".git/x.yaml", "a\x00.yaml", "",
	} {
		_, opening := d.Open(name)
		_, saving := d.Save(name, "new", Absent)
		_, renaming := d.Rename(name, "taken")
		if opening == nil || saving == nil || renaming == nil || discard(d, name) == nil {
			t.Errorf("%q: opening gave %v, saving %v and renaming %v; want them and discarding to fail", name, opening, saving, renaming)
		}
	}
	if _, err := d.Create("up", "new", "new"); err == nil || discard(d, "mine.yaml") == nil {
		t.Error("a file went through a link that leads out")
	}
	wantText(t, secret, "secret")
	if entries, _ := os.ReadDir(beside); len(entries) != 2 {
		t.Errorf("beside the folder are %v", entries)
	}
	if problems, _ := d.List(); len(problems) != 1 {
		t.Errorf("listed %v, want only mine.yaml", problems)
	}
}

func TestAChangeMadeElsewhereIsKept(t *testing.T) {
	d := withFiles(t, "p.yaml")
	file := filepath.Join(d.path, "p.yaml")
	opened, _ := d.Read("p.yaml")
	put(t, file, "from Notepad")
	now, err := d.Save("p.yaml", "from the page", opened.Version)
	if !errors.Is(err, ErrChanged) || now.Text != "from Notepad" {
		t.Fatalf("got %+v, %v", now, err)
	}
	wantText(t, file, "from Notepad")

	if now, err = d.Save("p.yaml", "from the page", now.Version); err != nil {
		t.Fatal(err)
	}
	wantText(t, file, "from the page")

	_ = os.Remove(file)
	if gone, err := d.Save("p.yaml", "again", now.Version); !errors.Is(err, ErrChanged) || gone.Version != Absent {
		t.Errorf("saving a deleted file gave %+v, %v", gone, err)
	}
	_ = os.RemoveAll(d.path)
	if _, err := d.Save("p.yaml", "again", Absent); err != nil {
		t.Error("saving into a deleted folder: ", err)
	}
	wantText(t, file, "again")
}

func TestOneOfManyEditorsWins(t *testing.T) {
	d := withFiles(t, "p.yaml")
	opened, _ := d.Read("p.yaml")
	var saved atomic.Int32
	var editors sync.WaitGroup
	for i := range 20 {
		editors.Go(func() {
			if _, err := d.Save("p.yaml", strings.Repeat("x", i+1), opened.Version); err == nil {
				saved.Add(1)
			}
		})
	}
	if editors.Wait(); saved.Load() != 1 {
		t.Errorf("%d saves of one version went through", saved.Load())
	}
}

func TestWhatCannotBeReadBackIsNotReplaced(t *testing.T) {
	d := withFiles(t, "marks.csv", "locked.yaml")
	for name, data := range map[string]string{"notepad.yaml": "title: \xca\xf3\xf7\xe0\r\n", "binary.yaml": "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00", "huge.yaml": strings.Repeat("#", 300_000)} {
		put(t, filepath.Join(d.path, name), data)
	}
	_ = os.Chmod(filepath.Join(d.path, "locked.yaml"), 0o444)
	opened, err := d.Read("notepad.yaml")
	if err != nil || opened.Text != "title: Куча\n" {
		t.Fatalf("got %+v, %v", opened, err)
	}
	if now, err := d.Save("notepad.yaml", opened.Text, opened.Version); err != nil || now != opened {
		t.Errorf("saving the same text gave %+v, %v", now, err)
	}
	for _, name := range []string{"marks.csv", "binary.yaml", "huge.yaml", "locked.yaml"} {
		before, _ := fs.ReadFile(d, name)
		if _, err := d.Save(name, "new", versionOf(before)); err == nil {
			t.Errorf("%s was saved over", name)
		}
		wantText(t, filepath.Join(d.path, name), string(before))
	}
}

func TestNamesSuitEverySystem(t *testing.T) {
	for title, want := range map[string]string{
		`11 "Б": вариант 1/2?`: "11 Б вариант 1 2", "../..\\up": "up", " .hidden. ": "hidden", "": "_", "con": "_con", "NUL.txt": "_NUL.txt",
		"Trash": "_Trash", "contest": "contest", "a\x00\nb\u202e": "a b", strings.Repeat("я", 99): strings.Repeat("я", maxStem),
	} {
		if got := Stem(title); got != want {
			t.Errorf("Stem(%q) = %q, want %q", title, got, want)
		}
	}
}

func TestNothingTakesAnothersName(t *testing.T) {
	d := withFiles(t, "a.yaml", "b.yaml", "trash/a.yaml", "test/variants/01.yaml")
	if name, err := d.Create(".", "a", "new"); name != "a (2).yaml" || err != nil {
		t.Errorf("created %q, %v", name, err)
	}
	if _, err := d.Rename("a.yaml", "b"); err == nil {
		t.Error("a took the name of b")
	}
	if err := errors.Join(discard(d, "a.yaml"), discard(d, "test")); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"b.yaml": "b.yaml", "a (2).yaml": "new", "trash/a.yaml": "trash/a.yaml", "trash/a (2).yaml": "a.yaml", "trash/test/variants/01.yaml": "test/variants/01.yaml",
	} {
		wantText(t, filepath.Join(d.path, name), text)
	}
}

func TestList(t *testing.T) {
	d := withFiles(t, "a.yaml", "11b/b.YML", "notes.txt", "trash/c.yaml", "11b/test/variants/01-A.yaml", "11b/test/earlier-1/variants/01.yaml", "1/2/3/4/deep.yaml")
	names := func(entries []Entry) (names []string) {
		for _, e := range entries {
			names = append(names, e.Name)
		}
		slices.Sort(names)
		return names
	}
	problems, handouts := d.List()
	if !slices.Equal(names(problems), []string{"11b/b.YML", "a.yaml"}) || !slices.Equal(names(handouts), []string{"11b/test"}) {
		t.Errorf("listed %v and %v", names(problems), names(handouts))
	}
}
