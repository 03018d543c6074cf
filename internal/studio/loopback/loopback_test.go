package loopback

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/text/locale"
)

type testServer struct {
	*Server
	t      *testing.T
	cancel func() // tells it to stop
	stop   func() // also waits until it has
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, dir string, port int, records string, handler http.Handler) *testServer {
	t.Helper()
	s, _, err := Listen(t.Context(), dir, port, records)
	if s == nil {
		t.Fatalf("no server for %s: %v", dir, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() {
		defer s.Close()
		if err := s.Serve(ctx, handler, locale.English); err != nil {
			t.Error(err)
		}
	})
	stop := func() { cancel(); serving.Wait() }
	t.Cleanup(stop)
	return &testServer{s, t, cancel, stop}
}

func (s *testServer) expectFoundAs(dir, records string) {
	s.t.Helper()
	second, url, err := Listen(s.t.Context(), dir, 0, records)
	if second != nil || url != s.url() {
		s.t.Errorf("a second start in %s gave %q, %v; want only %q", dir, url, err, s.url())
	}
}

func TestOneServerForAFolder(t *testing.T) {
	dir, records := t.TempDir(), filepath.Join(t.TempDir(), "studio")
	s := start(t, dir, 0, records, nil)
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\w{26}/$`).MatchString(s.url()) || !strings.HasPrefix(s.listener.Addr().String(), "127.0.0.1:") {
		t.Errorf("it is at %s, and listens on %s", s.url(), s.listener.Addr())
	}
	if other := start(t, t.TempDir(), 0, records, nil); other.Port == s.Port || other.Token == s.Token {
		t.Errorf("two folders got %s and %s", s.url(), other.url())
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("the folder holds %v", left)
	}

	t.Chdir(dir)
	s.expectFoundAs(".", records)
	s.expectFoundAs(dir+"/../"+filepath.Base(dir)+"/", records)
	if runtime.GOOS == "windows" {
		s.expectFoundAs(strings.ToUpper(dir), records)
		return
	}
	link := filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(dir, link))
	s.expectFoundAs(link, records)

	// The name that a second mount would give it.
	mounted := newRegistry(records, t.TempDir())
	mounted.dir = link
	if got := mounted.underAnotherName(); got == nil || *got != s.address {
		t.Errorf("under another name, found %v", got)
	}
	for _, path := range []string{records, s.registry.stem + ".json"} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is open to others: %v, %v", path, info, err)
		}
	}
}

func TestStartsAtOnceGiveOneServer(t *testing.T) {
	dir, records := t.TempDir(), t.TempDir()
	servers, urls := make([]*Server, 8), make([]string, 8)
	var starts sync.WaitGroup
	for i := range servers {
		starts.Go(func() { servers[i], urls[i], _ = Listen(t.Context(), dir, 0, records) })
	}
	starts.Wait()
	count := 0
	for i, s := range servers {
		if s != nil {
			count++
			s.Close()
		}
		if urls[i] != urls[0] {
			t.Errorf("the addresses differ: %q", urls)
		}
	}
	if count != 1 {
		t.Errorf("%d servers", count)
	}
}

func TestAddressOutlivesTheServer(t *testing.T) {
	dir, records := t.TempDir(), t.TempDir()
	restart := func(port int) address {
		s := start(t, dir, port, records, nil)
		s.stop()
		return s.address
	}
	first := restart(0)
	for _, port := range []int{0, first.Port} {
		if got := restart(port); got != first {
			t.Errorf("with port %d it moved from %v to %v", port, first, got)
		}
	}

	taken, err := listen(first.Port, 0)
	must(t, err)
	defer taken.Close()
	if _, _, err := Listen(t.Context(), dir, first.Port, records); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("asking for a busy port: %v", err)
	}
	moved := restart(0)
	if moved.Port == first.Port || moved.Token == first.Token {
		t.Errorf("with its port taken, it went from %v to %v", first, moved)
	}
	if got := restart(0); got != moved {
		t.Errorf("it moved again, from %v to %v", moved, got)
	}
}

func TestDamagedRecords(t *testing.T) {
	dir, records := t.TempDir(), t.TempDir()
	for _, text := range []string{"", `{"port":3`, `{"port":PORT,"token":""}`, `{"port":PORT,"token":"a/b"}`} {
		s := start(t, dir, 0, records, nil)
		if !tokenForm().MatchString(s.Token) || s.Unregistered != nil {
			t.Errorf("it is at %s: %v", s.url(), s.Unregistered)
		}
		must(t, os.WriteFile(s.registry.stem+".json", []byte(strings.Replace(text, "PORT", fmt.Sprint(s.Port), 1)), 0o600))
		if _, _, err := Listen(t.Context(), dir, 0, records); !errors.Is(err, errAddressLost) {
			t.Errorf("a second start with the record %q: %v", text, err)
		}
		s.stop()
	}
	start(t, dir, 0, records, nil).expectFoundAs(dir, records)
}

func TestServesWithoutRecords(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	s := start(t, t.TempDir(), 0, file, http.NotFoundHandler())
	resp, err := http.Get(s.url())
	must(t, err)
	defer resp.Body.Close()
	if s.Unregistered == nil || resp.StatusCode != http.StatusNotFound {
		t.Errorf("got %s, and the warning %v", resp.Status, s.Unregistered)
	}
}

// A streamed answer arrives while it is written. Stopping cancels its request and waits for its
// end, but not for a connection that is unused. A start meanwhile gets a server of its own.
func TestStopping(t *testing.T) {
	dir, records := t.TempDir(), t.TempDir()
	saved := make(chan struct{})
	s := start(t, dir, 0, records, http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		fmt.Fprintln(w, "working")
		w.(http.Flusher).Flush()
		<-req.Context().Done()
		<-saved
		fmt.Fprint(w, "saved")
	}))
	unused, err := net.Dial("tcp", s.listener.Addr().String())
	must(t, err)
	defer unused.Close()
	resp, err := http.Get(s.url())
	must(t, err)
	defer resp.Body.Close()
	answer := bufio.NewReader(resp.Body)
	_, err = answer.ReadString('\n')
	must(t, err)

	s.cancel()
	must(t, unused.SetReadDeadline(time.Now().Add(4*time.Second)))
	if _, err := unused.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the unused connection is left open")
	}
	time.AfterFunc(50*time.Millisecond, func() { close(saved) })
	if next := start(t, dir, 0, records, nil); next.address != s.address {
		t.Errorf("the next start is at %v, not at %v", next.address, s.address)
	}
	if rest, err := io.ReadAll(answer); string(rest) != "saved" || err != nil {
		t.Errorf("the answer ended with %q, %v", rest, err)
	}
}
