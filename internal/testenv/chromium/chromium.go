// Package chromium lets a test use pages as a reader does, in the Chromium or
// Chrome that is installed. It never downloads one. Any failure ends the test.
//
//	tab := chromium.Start(t)
//	tab.Open(url)
//	tab.Click("summary")
//	tab.Await(`document.querySelector("details").open`)
//	title := chromium.Eval[string](tab, `document.title`)
//
// It is apart from testenv so that only the tests that use it link chromedp.
package chromium

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/gamebook/gamebook/internal/testenv"
)

// patience is how long any one step may take on a busy machine.
const patience = time.Minute

// A Tab is one tab of a browser, which is closed when the test ends.
type Tab struct {
	tb  testing.TB
	ctx context.Context
}

// Start starts a browser, and returns its first tab. Under -short it skips the test.
func Start(tb testing.TB) *Tab {
	tb.Helper()
	if testing.Short() {
		tb.Skip("starts a browser")
	}
	ctx, cancel := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(tb, "chromium", "google-chrome")),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("hide-scrollbars", true),
		chromedp.WindowSize(1200, 800), chromedp.WSURLReadTimeout(patience))...)
	tb.Cleanup(cancel)
	return (&Tab{tb, ctx}).NewTab(tb)
}

// NewTab opens another tab of the same browser, for a test or one of its subtests.
func (t *Tab) NewTab(tb testing.TB) *Tab {
	tb.Helper()
	ctx, cancel := chromedp.NewContext(t.ctx)
	tb.Cleanup(cancel)
	tab := &Tab{tb, ctx}
	tab.must(chromedp.Do(ctx)) // the tab lives as long as the context of its first step
	return tab
}

// Open goes to an address, and waits until its page has loaded.
func (t *Tab) Open(url string) {
	t.tb.Helper()
	t.Do(chromedp.Navigate(url))
}

// Resize sets the size of the view, in CSS pixels.
func (t *Tab) Resize(width, height int64) {
	t.tb.Helper()
	t.Do(chromedp.EmulateViewport(width, height))
}

// Click clicks with the mouse on the first element that a CSS selector matches.
func (t *Tab) Click(selector string) {
	t.tb.Helper()
	t.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Press types on the keyboard, where the focus is. Package chromedp/kb names the other keys.
func (t *Tab) Press(keys string) {
	t.tb.Helper()
	t.Do(chromedp.KeyEvent(keys))
}

// Point moves the mouse to a place in the view.
func (t *Tab) Point(x, y float64) {
	t.tb.Helper()
	_, err := chromedp.Call(t.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseMoved", X: x, Y: y})
	t.must(err)
}

// Tap touches a place in the view with a finger.
func (t *Tab) Tap(x, y float64) {
	t.tb.Helper()
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}, {Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(t.ctx, input.DispatchTouchEvent, touch)
		t.must(err)
	}
}

// Emulate makes the tab a "screen" or "print", whose reader prefers "light" or "dark".
func (t *Tab) Emulate(medium, scheme string) {
	t.tb.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: features})
	t.must(err)
}

// Front brings the tab before the others, which makes it the visible one.
func (t *Tab) Front() {
	t.tb.Helper()
	_, err := chromedp.Call(t.ctx, page.BringToFront, struct{}{})
	t.must(err)
}

// Do takes steps for which there is no method.
func (t *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	t.tb.Helper()
	_, err := run(t, chromedp.Steps(steps...))
	t.must(err)
}

// Eval returns the value of a JavaScript expression, or of the promise that it gives.
func Eval[T any](t *Tab, script string) T {
	t.tb.Helper()
	value, err := run(t, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	t.must(err)
	return value
}

// Run runs JavaScript for its effect.
func (t *Tab) Run(script string) {
	t.tb.Helper()
	Eval[bool](t, "{"+script+"}; true")
}

// Await waits until a JavaScript expression is true. The page may reload meanwhile.
func (t *Tab) Await(condition string) {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(25 * time.Millisecond) {
		met, err := run(t, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if met {
			return
		}
		if time.Now().After(deadline) {
			t.Screenshot("gave-up")
			t.tb.Fatalf("gave up waiting for %s (last error: %v)", condition, err)
		}
	}
}

// Screenshot saves the view as NAME.png, if the test was given -artifacts.
func (t *Tab) Screenshot(name string) {
	t.tb.Helper()
	if f := flag.Lookup("test.artifacts"); f == nil || f.Value.String() != "true" {
		return
	}
	picture, err := run(t, chromedp.CaptureScreenshot())
	t.must(err)
	t.must(os.WriteFile(filepath.Join(t.tb.ArtifactDir(), name+".png"), picture, 0o666))
}

func run[T any](t *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (t *Tab) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}
