package browser

import (
	"bytes"
	"cmp"
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// timeLimit is how long a browser gets to print one page.
const timeLimit = 5 * time.Minute

// PDF prints a page that loads nothing, on the paper that its @page rule names,
// with none of the browser's headers and with every <details> open. It leaves
// no process and no file behind, also when ctx ends. Without a browser the
// error is a [*NotFoundError].
func PDF(ctx context.Context, html []byte) ([]byte, error) {
	program, err := Find()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(tempRoot(program), "gamebook-pdf-")
	if err != nil {
		return nil, message.Errorf("cannot make a PDF: %w", err)
	}
	defer remove(dir)
	dir, err = filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	// Recent browsers open folded parts by the page's print styles; older ones cannot.
	html = bytes.ReplaceAll(html, []byte("<details"), []byte("<details open"))
	if err := os.WriteFile(filepath.Join(dir, "page.html"), html, 0o600); err != nil {
		return nil, message.Errorf("cannot make a PDF: %w", err)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, timeLimit, message.Errorf("cannot make a PDF: %s did not finish in %d minutes\n%v", program, timeLimit/time.Minute, byHand))
	defer cancel()
	return run(ctx, command(program, dir), filepath.Join(dir, "page.pdf"))
}

// command returns the browser, set to print dir/page.html to dir/page.pdf and
// to keep all its own files in dir.
func command(program, dir string) *exec.Cmd {
	page := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(dir, "page.html")), "/")}
	args := []string{
		"--headless", "--disable-gpu", "--no-first-run", "--no-default-browser-check", "--disable-extensions",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--disable-breakpad", "--disable-dev-shm-usage", "--password-store=basic", "--use-mock-keychain",
		"--no-pdf-header-footer", "--print-to-pdf-no-header", // the new and the old spelling
		"--generate-pdf-document-outline",
		"--user-data-dir=" + filepath.Join(dir, "profile"), "--print-to-pdf=" + filepath.Join(dir, "page.pdf"),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium refuses to start as root without it
	}
	cmd := exec.Command(program, append(args, page.String())...)
	cmd.Dir = dir
	// TMPDIR is relative because a socket goes there, and a socket's path must be short.
	cmd.Env = append(os.Environ(), "TMPDIR=.", "CHROME_CONFIG_HOME="+dir, "BREAKPAD_DUMP_LOCATION="+dir)
	cmd.WaitDelay = 2 * time.Second
	return cmd
}

// run starts the browser and stops it once the PDF is whole: on some systems it
// lingers after printing.
func run(ctx context.Context, cmd *exec.Cmd, output string) ([]byte, error) {
	var log bytes.Buffer
	cmd.Stderr = &log
	isolate(cmd)
	if err := cmd.Start(); err != nil {
		return nil, message.Errorf("cannot make a PDF: %w\n%v", err, byHand)
	}
	var failure error
	exited := make(chan struct{})
	go func() {
		failure = cmd.Wait()
		close(exited)
	}()
	defer func() {
		kill(cmd)
		<-exited
	}()
	for running := true; running; {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-exited:
			running = false
		case <-time.After(50 * time.Millisecond):
		}
		pdf, _ := os.ReadFile(output) // it is not there until the browser has printed
		if bytes.HasPrefix(pdf, []byte("%PDF-")) && bytes.HasSuffix(bytes.TrimSpace(pdf), []byte("%%EOF")) {
			return pdf, nil
		}
	}
	if status := cmd.ProcessState.ExitCode(); status > 0 {
		failure = message.Errorf("exit status %d", status)
	}
	failure = cmp.Or(failure, message.Errorf("it wrote none"))
	logEnd := strings.TrimSpace(strings.ToValidUTF8(string(log.Bytes()[max(0, log.Len()-600):]), ""))
	return nil, message.Errorf("cannot make a PDF with %s: %w%s\n%v", cmd.Path, failure, strings.TrimRight("\n"+logEnd, "\n"), byHand)
}

// tempRoot returns a folder that the browser can see, or "" for the usual one.
// A snap, as Chromium is on Ubuntu, has a /tmp of its own.
func tempRoot(program string) string {
	home, err := os.UserHomeDir()
	if _, snapErr := os.Stat("/snap/bin/chromium"); err != nil || snapErr != nil || !strings.HasPrefix(filepath.Base(program), "chromium") {
		return ""
	}
	dir := filepath.Join(home, "snap", "chromium", "common")
	if os.MkdirAll(dir, 0o700) != nil {
		return ""
	}
	return dir
}

// remove deletes dir, which a dying browser may hold or write to for a moment more.
func remove(dir string) {
	for range 40 {
		if os.RemoveAll(dir) == nil {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}
