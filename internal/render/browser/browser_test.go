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

// fake makes a shell script the browser.
func fake(t *testing.T, script string) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	path := filepath.Join(t.TempDir(), "browser")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GAMEBOOK_BROWSER", path)
	privateTemp(t)
}

func TestCancelEndsChildren(t *testing.T) {
	fake(t, "sleep 60 & sleep 60")
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := PDF(ctx, nil); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestBrowserThatLingers(t *testing.T) {
	fake(t, "echo '%PDF-1.4 %%EOF' > page.pdf; sleep 600")
	if pdf, err := PDF(t.Context(), nil); err != nil || len(pdf) == 0 {
		t.Errorf("got %q, %v", pdf, err)
	}
}

func TestBrowserThatFails(t *testing.T) {
	fake(t, "echo '%PDF-1.4 half' > page.pdf; echo no display >&2; exit 3")
	_, err := PDF(t.Context(), nil)
	if err == nil || !strings.Contains(err.Error(), "exit status 3\nno display\nTo print by hand") {
		t.Errorf("got %v", err)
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
