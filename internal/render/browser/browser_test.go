package browser

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/testenv"
)

// privateTemp gives the test a temporary folder with a long and awkward name,
// and checks at its end that no file and no process is left there.
func privateTemp(t *testing.T) {
	dir := filepath.Join(t.TempDir(), strings.Repeat("папка #1 ", 10)+"%")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", dir)
	t.Cleanup(func() {
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			t.Errorf("left behind: %v", left)
		}
		links, _ := filepath.Glob("/proc/[0-9]*/cwd")
		for _, link := range links {
			if cwd, _ := os.Readlink(link); strings.HasPrefix(cwd, dir) {
				t.Errorf("still running: %s", link)
			}
		}
	})
}

func TestPDF(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	t.Setenv("GAMEBOOK_BROWSER", testenv.Program(t, "chromium", "google-chrome"))
	pdftotext := testenv.Program(t, "pdftotext")
	privateTemp(t)
	pdf, err := PDF(t.Context(), []byte(`<!DOCTYPE html><meta charset="utf-8"><title>Heading</title><style>@page{size:A5}</style>
		<p style="break-after:page">Вариант</p><details><summary></summary>folded</details>`))
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(pdftotext, "-", "-")
	cmd.Stdin = bytes.NewReader(pdf)
	text, err := cmd.Output()
	if got := strings.Fields(string(text)); err != nil || !slices.Equal(got, []string{"Вариант", "folded"}) {
		t.Errorf("the PDF says %q (%v); want the page's words and no header", got, err)
	}
	if n := bytes.Count(pdf, []byte("/MediaBox [0 0 420 59")); n != 2 {
		t.Errorf("%d pages of A5, want 2", n)
	}
}

// install puts shell scripts alone on PATH under these names, and returns their folder.
func install(t *testing.T, scripts map[string]string) string {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	bin, home := t.TempDir(), t.TempDir()
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\nPATH='"+os.Getenv("PATH")+"'\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", bin)
	t.Setenv("HOME", home)
	t.Setenv("GAMEBOOK_BROWSER", "")
	privateTemp(t)
	usual := relaunchTime
	relaunchTime = 300 * time.Millisecond
	t.Cleanup(func() {
		relaunchTime = usual
		if left, _ := filepath.Glob(filepath.Join(home, "gamebook*")); left != nil {
			t.Errorf("left behind: %v", left)
		}
	})
	return bin
}

// fake makes a shell script the only browser.
func fake(t *testing.T, script string) {
	t.Setenv("GAMEBOOK_BROWSER", filepath.Join(install(t, map[string]string{"browser": script}), "browser"))
}

const prints = "echo '%PDF-1.4 %%EOF' > page.pdf"

func TestCancelEndsChildren(t *testing.T) {
	fake(t, "sleep 60 & sleep 60")
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := PDF(ctx, nil); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestBrowsersThatPrintInTheEnd(t *testing.T) {
	for name, script := range map[string]string{
		"lingers":                       prints + "; sleep 600",
		"relaunches":                    "(sleep 0.6; " + prints + "; sleep 600) &",
		"relaunches without our output": "mkdir profile; ln -s host-1 profile/SingletonLock; (sleep 0.6; " + prints + "; rm -r profile) >/dev/null 2>&1 &",
		"sees only the home folder":     `case $(pwd -P) in $(cd; pwd -P)/*) ` + prints + ";; esac",
	} {
		t.Run(name, func(t *testing.T) {
			fake(t, script)
			if pdf, err := PDF(t.Context(), nil); err != nil || len(pdf) == 0 {
				t.Errorf("got %q, %v", pdf, err)
			}
		})
	}
}

func TestNextBrowserIsTried(t *testing.T) {
	bin := install(t, map[string]string{
		"chromium":         `echo started >>"$0.log"`,
		"chromium-browser": "echo install the snap >&2; exit 1",
		"google-chrome":    prints,
	})
	for range 2 {
		if pdf, err := PDF(t.Context(), nil); err != nil || string(pdf) != "%PDF-1.4 %%EOF\n" {
			t.Fatalf("got %q, %v", pdf, err)
		}
	}
	if log, _ := os.ReadFile(filepath.Join(bin, "chromium.log")); string(log) != "started\n" {
		t.Errorf("the browser that prints nothing says %q, want one start", log)
	}
}

func TestErrorSaysWhatEachBrowserDid(t *testing.T) {
	bin := install(t, map[string]string{
		"chromium":         "echo '%PDF-1.4 half' > page.pdf; echo no display >&2; exit 3",
		"chromium-browser": "echo install; echo the snap",
		"google-chrome":    "kill -9 $$",
	})
	if err := os.Symlink("google-chrome", filepath.Join(bin, "google-chrome-stable")); err != nil {
		t.Fatal(err)
	}
	if programs, _ := find(); !strings.HasPrefix(programs[len(programs)-1], bin) {
		t.Skip("a real browser is installed outside PATH, and would print")
	}
	want := strings.ReplaceAll(`cannot make a PDF with BIN/chromium: exit status 3
	no display
cannot make a PDF with BIN/chromium-browser: it wrote none
	install
	the snap
cannot make a PDF with BIN/google-chrome: it crashed (signal: killed)
To print by hand`, "BIN", bin)
	if _, err := PDF(t.Context(), nil); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

func TestNotFound(t *testing.T) {
	t.Setenv("GAMEBOOK_BROWSER", filepath.Join(t.TempDir(), "none"))
	_, err := PDF(t.Context(), nil)
	if _, ok := errors.AsType[*NotFoundError](err); !ok || !strings.Contains(err.Error(), "Ctrl+P") || !strings.Contains(err.Error(), "GAMEBOOK_BROWSER") {
		t.Errorf("got %v", err)
	}
}

func TestCandidates(t *testing.T) {
	env := map[string]string{"ProgramFiles(x86)": `C:\PF`}
	for goos, want := range map[string]string{
		"windows": `C:\PF\Microsoft\Edge\Application\msedge.exe`,
		"darwin":  filepath.FromSlash("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
		"linux":   "chromium",
	} {
		if got := candidates(goos, func(key string) string { return env[key] }); !slices.Contains(got, want) {
			t.Errorf("%s: %q lacks %q", goos, got, want)
		}
	}
}
