package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

func TestOnlyLastingLinesReachAFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		d := New(&out, locale.English)
		task := d.Start("a")
		task.Status("cell 1")
		time.Sleep(time.Second)
		d.Printf("wrote %s\n", "a\x1b[2J.html")
		task.End()
		if got, want := out.String(), "wrote a\uFFFD[2J.html\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestADetailLastsAsLongAsItsStatus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		task := New(nil, locale.English).Start("notebooks/ege-21.ipynb")
		task.Status("cell 1")
		task.Detail(message.Verbatim("1 000 so far"))
		if got, want := task.line(43), "| …ege-21.ipynb: cell 1, 1 000 so far (0s)"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		task.Status("cell 2")
		if got, want := task.line(42), "| notebooks/ege-21.ipynb: cell 2 (0s)"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestTerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		d := &Display{w: &out, size: func() (int, int) { return 20, 3 }}
		expect := func(step, want string) {
			t.Helper()
			d.mu.Lock()
			defer d.mu.Unlock()
			if got := out.String(); got != want {
				t.Errorf("%s: got %q, want %q", step, got, want)
			}
			out.Reset()
		}

		d.Start("quick").End()
		expect("a quick task", "")

		a, b, c := d.Start("a"), d.Start("表表表表表表表表表表"), d.Start("c")
		a.Status("cell\n%d", 2)
		time.Sleep(tick + tick/2)
		expect("lines are cut to the screen", "/ a: cell 2 (0s)\n/ 表表表表表表表表\n")

		b.End()
		expect("a task ends", "\r\x1b[2A\x1b[J/ a: cell 2 (0s)\n/ c (0s)\n")
		d.Printf("done")
		expect("text goes above", "\r\x1b[2A\x1b[Jdone\n/ a: cell 2 (0s)\n/ c (0s)\n")

		a.End()
		c.End()
		time.Sleep(time.Second)
		expect("nothing is left", "\r\x1b[2A\x1b[J/ c (0s)\n\r\x1b[1A\x1b[J")
	})
}
