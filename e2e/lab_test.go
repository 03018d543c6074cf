//go:build unix

package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
)

// A labServer is a running "gamebook lab", with Jupyter's files in its folder.
type labServer struct {
	*testDir
	cmd            *exec.Cmd
	address, token string
}

var labAddress = regexp.MustCompile(`(http://127\.0\.0\.1:\d+)/lab\?token=([0-9a-f]{32,})\s`)

// startLab starts JupyterLab on a new, empty folder. It asks the network for nothing.
func startLab(t *testing.T) *labServer {
	jupyter := testenv.Program(t, "jupyter-lab")
	s := &labServer{testDir: newTestDir(t)}
	s.must(os.Mkdir(s.path("11 класс"), 0o777))
	s.must(os.Mkdir(s.path("tmp"), 0o777))
	// The user's own settings must not take the server off loopback.
	s.write("config/jupyter_server_config.json", `{"ServerApp": {"ip": "127.0.0.2"}, "LabApp": {"news_url": null}}`)
	s.write("config/lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings", `{"fetchNews": "false"}`)
	// Every cell is drawn, not only those in view.
	s.write("config/lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings", `{"windowingMode": "none"}`)
	log, err := os.Create(s.path("stderr"))
	s.must(err)
	defer log.Close()

	s.cmd = exec.Command("gamebook", "lab", "11 класс", "--", "--no-browser", "--port=0", "--expose-app-in-browser",
		"--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate", "--LabApp.extension_manager=readonly")
	s.cmd.Dir, s.cmd.Stdout, s.cmd.Stderr = s.dir, log, log
	s.cmd.Env = append(s.cmd.Environ(), "PATH="+os.Getenv("PATH")+":"+filepath.Dir(jupyter), "JUPYTER_TOKEN=", "TMPDIR="+s.path("tmp"),
		"JUPYTER_CONFIG_DIR="+s.path("config"), "JUPYTER_DATA_DIR="+s.path("data"), "JUPYTER_RUNTIME_DIR="+s.path("runtime"))
	s.must(s.cmd.Start())
	t.Cleanup(func() {
		_ = s.cmd.Process.Signal(syscall.SIGTERM) // it may have ended
		_ = s.cmd.Wait()
	})
	s.await("JupyterLab's address", func() bool { return labAddress.MatchString(s.read("stderr")) })
	match := labAddress.FindStringSubmatch(s.read("stderr"))
	s.address, s.token = match[1], match[2]
	s.await("JupyterLab to listen", func() bool { // it prints the address first
		resp, err := http.Get(s.address + "/api")
		return err == nil && resp.Body.Close() == nil
	})
	return s
}

// ask calls Jupyter's API, decodes its answer and returns the status.
func (s *labServer) ask(method, path, token string, answer any) int {
	s.Helper()
	req, err := http.NewRequest(method, s.address+"/api/"+path, nil)
	s.must(err)
	req.Header.Set("Authorization", "token "+token)
	resp, err := http.DefaultClient.Do(req)
	s.must(err)
	defer resp.Body.Close()
	s.must(json.NewDecoder(resp.Body).Decode(answer))
	return resp.StatusCode
}

// processes lists those that name the folder: the server, our kernel and gonb.
func (s *labServer) processes() []string {
	out, err := exec.Command("ps", "-A", "-ww", "-o", "args=").Output()
	s.must(err)
	return slices.DeleteFunc(strings.Split(string(out), "\n"), func(line string) bool { return !strings.Contains(line, s.dir) })
}

// stop sends a signal, after which no process and no temporary file may stay.
func (s *labServer) stop(signal syscall.Signal) {
	s.Helper()
	s.await("the server, the kernel and gonb", func() bool { return len(s.processes()) >= 3 })
	s.must(s.cmd.Process.Signal(signal))
	s.await("all processes to end", func() bool { return len(s.processes()) == 0 })
	if err := s.cmd.Wait(); err != nil && signal != syscall.SIGHUP {
		s.Errorf("after %v: %v\n%s", signal, err, s.read("stderr"))
	}
	if left, _ := os.ReadDir(s.path("tmp")); len(left) > 0 {
		s.Errorf("after %v, temporary files stay: %v", signal, left)
	}
}

func TestLabNeedsItsTokenAndEndsWithItsTerminal(t *testing.T) {
	s := startLab(t)
	var kernel struct{ Name string }
	if status := s.ask(http.MethodGet, "kernels", "wrong", &kernel); status != http.StatusForbidden {
		t.Errorf("without the token: status %d", status)
	}
	if status := s.ask(http.MethodPost, "kernels", s.token, &kernel); status != http.StatusCreated || kernel.Name != "gamebook" {
		t.Fatalf("starting the default kernel: status %d, kernel %q", status, kernel.Name)
	}
	s.stop(syscall.SIGHUP)
}
