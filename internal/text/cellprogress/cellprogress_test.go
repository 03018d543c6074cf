package cellprogress

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestOnlyALongSearchIsShown(t *testing.T) {
	now := time.Unix(1, 0)
	c := &counter{file: filepath.Join(t.TempDir(), "count"), now: func() time.Time { return now }}
	for _, step := range []struct {
		after     time.Duration
		positions int64
		want      string
	}{
		{time.Hour, 100, ""}, // the time before the search does not count
		{firstDelay - 1, 100, ""},
		{1, 800, "searching: 1 000 positions so far"},
		{interval - 1, 99_000, "searching: 1 000 positions so far"},
		{1, 2_000_000, "searching: 2 100 000 positions so far"},
	} {
		now = now.Add(step.after)
		c.add(step.positions)
		if got, ok := Read(c.file); got.String() != step.want || ok != (step.want != "") {
			t.Errorf("at %d positions: got %q, %v; want %q", c.total.Load(), got, ok, step.want)
		}
	}
}

func TestRead(t *testing.T) {
	file := filepath.Join(t.TempDir(), "count")
	for text, want := range map[string]string{
		"": "", "  12": "", "x\n": "", "-5\n": "", "99999999999999999999\n": "",
		"  101\n":  "идёт перебор: уже 101 позиция",
		"1024\n":   "идёт перебор: уже 1 024 позиции",
		"100011\n": "идёт перебор: уже 100 011 позиций",
	} {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, ok := Read(file); locale.Russian.Text(got) != want || ok != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", text, locale.Russian.Text(got), ok, want)
		}
	}
}
