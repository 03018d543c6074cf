package outdir

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// contents returns the files below dir, and "/" for each folder.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	all, root := map[string]string{}, os.DirFS(dir)
	err := fs.WalkDir(root, ".", func(name string, d fs.DirEntry, err error) error {
		if all[name] = "/"; err != nil || d.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, name)
		all[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestApplyIsAllOrNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "out")
	first := Change{Write: []File{{"a", []byte("1")}, {"b", []byte("2")}, {"c", []byte("3")}, {"sub/d", []byte("4")}}}
	if err := Apply(dir, first); err != nil {
		t.Fatal(err)
	}
	before := contents(t, dir)

	second := Change{Rename: []Rename{{"a", "kept"}}, Remove: []string{"sub/d", "absent"},
		Write: []File{{"a", []byte("5")}, {"b", []byte("6")}, {"more/e", []byte("7")}}}
	for name, want := range map[string]string{"sub": "sub: it is a folder", "c/f": "c: it is a file, not a folder"} {
		failing := second
		failing.Write = append(failing.Write[:3:3], File{Name: name})
		if err := Apply(dir, failing); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if after := contents(t, dir); !maps.Equal(after, before) {
			t.Errorf("a failure left %v, not %v", after, before)
		}
	}

	if err := Apply(dir, second); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{".": "/", "kept": "1", "a": "5", "b": "6", "c": "3", "sub": "/", "more": "/", "more/e": "7"}
	if got := contents(t, dir); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
