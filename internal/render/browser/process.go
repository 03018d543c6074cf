package browser

import (
	"bytes"
	"context"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	pollTime = 50 * time.Millisecond
	// leaveTime is how long we wait for a process that we could not kill to end by itself.
	leaveTime = 2 * time.Second
)

// relaunchTime is how long we wait for a sign of life once a browser has exited
// with 0 and no PDF. It may have started another process to do the printing.
var relaunchTime = 8 * time.Second

// A process is a browser that prints dir/page.html to dir/page.pdf.
type process struct {
	cmd     *exec.Cmd
	dir     string
	exited  chan struct{} // closed when cmd has been waited for
	pipe    *os.File      // gives the output of cmd, and of all that it starts
	drained chan struct{} // closed when the pipe has ended
	output  bytes.Buffer
}

func start(program, dir string) (*process, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer writeEnd.Close()
	p := &process{cmd: command(program, dir), dir: dir, pipe: readEnd, exited: make(chan struct{}), drained: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = writeEnd, writeEnd
	isolate(p.cmd)
	if err := p.cmd.Start(); err != nil {
		_ = readEnd.Close()
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait() // see ProcessState
		close(p.exited)
	}()
	go func() {
		_, _ = io.Copy(&p.output, readEnd)
		close(p.drained)
	}()
	return p, nil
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
		"--do-not-de-elevate", "--edge-skip-compat-layer-relaunch", // or they hand over to a process that we cannot stop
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
	return cmd
}

// await returns the PDF once it is whole. The browser's exit does not tell when that
// is: some linger after printing, and some exit before.
func (p *process) await(ctx context.Context) ([]byte, error) {
	for lastAlive := time.Now(); ; {
		exited := isClosed(p.exited)
		pdf, _ := os.ReadFile(filepath.Join(p.dir, "page.pdf")) // it is not there until the browser has printed
		switch {
		case bytes.HasPrefix(pdf, []byte("%PDF-")) && bytes.HasSuffix(bytes.TrimSpace(pdf), []byte("%%EOF")):
			return pdf, nil
		case exited && p.cmd.ProcessState.ExitCode() > 0:
			return nil, message.Errorf("exit status %d", p.cmd.ProcessState.ExitCode())
		case exited && !p.cmd.ProcessState.Success():
			return nil, message.Errorf("it crashed (%s)", p.cmd.ProcessState.String())
		case !exited || p.hasSuccessor():
			lastAlive = time.Now()
		case time.Since(lastAlive) > relaunchTime:
			return nil, message.Errorf("it wrote none")
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(pollTime):
		}
	}
}

// hasSuccessor reports whether some process holds the browser's output, or has locked
// its profile, as Chromium does on Unix and on Windows.
func (p *process) hasSuccessor() bool {
	return !isClosed(p.drained) || slices.ContainsFunc([]string{"SingletonLock", "lockfile"}, func(name string) bool {
		_, err := os.Lstat(filepath.Join(p.dir, "profile", name))
		return err == nil
	})
}

// stop ends the browser, and returns the end of its output, indented.
func (p *process) stop() string {
	relaunched := isClosed(p.exited) && p.cmd.ProcessState.Success()
	kill(p.cmd)
	<-p.exited
	deadline := time.Now().Add(leaveTime)
	for (!isClosed(p.drained) || relaunched && p.hasSuccessor()) && time.Now().Before(deadline) {
		time.Sleep(pollTime / 10)
	}
	_ = p.pipe.Close()
	<-p.drained
	end := strings.TrimSpace(strings.ToValidUTF8(string(p.output.Bytes()[max(0, p.output.Len()-600):]), ""))
	if end == "" {
		return ""
	}
	return "\t" + strings.ReplaceAll(end, "\n", "\n\t")
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
