//go:build unix

package e2e

import (
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// newDesktop is a teacher's home, with a browser that only notes what it is to open.
func newDesktop(t *testing.T) *testDir {
	d := newTestDir(t)
	d.write(".config/user-dirs.dirs", `XDG_DOCUMENTS_DIR="$HOME/Документы"`)
	d.writeScript("browser", `echo "$1" >>"$HOME/opened"`)
	d.env = []string{"HOME=" + d.dir, "XDG_CONFIG_HOME=", "GAMEBOOK_CACHE=" + d.path("cache"), "BROWSER=" + d.path("browser")}
	return d
}

func (d *testDir) writeScript(name, text string) {
	d.write(name, "#!/bin/sh\n"+text+"\n")
	d.must(os.Chmod(d.path(name), 0o777))
}

// launch starts a program that serves the studio, and returns all its standard output: the address.
func (d *testDir) launch(program string, args ...string) (*exec.Cmd, string) {
	d.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = d.dir, append(cmd.Environ(), d.env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	for name, stream := range map[string]*io.Writer{"stdout": &cmd.Stdout, "stderr": &cmd.Stderr} {
		file, err := os.Create(d.path(name))
		d.must(err)
		defer file.Close()
		*stream = file
	}
	d.must(cmd.Start())
	d.Cleanup(func() {
		if cmd.ProcessState == nil {
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
			_ = cmd.Wait()
		}
	})
	d.awaitText("stderr", "press Ctrl-C")
	address := d.read("stdout")
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w{26}/\n$`).MatchString(address) {
		d.Fatalf("standard output is %q", address)
	}
	resp, err := http.Get(strings.TrimSpace(address))
	d.must(err)
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusForbidden {
		d.Errorf("its own address gets %s", resp.Status)
	}
	return cmd, address
}

func TestStudioStartsAndStops(t *testing.T) {
	d := newDesktop(t)
	first, address := d.launch("gamebook", "studio")
	d.expect("stderr", d.path("Документы/gamebook"))
	d.awaitText("opened", address)

	d.expectWords(d.run(0, "Документы", "gamebook", "studio", "./gamebook/"), address, "running already")
	d.expectWords(d.run(0, ".", "gamebook", "studio", "--no-browser"), address)
	d.must(first.Process.Kill())
	_ = first.Wait()

	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		cmd, again := d.launch("gamebook", "studio", "--no-browser")
		d.must(cmd.Process.Signal(signal))
		if err := cmd.Wait(); err != nil || again != address {
			t.Errorf("it came back at %s for %s, and %v ended it with %v", again, address, signal, err)
		}
	}
	if got := d.read("opened"); got != address+address {
		t.Errorf("the browser opened %q, want the address twice", got)
	}
}

func TestStudioSaysWhatIsWrong(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "BROWSER="+d.path("missing"))
	_, address := d.launch("gamebook", "studio", "11 класс/игры")
	d.awaitText("stderr", "No browser could be opened")
	busy, err := url.Parse(strings.TrimSpace(address))
	d.must(err)

	d.write("file", "")
	d.expectWords(d.run(1, ".", "gamebook", "studio", "--port", busy.Port()), "port "+busy.Port()+" is taken")
	d.expectWords(d.run(1, ".", "gamebook", "studio", "file"), "it is a file, not a folder")
	d.expectWords(d.run(1, ".", "gamebook", "studio", "file/below"), "file is not a folder")
	d.expectWords(d.run(2, ".", "gamebook", "studio", "--port", "70000"), "from 1 to 65535")
	d.expectWords(d.run(2, ".", "gamebook", "studio", "11", "класс"), "name one folder")
	d.expectWords(d.run(0, ".", "gamebook"), "gamebook studio")
	if os.Geteuid() != 0 {
		d.must(os.Mkdir(d.path("locked"), 0o555))
		d.expectWords(d.run(1, ".", "gamebook", "studio", "locked"), "cannot write to", "permission denied")
	}
}

// The archive's script finds the program beside it, and asks for a window if it has none.
func TestStudioScript(t *testing.T) {
	d := newDesktop(t)
	script, err := os.ReadFile(filepath.Join(repo, "scripts/studio.sh"))
	d.must(err)
	d.writeScript("Мои программы/studio.sh", string(script))
	d.must(os.Symlink(filepath.Join(bin, "gamebook"), d.path("Мои программы/gamebook")))
	d.writeScript("bin/x-terminal-emulator", `echo "$@" >"$HOME/window"; DISPLAY= exec "$2"`)
	d.env = append(d.env, "DISPLAY=:none", "WAYLAND_DISPLAY=", "PATH="+d.path("bin")+":"+os.Getenv("PATH"))
	_, address := d.launch(d.path("Мои программы/studio.sh"))
	d.awaitText("opened", address)
	d.expect("window", "-e ./studio.sh")
}
